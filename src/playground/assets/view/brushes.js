// An editor's palette, and the key that explains the same things in words.

import { html, svg } from './dom.js';

/**
 * @typedef {object} Brush
 * @property {string} name
 * @property {string} use how to paint with it
 * @property {string} [rule] what it does in play
 * @property {string} [ground] the class of its swatch, if that shows no symbol
 */

/** @type {(kind: string, brush: Brush) => SVGElement} */
export const swatch = (kind, { ground }) =>
  svg(
    'svg',
    { class: `swatch ${ground ?? 'white'}`, 'aria-hidden': 'true' },
    ground ? '' : svg('use', { href: `#cell-${kind}`, class: 'symbol on-white' }),
  );

/**
 * Radio buttons named "brush", the first of them checked.
 * @param {Record<string, Brush>} brushes
 */
export const paletteOf = (brushes) =>
  Object.entries(brushes).map(([kind, brush], i) => {
    const radio = { type: 'radio', name: 'brush', value: kind, ...(i === 0 && { checked: '' }) };
    return html('label', {}, html('input', radio), swatch(kind, brush), brush.name);
  });

/**
 * A list item for each brush that has a rule.
 * @param {Record<string, Brush>} brushes
 */
export const keyOf = (brushes) =>
  Object.entries(brushes)
    .filter(([, { rule }]) => rule)
    .map(([kind, brush]) => {
      const text = html('p', {}, html('b', {}, `${brush.name}.`), ` ${brush.rule}`);
      return html('li', { 'data-kind': kind }, swatch(kind, brush), text);
    });

// Wording and text input that both puzzles share.

import { MAX_SIDE } from './cells.js';

/** Pasted text or a shared URL that cannot be shown as a board. The message says why. */
export class Unreadable extends Error {}

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** @type {(text: string, limit: number) => string} */
export const shortened = (text, limit) => (text.length > limit ? `${text.slice(0, limit)}…` : text);

/** @type {(value: unknown) => string} */
export const quoted = (value) =>
  `“${shortened(typeof value === 'string' ? value : `${JSON.stringify(value)}`, 60)}”`;

/**
 * The lines of a board, which line ends, slashes and semicolons part.
 * @type {(text: string) => string[]}
 */
export const linesOf = (text) => text.split(/[\n/;]/).filter((line) => line.trim() !== '');

/**
 * Pasted text as a request: a JSON object as it stands, and anything else as its `board`.
 * @param {string} text
 * @returns {Record<string, unknown>}
 */
export function pastedRequest(text) {
  const isObject = /^\s*\{(?![\s{]*[-+\d])/.test(text); // not a row such as {0, 1, -1}
  try {
    const value = JSON.parse(text);
    if (isObject) return value;
    return { board: Array.isArray(value) ? value : text };
  } catch {
    if (isObject) throw new Unreadable('This begins like a JSON request, but is not valid JSON.');
    return { board: text };
  }
}

/**
 * @param {Record<string, unknown>} request
 * @param {string[]} known
 */
export function refuseUnknownFields(request, known) {
  const unknown = Object.keys(request).find((name) => !known.includes(name));
  if (unknown !== undefined)
    throw new Unreadable(`${quoted(unknown)} is not one of the fields: ${known.join(', ')}.`);
}

/**
 * @param {number} rows
 * @param {number} cols
 * @param {number} least
 */
export function requireSize(rows, cols, least) {
  if (Math.min(rows, cols) < least || Math.max(rows, cols) > MAX_SIDE)
    throw new Unreadable(
      `A board has ${least} to ${MAX_SIDE} rows and columns; this one is ${rows}×${cols}.`,
    );
}

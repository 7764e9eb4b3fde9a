// Strokes as the flat list of steps that a game keeps, and what a touch on a cell does to them.

import { has, next, same, straightMoves } from '../cells.js';
import { canBegin, canExtend } from './rules.js';

/** @import { Cell } from '../cells.js' */
/** @import { Level } from './rules.js' */
/** @typedef {{cell: Cell, begins: boolean}} Step */

/** @type {(strokes: Cell[][]) => Step[]} */
export const stepsOf = (strokes) =>
  strokes.flatMap((stroke) => stroke.map((cell, i) => ({ cell, begins: i === 0 })));

/** @param {Step[]} steps */
export function strokesOf(steps) {
  /** @type {Cell[][]} */
  const strokes = [];
  for (const { cell, begins } of steps) {
    if (begins) strokes.push([]);
    strokes[strokes.length - 1].push(cell);
  }
  return strokes;
}

/**
 * Draws the last stroke straight on to the cell, or takes it straight back there.
 * @param {Level} level
 * @param {Cell[][]} strokes
 * @param {Cell} target
 * @returns {Cell[][] | undefined} nothing if the stroke cannot get there
 */
export function reach(level, strokes, target) {
  if (strokes.length === 0) return undefined;
  const stroke = [...strokes[strokes.length - 1]];
  for (const move of straightMoves(stroke[stroke.length - 1], target)) {
    const cell = next(stroke[stroke.length - 1], move);
    if (same(cell, stroke.at(-2))) stroke.pop();
    else if (canExtend(level, stroke, cell)) stroke.push(cell);
    else return undefined;
  }
  return same(target, stroke.at(-1)) ? [...strokes.slice(0, -1), stroke] : undefined;
}

/**
 * Puts the pen down. On a free start, that begins a stroke; on the last stroke, it cuts that back
 * to there; anywhere else it draws on.
 * @param {Level} level
 * @param {Cell[][]} strokes
 * @param {Cell} cell
 * @returns {Cell[][] | undefined} nothing if the pen has no business there
 */
export function touch(level, strokes, cell) {
  const last = strokes.at(-1) ?? [];
  const earlier = strokes.slice(0, -1);
  // Under the game's rules a stroke of one cell cannot stand, so it gives way to the new one.
  const standing = level.rules === 'game' && last.length === 1 ? earlier : strokes;
  if (canBegin(level, standing, cell)) return [...standing, [cell]];
  if (has(last, cell)) return [...earlier, last.slice(0, last.findIndex((c) => same(c, cell)) + 1)];
  return reach(level, strokes, cell);
}

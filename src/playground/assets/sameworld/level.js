// Same World levels as the service reads them, as requests, and as shared URLs.

import { at, makeBoard } from '../cells.js';
import { CELL_KINDS, PAIR_KINDS, WHITE } from './rules.js';

/** @import { Cell } from '../cells.js' */
/** @import { Level } from './rules.js' */

/** @type {(line: number[]) => string} */
const writeRow = (line) => line.map((color) => 'B.W'[color + 1]).join('');

/**
 * @param {Partial<Level> & Pick<Level, 'board'>} read in the service's plain JSON form
 * @returns {Level}
 */
export function fromRead(read) {
  const { board, rules = 'free', strokes = 0, color = 0 } = read;
  const { starts = [], locked = [], hollow = [], beams = [], bombs = [] } = read;
  const { swaps = [], links = [] } = read;
  const special = { starts, locked, hollow, beams, bombs, swaps, links };
  return { board, ...special, rules, strokes: strokes === starts.length ? 0 : strokes, color };
}

/**
 * Whether it lacks only starts, as a painting that is shared half done may. The service looks no
 * further in such a level, so nothing in it may be off the board, where no brush could reach it.
 * @param {Parameters<typeof fromRead>[0] & {drawn?: Cell[][]}} read
 */
export function isUnfinished(read) {
  const level = fromRead(read);
  const cells = [
    ...CELL_KINDS.flatMap((kind) => level[kind]),
    ...PAIR_KINDS.flatMap((kind) => level[kind].flat()),
  ];
  const isBare = level.starts.length === 0 && level.strokes === 0 && !read.drawn?.length;
  return isBare && cells.every((cell) => at(level.board, cell));
}

/**
 * Someone who paints a level is most likely copying one of the game's.
 * @type {(rows: number, cols: number) => Level}
 */
export const blankLevel = (rows, cols) =>
  fromRead({ board: makeBoard(rows, cols, () => WHITE), rules: 'game' });

/**
 * The level as a request, without the fields that have their defaults.
 * @param {Level} level
 */
export function toRequest(level) {
  const fields = Object.entries({ ...level, board: level.board.map(writeRow) });
  const isDefault = (/** @type {unknown} */ value) => ['', '0', 'free'].includes(`${value}`);
  return Object.fromEntries(
    fields.filter(([name, value]) => name === 'starts' || !isDefault(value)),
  );
}

/**
 * A cell is "row.col", a pair is two cells and a dash, and commas part the items of a list.
 * @param {Level} level
 */
export function toLink(level) {
  const cell = (/** @type {Cell} */ [row, col]) => `${row}.${col}`;
  /** @type {Record<string, string>} */
  const fields = { board: level.board.map(writeRow).join('/') };
  for (const kind of CELL_KINDS) fields[kind] = level[kind].map(cell).join();
  for (const kind of PAIR_KINDS)
    fields[kind] = level[kind].map((p) => p.map(cell).join('-')).join();
  fields.rules = level.rules === 'free' ? '' : level.rules;
  return { ...fields, strokes: `${level.strokes || ''}`, color: `${level.color || ''}` };
}

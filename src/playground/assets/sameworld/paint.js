// The level editor's brushes. Each gives a new level in which a cell is at most one special kind,
// and a hole is none.

import { at, has, makeBoard, same } from '../cells.js';
import { BLACK, CELL_KINDS, HOLE, PAIR_KINDS, WHITE } from './rules.js';

/** @import { Cell } from '../cells.js' */
/** @import { Level } from './rules.js' */

/** @type {Record<string, number | undefined>} */
const COLORS = { white: WHITE, black: BLACK, hole: HOLE };

/** @type {(rows: number, cols: number) => Level} */
export const blankLevel = (rows, cols) => ({
  board: makeBoard(rows, cols, () => WHITE),
  ...{ starts: [], locked: [], hollow: [], beams: [], bombs: [], swaps: [], links: [] },
  ...{ rules: 'free', strokes: 0, color: 0 },
});

/** @type {(brush: string) => boolean} */
export const isColorBrush = (brush) => brush in COLORS;

/**
 * @param {Level} level
 * @param {Cell} cell stops being special, and so does its partner in a pair
 * @param {boolean} hollowToo hollow goes with any other kind, and usually stays
 */
function cleared(level, cell, hollowToo) {
  const result = { ...level };
  for (const kind of CELL_KINDS)
    if (kind !== 'hollow' || hollowToo) result[kind] = level[kind].filter((c) => !same(c, cell));
  for (const kind of PAIR_KINDS) result[kind] = level[kind].filter((pair) => !has(pair, cell));
  if (result.strokes > result.starts.length) result.strokes = 0;
  return result;
}

/** @type {(level: Level, cell: Cell, color: number) => Level} */
const colored = (level, cell, color) => ({
  ...level,
  board: level.board.map((line, row) =>
    line.map((old, col) => (same(cell, [row, col]) ? color : old)),
  ),
});

/** @type {(level: Level, cell: Cell) => Level} */
const filled = (level, cell) => (at(level.board, cell) ? level : colored(level, cell, WHITE));

/**
 * Paints a colour, or puts a kind on the cell, or takes that kind off if the cell has it.
 * @param {Level} level
 * @param {string} brush one of COLORS or CELL_KINDS; any other erases
 * @param {Cell} cell
 * @returns {Level}
 */
export function paint(level, brush, cell) {
  const color = COLORS[brush];
  if (color !== undefined)
    return colored(color === HOLE ? cleared(level, cell, true) : level, cell, color);
  const kind = CELL_KINDS.find((name) => name === brush);
  if (!kind) return cleared(level, cell, true);
  if (has(level[kind], cell)) {
    if (kind !== 'hollow') return cleared(level, cell, false);
    return { ...level, hollow: level.hollow.filter((other) => !same(other, cell)) };
  }
  const base = filled(kind === 'hollow' ? level : cleared(level, cell, false), cell);
  return { ...base, [kind]: [...base[kind], cell] };
}

/**
 * @param {Level} level
 * @param {typeof PAIR_KINDS[number]} kind
 * @param {Cell[]} pair
 * @returns {Level}
 */
export function paintPair(level, kind, pair) {
  const base = pair.reduce((sofar, cell) => filled(cleared(sofar, cell, false), cell), level);
  return { ...base, [kind]: [...base[kind], pair] };
}

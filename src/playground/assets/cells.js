// Cells and the steps between them, as the API writes them.

/** @typedef {[row: number, col: number]} Cell */
/** @typedef {'U' | 'D' | 'L' | 'R'} Move */

export const MAX_SIDE = 32;

/** @type {Record<Move, Cell>} */
const OFFSETS = { U: [-1, 0], D: [1, 0], L: [0, -1], R: [0, 1] };

/** @type {Record<Move, Move>} */
export const OPPOSITE = { U: 'D', D: 'U', L: 'R', R: 'L' };

/** @type {(a: Cell, b: Cell | undefined) => boolean} */
export const same = (a, b) => a[0] === b?.[0] && a[1] === b[1];

/** @type {(cells: Cell[], cell: Cell) => boolean} */
export const has = (cells, cell) => cells.some((other) => same(cell, other));

/** @type {(cell: Cell, move: Move) => Cell} */
export const next = ([row, col], move) => [row + OFFSETS[move][0], col + OFFSETS[move][1]];

/** @type {(cell: Cell) => Cell[]} */
export const neighbours = (cell) => Object.values(OPPOSITE).map((move) => next(cell, move));

/**
 * What the board holds there, or undefined off its edge.
 * @type {(board: number[][], cell: Cell) => number | undefined}
 */
export const at = (board, [row, col]) => board[row]?.[col];

/** @type {(board: number[][]) => Cell[]} */
export const cellsOf = (board) =>
  board.flatMap((line, row) => line.map((_, col) => /** @type {Cell} */ ([row, col])));

/** @type {(rows: number, cols: number, fill: (cell: Cell) => number) => number[][]} */
export const makeBoard = (rows, cols, fill) =>
  Array.from({ length: rows }, (_, row) =>
    Array.from({ length: cols }, (_, col) => fill([row, col])),
  );

/**
 * The moves straight from one cell to another; none unless they share a row or a column.
 * @param {Cell} from
 * @param {Cell} to
 * @returns {Move[]}
 */
export function straightMoves(from, to) {
  const [down, right] = [to[0] - from[0], to[1] - from[1]];
  if (down === 0) return Array(Math.abs(right)).fill(right > 0 ? 'R' : 'L');
  if (right === 0) return Array(Math.abs(down)).fill(down > 0 ? 'D' : 'U');
  return [];
}

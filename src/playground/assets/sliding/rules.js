// The sliding puzzle's rules. A move is the way the blank goes.

import { at, cellsOf, makeBoard, next, OPPOSITE } from '../cells.js';

/** @import { Cell, Move } from '../cells.js' */
/** @typedef {{board: number[][], goal: number[][]}} Level */

/** @type {Record<string, (rows: number, cols: number) => number[][]>} */
export const GOALS = {
  last: (rows, cols) => makeBoard(rows, cols, ([r, c]) => (r * cols + c + 1) % (rows * cols)),
  first: (rows, cols) => makeBoard(rows, cols, ([r, c]) => r * cols + c),
  spiral,
};

/**
 * Tiles ascend clockwise from the top left, and the blank is where the spiral ends.
 * @param {number} rows
 * @param {number} cols
 */
function spiral(rows, cols) {
  /** @type {Move[]} */
  const turns = ['R', 'D', 'L', 'U'];
  const board = makeBoard(rows, cols, () => 0);
  /** @type {Cell} */
  let cell = [0, 0];
  for (let tile = 1, turn = 0; tile < rows * cols; tile++) {
    board[cell[0]][cell[1]] = tile;
    if (at(board, next(cell, turns[turn % 4])) !== 0) turn++;
    cell = next(cell, turns[turn % 4]);
  }
  return board;
}

/** @type {(a: number[][], b: number[][]) => boolean} */
export const sameBoard = (a, b) => a.join('/') === b.join('/');

/**
 * Which of GOALS this is, if any.
 * @type {(goal: number[][]) => string | undefined}
 */
export const goalName = (goal) =>
  Object.keys(GOALS).find((name) => sameBoard(goal, GOALS[name](goal.length, goal[0].length)));

/**
 * A pasted board may have no blank.
 * @type {(board: number[][]) => Cell | undefined}
 */
export const blankOf = (board) => cellsOf(board).find((cell) => at(board, cell) === 0);

/**
 * @param {number[][]} board is changed
 * @param {Cell} a
 * @param {Cell} b
 */
export function exchange(board, a, b) {
  [board[a[0]][a[1]], board[b[0]][b[1]]] = [board[b[0]][b[1]], board[a[0]][a[1]]];
}

/**
 * @param {number[][]} start
 * @param {Move[]} moves which keep the blank on the board
 */
export function play(start, moves) {
  const board = start.map((line) => [...line]);
  let blank = blankOf(board);
  if (!blank) return board;
  for (const move of moves) {
    exchange(board, blank, next(blank, move));
    blank = next(blank, move);
  }
  return board;
}

/**
 * Moves that win from where the player stands: back to where they left the plan, then along it.
 * @param {Move[]} moves
 * @param {Move[]} plan
 */
export function rejoin(moves, plan) {
  let shared = 0;
  while (shared < moves.length && moves[shared] === plan[shared]) shared++;
  const back = moves.slice(shared).reverse();
  return [...back.map((move) => OPPOSITE[move]), ...plan.slice(shared)];
}

// Sliding boards as people paste them and as URLs hold them. This reads only as far as the page
// needs to show a board: whether its tiles make a puzzle is for the service to say.

import { makeBoard } from '../cells.js';
import { linesOf, quoted, refuseUnknownFields, requireSize, Unreadable } from '../text.js';
import { goalName, GOALS } from './rules.js';

/** @import { Level } from './rules.js' */

const BLANK = /^(x|__?|\.|\*|null|)$/i;
const BETWEEN_TILES = /(?:[\s,[\]{}"]|(?<=\S)-| - )+/;

/** @param {unknown} word */
function readTile(word) {
  if (typeof word !== 'object' || word === null) {
    if (BLANK.test(`${word}`)) return 0;
    if (/^\d{1,4}$/.test(`${word}`)) return Number(word);
  }
  throw new Unreadable(`${quoted(word)} is not a tile. Use whole numbers, and 0 for the blank.`);
}

/** @param {string} text */
function readLines(text) {
  const lines = linesOf(text.replace(/[\]}]/g, '\n'))
    .map((line) => line.split(BETWEEN_TILES).filter(Boolean))
    .filter((words) => words.length > 0);
  // Tiles run together where each line is one word, or a word is longer than any numeral.
  const unspaced = lines.every((words) => words.length === 1);
  const split = (/** @type {string} */ word) =>
    (unspaced || word.length > 4) && /^[\dx_.*]+$/i.test(word) ? [...word] : [word];
  return lines.map((words) => words.flatMap(split).map(readTile));
}

/**
 * @param {unknown} value
 * @returns {number[][]} the lines as written, which need not be the board's rows
 */
function readTiles(value) {
  if (typeof value === 'string') return readLines(value);
  if (!Array.isArray(value)) throw new Unreadable('Give the board as rows of tiles.');
  if (value.every(Array.isArray)) return value.map((line) => line.map(readTile));
  const isRowText = (/** @type {unknown} */ row) => typeof row === 'string' && row.length > 2;
  return value.every(isRowText) ? readLines(value.join('\n')) : [value.map(readTile)];
}

/**
 * @param {number[][]} lines
 * @param {number} cols how to cut a single line into rows; 0 to make a square of it
 */
function shape(lines, cols) {
  const tiles = lines.flat();
  const width = lines.length > 1 ? lines[0].length : cols || Math.sqrt(tiles.length);
  if (lines.length > 1 && lines.some((line) => line.length !== width))
    throw new Unreadable('Every row needs the same number of tiles.');
  if (!Number.isInteger(width) || tiles.length % width !== 0)
    throw new Unreadable(`${tiles.length} tiles do not fill the board. Put each row on a line.`);
  requireSize(tiles.length / width, width, 2);
  // Where tiles run from 1 to n, n is the blank.
  const blank = tiles.includes(0) ? 0 : tiles.length;
  return makeBoard(tiles.length / width, width, ([row, col]) => {
    const tile = tiles[row * width + col];
    return tile === blank ? 0 : tile;
  });
}

/**
 * Text may begin with the board's size, and may hold the goal after the board.
 * @param {number[][]} lines
 */
function splitBoards(lines) {
  const tiles = lines.flat();
  if (lines[0]?.length === 1 && tiles.length === tiles[0] ** 2 + 1) return [lines.slice(1)];
  const half = tiles.length / 2;
  const [first, second] = [tiles.slice(0, half), tiles.slice(half)];
  const sorted = (/** @type {number[]} */ part) => `${[...part].sort()}`;
  if (half < 4 || sorted(first) !== sorted(second)) return [lines];
  if (lines.length % 2 !== 0) return [[first], [second]];
  return [lines.slice(0, lines.length / 2), lines.slice(lines.length / 2)];
}

/**
 * @param {Record<string, unknown>} request
 * @returns {Level}
 */
export function fromRequest(request) {
  refuseUnknownFields(request, ['board', 'goal', 'rows', 'cols', 'known']);
  const [lines, goalLines] = request.goal
    ? [readTiles(request.board), readTiles(request.goal)]
    : splitBoards(readTiles(request.board));
  const board = shape(lines, Number(request.cols ?? lines.flat().length / Number(request.rows)));
  const [rows, cols] = [board.length, board[0].length];
  const goal = goalLines ? shape(goalLines, cols) : GOALS.last(rows, cols);
  if (goal.length !== rows || goal[0].length !== cols)
    throw new Unreadable(`The goal must be ${rows}×${cols}, as the board is.`);
  return { board, goal };
}

/** @type {(fields: URLSearchParams) => Level} */
export const fromLink = (fields) => fromRequest(Object.fromEntries(fields));

/** @type {(level: Level) => Record<string, string>} */
export const toLink = ({ board, goal }) => ({
  board: board.join('/'),
  goal: goalName(goal) === 'last' ? '' : goal.join('/'),
});

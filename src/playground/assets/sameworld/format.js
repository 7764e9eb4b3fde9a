// Same World levels as requests and as URLs. This reads only as far as the page needs to show a
// level: whether its cells make sense together is for the service to say.

import { makeBoard, MAX_SIDE } from '../cells.js';
import { linesOf, quoted, refuseUnknownFields, requireSize, Unreadable } from '../text.js';
import { blankLevel } from './paint.js';
import { BLACK, CELL_KINDS, HOLE, PAIR_KINDS, WHITE } from './rules.js';

/** @import { Cell } from '../cells.js' */
/** @import { Level } from './rules.js' */

const FIELDS = ['board', ...CELL_KINDS, ...PAIR_KINDS, 'rules', 'strokes', 'color'];

/** @type {Map<unknown, number>} */
const COLORS = new Map(Object.entries({ W: WHITE, B: BLACK, '.': HOLE }));
for (const color of [WHITE, BLACK, HOLE]) COLORS.set(color, color);

/** @type {(line: number[]) => string} */
const writeRow = (line) => line.map((color) => 'B.W'[color + 1]).join('');

/** @param {unknown} row */
function readRow(row) {
  const values = typeof row === 'string' ? [...row.replace(/\s/g, '').toUpperCase()] : row;
  const colors = Array.isArray(values) ? values.map((value) => COLORS.get(value ?? HOLE)) : [];
  if (!Array.isArray(values) || colors.includes(undefined))
    throw new Unreadable(
      `${quoted(row)} is not a row. Use W for white, B for black, . for a hole.`,
    );
  return colors;
}

/** @param {unknown} value */
function readBoard(value) {
  const rows = typeof value === 'string' ? linesOf(value) : value;
  if (!Array.isArray(rows)) throw new Unreadable('Give the board as rows of W, B and dots.');
  const lines = rows.map(readRow);
  const cols = lines.reduce((widest, line) => Math.max(widest, line.length), 0);
  requireSize(lines.length, cols, 1);
  return makeBoard(lines.length, cols, ([row, col]) => lines[row][col] ?? HOLE);
}

/**
 * @template T
 * @param {unknown} value
 * @param {(item: unknown) => T} readItem
 */
function readList(value, readItem) {
  if (Array.isArray(value) && value.length <= MAX_SIDE ** 2) return value.map(readItem);
  throw new Unreadable(`${quoted(value)} is not a list of the board's cells.`);
}

/** @param {unknown} value */
function readCell(value) {
  if (Array.isArray(value) && value.length === 2 && value.every(Number.isInteger))
    return /** @type {Cell} */ (value);
  throw new Unreadable(`${quoted(value)} is not a cell. A cell is a row and a column, from 0.`);
}

/** @param {unknown} value */
function readPair(value) {
  if (Array.isArray(value) && value.length === 2) return value.map(readCell);
  throw new Unreadable(`${quoted(value)} is not a pair of cells.`);
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function readInteger(name, value) {
  if (/^-?\d+$/.test(`${JSON.stringify(value)}`.replaceAll('"', ''))) return Number(value);
  throw new Unreadable(`${name} must be a whole number, not ${quoted(value)}.`);
}

/**
 * The array-initialiser form: rows such as `{0, 1, -1},`, an empty line, then starts.
 * @param {string} text
 */
function readInitialisers(text) {
  const groups = (/** @type {string} */ part) => {
    const json = part
      .replaceAll('{', '[')
      .replaceAll('}', ']')
      .replace(/[+;]|,(?=\s*(]|$))/g, '');
    const list = JSON.parse(`[${json}]`);
    return Array.isArray(list[0]?.[0]) ? list.flat() : list;
  };
  const [rows, ...starts] = text.trim().split(/\n\s*\n/);
  try {
    return { board: groups(rows), starts: starts.flatMap(groups) };
  } catch {
    throw new Unreadable('Write rows such as {0, 1, -1}, an empty line, then starts as {5, 0}.');
  }
}

/**
 * @param {Record<string, unknown>} request what it has `drawn` is not part of the level
 * @returns {Level}
 */
export function fromRequest(request) {
  if (typeof request.board === 'string' && request.board.trim().startsWith('{'))
    request = { ...request, ...readInitialisers(request.board) };
  refuseUnknownFields(request, [...FIELDS, 'drawn', 'drawing']);
  const level = { ...blankLevel(1, 1), board: readBoard(request.board) };
  for (const kind of CELL_KINDS) level[kind] = readList(request[kind] ?? [], readCell);
  for (const kind of PAIR_KINDS) level[kind] = readList(request[kind] ?? [], readPair);
  const rules = request.rules ?? 'free';
  if (rules !== 'free' && rules !== 'game')
    throw new Unreadable(`rules must be free or game, not ${quoted(rules)}.`);
  const strokes = readInteger('strokes', request.strokes ?? 0);
  return { ...level, rules, strokes, color: readInteger('color', request.color ?? 0) };
}

/** @type {(request: Record<string, unknown>) => Cell[][]} */
export const drawnIn = ({ drawn }) => readList(drawn ?? [], (cells) => readList(cells, readCell));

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

// In a URL a cell is "row.col", a pair is two cells and a dash, and commas part the items of a list.

/** @param {URLSearchParams} fields */
export function fromLink(fields) {
  /** @type {Record<string, unknown>} */
  const request = Object.fromEntries(fields);
  const items = (/** @type {string} */ name) => fields.get(name)?.split(',');
  const cell = (/** @type {string} */ text) =>
    /^\d+\.\d+$/.test(text) ? text.split('.').map(Number) : text;
  for (const kind of CELL_KINDS) request[kind] = items(kind)?.map(cell);
  for (const kind of PAIR_KINDS) request[kind] = items(kind)?.map((p) => p.split('-').map(cell));
  return fromRequest(request);
}

/** @param {Level} level */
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

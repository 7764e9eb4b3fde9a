// Draws a sliding board. Each tile keeps its element from one position to the next, so that CSS
// slides it, and takes its hue from its place in the goal, so that a solved board is one gradient.

import { at, cellsOf, MAX_CELLS } from '../cells.js';
import { svg } from '../view/dom.js';
import { isPicture } from './goals.js';
import { ANY, isTile, play, WALL } from './rules.js';

/** @import { Cell } from '../cells.js' */
/** @import { Step } from '../puzzle.js' */
/** @import { Tile } from './rules.js' */

const FACE = { x: 4, y: 4, width: 92, height: 87, rx: 16 };

export class Picture {
  /** @type {Map<Tile, SVGElement>} By piece. */
  #elements = new Map();
  /** @type {Tile[][]} The piece that is drawn in each cell. */
  #drawn = [];
  /** @type {{start: Tile[][], goal: Tile[][], pieces: Tile[][], key: string} | undefined} */
  #subject;
  #canvas;

  /** @param {SVGSVGElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
  }

  /**
   * Touches only the tiles that have moved.
   * @param {Tile[][]} start
   * @param {Step[]} steps
   * @param {Tile[][]} goal
   */
  draw(start, steps, goal) {
    const board = play(this.#prepare(start, goal), steps);
    board.forEach((line, row) =>
      line.forEach((piece, col) => {
        const element = piece !== this.#drawn[row]?.[col] && this.#elements.get(piece);
        if (element) element.style.transform = `translate(${col * 100}px, ${row * 100}px)`;
      }),
    );
    this.#drawn = board;
  }

  /**
   * @param {Tile[][]} start
   * @param {Tile[][]} goal
   */
  #prepare(start, goal) {
    const old = this.#subject;
    if (old?.start === start && old.goal === goal) return old.pieces;
    const pieces = piecesOf(start);
    const fixed = start.map((line) => line.map((tile) => (typeof tile === 'number' ? '' : tile)));
    const key = `${fixed.join('/')} ${pieces.flat().sort()} ${isPicture(goal)}`;
    if (key !== old?.key) this.#build(pieces, goal);
    this.#subject = { start, goal, pieces, key };
    this.#tint(goal);
    return pieces;
  }

  /**
   * @param {Tile[][]} pieces
   * @param {Tile[][]} goal
   */
  #build(pieces, goal) {
    const tiles = pieces.flat().filter(isTile);
    const digits = `${Math.max(1, ...tiles.map(numberOf))}`.length;
    const homes = isPicture(goal) ? homesIn(goal) : undefined;
    const make = (/** @type {number} */ number) =>
      homes ? fragment(number, homes.get(number) ?? [0, 0]) : tile(number, digits);
    this.#elements = new Map(tiles.map((piece) => [piece, make(numberOf(piece))]));
    this.#drawn = [];
    const floor = cellsOf(pieces).map((cell) => ground(at(pieces, cell), cell));
    this.#canvas.setAttribute('viewBox', `0 0 ${pieces[0].length * 100} ${pieces.length * 100}`);
    this.#canvas.replaceChildren(...floor, ...this.#elements.values());
  }

  /** @param {Tile[][]} goal */
  #tint(goal) {
    const homes = homesIn(goal);
    for (const [piece, element] of this.#elements) {
      const [row, col] = homes.get(numberOf(piece)) ?? [0, 0];
      const shade = (0.7 * row) / (goal.length - 1) + (0.3 * col) / (goal[0].length - 1);
      element.style.setProperty('--shade', shade.toFixed(3));
      element.classList.toggle('spare', !homes.has(numberOf(piece)));
    }
  }
}

/**
 * Tells tiles that are alike apart: a piece is its number, plus MAX_CELLS for each earlier twin.
 * @param {Tile[][]} board
 * @returns {Tile[][]}
 */
function piecesOf(board) {
  const seen = Array(MAX_CELLS).fill(0);
  return board.map((line) =>
    line.map((tile) => (isTile(tile) ? +tile + MAX_CELLS * seen[+tile]++ : tile)),
  );
}

/** @type {(piece: Tile) => number} */
const numberOf = (piece) => +piece % MAX_CELLS;

/** @type {(goal: Tile[][]) => Map<Tile | undefined, Cell>} */
const homesIn = (goal) => new Map(cellsOf(goal).map((cell) => [at(goal, cell), cell]));

/**
 * @param {Tile | undefined} tile
 * @param {Cell} cell
 */
function ground(tile, [row, col]) {
  const [x, y] = [col * 100, row * 100];
  if (tile !== WALL && tile !== ANY)
    return svg('rect', { class: 'socket', ...FACE, x: x + 4, y: y + 4, height: 92 });
  const href = tile === WALL ? '#cell-wall' : '#cell-any';
  return svg('use', { href, class: 'symbol fixed', x, y, width: 100, height: 100 });
}

/**
 * @param {number} number
 * @param {number} digits of the largest on the board
 */
function tile(number, digits) {
  return svg(
    'g',
    { class: 'tile' },
    svg('rect', { class: 'edge', ...FACE, y: 9 }),
    svg('rect', { class: 'face', ...FACE }),
    svg(
      'text',
      { x: 50, y: 48, dy: '0.35em', 'font-size': [44, 42, 38, 32][digits - 1] },
      `${number}`,
    ),
  );
}

/**
 * A tile that shows its part of the picture.
 * @param {number} number
 * @param {Cell} home
 */
function fragment(number, [row, col]) {
  const part = svg('use', {
    href: '#scene',
    x: -100 * col,
    y: -100 * row,
    width: 400,
    height: 400,
  });
  return svg(
    'g',
    { class: 'tile fragment' },
    svg('g', { 'clip-path': 'url(#fragment)' }, part),
    svg('text', { x: 14, y: 19, 'font-size': 12 }, `${number}`),
  );
}

// Draws a sliding board. Each tile keeps its element from one position to the next, so that CSS
// slides it, and takes its hue from its place in the goal, so that a solved board is one gradient.

import { at, cellsOf } from '../cells.js';
import { svg, updateAttribute } from '../dom.js';

/** @import { Cell } from '../cells.js' */

export class Picture {
  /** @type {Map<string, SVGElement>} */
  #tiles = new Map();
  #drawnFor = '';
  #canvas;

  /** @param {SVGSVGElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
  }

  /**
   * @param {number[][]} board
   * @param {number[][]} goal
   */
  draw(board, goal) {
    const places = placesOf(board);
    const subject = `${board.length} ${[...places.keys()].sort()}`;
    if (subject !== this.#drawnFor) this.#build(board, places);
    this.#drawnFor = subject;
    const homes = placesOf(goal);
    for (const [key, element] of this.#tiles) {
      const [row, col] = places.get(key) ?? [0, 0];
      const [homeRow, homeCol] = homes.get(key) ?? [0, 0];
      const shade = (0.7 * homeRow) / (goal.length - 1) + (0.3 * homeCol) / (goal[0].length - 1);
      element.style.setProperty('--shade', shade.toFixed(3));
      element.style.transform = `translate(${col * 100}px, ${row * 100}px)`;
    }
  }

  /**
   * @param {number[][]} board
   * @param {Map<string, Cell>} places
   */
  #build(board, places) {
    const digits = `${Math.max(...board.flat())}`.length;
    const fontSize = [44, 40, 34, 28][digits - 1];
    this.#tiles = new Map([...places].map(([key]) => [key, tile(parseInt(key), fontSize)]));
    const sockets = cellsOf(board).map(([row, col]) =>
      svg('rect', { class: 'socket', ...FACE, x: col * 100 + 4, y: row * 100 + 4, height: 92 }),
    );
    updateAttribute(this.#canvas, 'viewBox', `0 0 ${board[0].length * 100} ${board.length * 100}`);
    this.#canvas.replaceChildren(...sockets, ...this.#tiles.values());
  }
}

const FACE = { x: 4, y: 4, width: 92, height: 87, rx: 16 };

/**
 * @param {number} number
 * @param {number} fontSize
 */
function tile(number, fontSize) {
  return svg(
    'g',
    { class: 'tile' },
    svg('rect', { class: 'edge', ...FACE, y: 9 }),
    svg('rect', { class: 'face', ...FACE }),
    svg('text', { x: 50, y: 48, dy: '0.35em', 'font-size': fontSize }, `${number}`),
  );
}

/**
 * Where each tile is, by its number. A pasted board may repeat one, and repeats get keys of their own.
 * @param {number[][]} board
 */
function placesOf(board) {
  /** @type {Map<string, Cell>} */
  const places = new Map();
  for (const cell of cellsOf(board)) {
    const key = `${at(board, cell)}`;
    if (key !== '0') places.set(places.has(key) ? `${key} at ${cell}` : key, cell);
  }
  return places;
}

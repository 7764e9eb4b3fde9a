// The transparent layer of cells over a board's picture. It turns mouse, touch and keyboard into
// events on cells, labels each cell for screen readers, and carries the outlines: the keyboard's
// cursor, a hint, a picked cell, a fault.

import { next, same } from './cells.js';
import { updateAttribute } from './dom.js';

/** @import { Cell, Move } from './cells.js' */

/**
 * @typedef {object} Input
 * @property {(cell: Cell) => void} press a pointer went down
 * @property {(cell: Cell) => void} [drag] it entered another cell
 * @property {(cell: Cell) => void} [drop] it came up on another cell than it went down on
 * @property {(cell: Cell) => void} activate Enter or Space, at the cursor
 * @property {(move: Move) => boolean} [arrow] true if it was used, and must not move the cursor
 * @property {() => void} [escape]
 */

/** @typedef {{label: string, mark?: 'hint' | 'picked' | 'fault' | 'doomed'}} Look */

/** @type {Record<string, Move | undefined>} */
const ARROWS = { ArrowUp: 'U', ArrowDown: 'D', ArrowLeft: 'L', ArrowRight: 'R' };

export class Grid {
  /** @type {Cell} */
  #cursor = [0, 0];
  /** @type {HTMLElement[][]} */
  #cells = [];
  /** @type {{from: Cell, last: Cell} | undefined} */
  #gesture;
  #layer;
  #input;

  /**
   * @param {HTMLElement} layer
   * @param {() => Input} input the handlers for the present mode
   */
  constructor(layer, input) {
    this.#layer = layer;
    this.#input = input;
    layer.addEventListener('pointerdown', (event) => this.#onPointerDown(event));
    layer.addEventListener('pointermove', (event) => this.#onPointerMove(event));
    layer.addEventListener('pointerup', (event) => this.#onPointerUp(event));
    layer.addEventListener('lostpointercapture', () => (this.#gesture = undefined));
    layer.addEventListener('keydown', (event) => this.#onKey(event));
    document.addEventListener('keydown', (event) => this.#onStrayKey(event));
  }

  get cursor() {
    return this.#cursor;
  }

  /** @param {Cell} cell is ignored if it is off the board */
  set cursor(cell) {
    const element = this.#cells[cell[0]]?.[cell[1]];
    if (!element) return;
    this.#layer.querySelector('.cursor')?.classList.remove('cursor');
    element.classList.add('cursor');
    this.#layer.setAttribute('aria-activedescendant', element.id);
    this.#cursor = cell;
  }

  /**
   * @param {number[][]} board
   * @param {(cell: Cell) => Look} look
   */
  draw(board, look) {
    if (board.length !== this.#cells.length || board[0].length !== this.#cells[0].length)
      this.#build(board);
    this.#cells.forEach((line, row) =>
      line.forEach((element, col) => {
        const { label, mark = '' } = look([row, col]);
        updateAttribute(element, 'aria-label', label);
        updateAttribute(element, 'aria-invalid', `${mark === 'fault'}`);
        updateAttribute(element, 'data-mark', mark);
      }),
    );
  }

  /** @param {number[][]} board */
  #build(board) {
    this.#cells = board.map((line, row) =>
      line.map((_, col) => {
        const element = withRole('gridcell', []);
        element.id = `${this.#layer.id}-${row}-${col}`;
        return element;
      }),
    );
    this.#layer.replaceChildren(...this.#cells.map((line) => withRole('row', line)));
    this.#layer.parentElement?.style.setProperty('--rows', `${board.length}`);
    this.#layer.parentElement?.style.setProperty('--cols', `${board[0].length}`);
    this.cursor = [0, 0];
  }

  /**
   * @param {PointerEvent} event
   * @returns {Cell} the nearest cell
   */
  #cellAt({ clientX, clientY }) {
    const { top, left, width, height } = this.#layer.getBoundingClientRect();
    const index = (/** @type {number} */ share, /** @type {number} */ count) =>
      Math.max(0, Math.min(Math.floor(share * count), count - 1));
    return [
      index((clientY - top) / height, this.#cells.length),
      index((clientX - left) / width, this.#cells[0].length),
    ];
  }

  /** @param {PointerEvent} event */
  #onPointerDown(event) {
    if (!event.isPrimary || event.button !== 0) return;
    const cell = this.#cellAt(event);
    this.#layer.setPointerCapture(event.pointerId);
    this.#gesture = { from: cell, last: cell };
    this.cursor = cell;
    this.#input().press(cell);
  }

  /** @param {PointerEvent} event */
  #onPointerMove(event) {
    if (!this.#gesture || !event.isPrimary) return;
    const cell = this.#cellAt(event);
    if (same(cell, this.#gesture.last)) return;
    this.#gesture.last = cell;
    this.#input().drag?.(cell);
  }

  /** @param {PointerEvent} event */
  #onPointerUp(event) {
    if (!this.#gesture || !event.isPrimary) return;
    const { from, last } = this.#gesture;
    if (!same(from, last)) this.#input().drop?.(last);
  }

  /**
   * An arrow key that no control wants is meant for the board, if all of that is in sight.
   * @param {KeyboardEvent} event
   */
  #onStrayKey(event) {
    if (!ARROWS[event.key] || !document.activeElement?.matches('body, button, a')) return;
    const { top, bottom, height } = this.#layer.getBoundingClientRect();
    if (height === 0 || top < 0 || bottom > innerHeight) return;
    this.#layer.focus();
    this.#onKey(event);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const move = ARROWS[event.key];
    if (move) {
      if (!this.#input().arrow?.(move)) this.cursor = next(this.#cursor, move);
    } else if (event.key === 'Enter' || event.key === ' ') {
      this.#input().activate(this.#cursor);
    } else if (event.key === 'Escape') {
      this.#input().escape?.();
    } else {
      return;
    }
    event.preventDefault();
  }
}

/**
 * @param {string} role
 * @param {HTMLElement[]} children
 */
function withRole(role, children) {
  const element = document.createElement('div');
  element.setAttribute('role', role);
  element.append(...children);
  return element;
}

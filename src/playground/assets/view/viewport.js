// The window on the board. A board whose cells are too small to read or hit can be zoomed, and the
// window then scrolls to keep up with the marked cell or the cursor.

import { byId, onClick, updateAttribute } from './dom.js';

const COMFORTABLE_CELL_PX = 28;

export class Viewport {
  #element = byId('viewport', HTMLElement);
  #table = byId('table', HTMLElement);
  #zoom = byId('zoom', HTMLButtonElement);
  #zoomed = false;
  #size = { width: Infinity, height: Infinity };
  /** @type {HTMLElement | undefined} */
  #grid;
  /** @type {Element | null} */
  #followed = null;

  constructor() {
    onClick('zoom', () => {
      this.#zoomed = !this.#zoomed;
      this.#followed = null;
      this.#draw();
    });
    new ResizeObserver(([{ borderBoxSize }]) => {
      this.#size = { width: borderBoxSize[0].inlineSize, height: borderBoxSize[0].blockSize };
      this.#draw();
    }).observe(this.#element);
    this.#element.addEventListener('keydown', () => requestAnimationFrame(() => this.#draw()));
    // A longer or shorter message must not move the board under a pointer that is drawing on it.
    this.#element.addEventListener('pointerdown', () => {
      this.#table.style.flex = `0 0 ${this.#table.getBoundingClientRect().height}px`;
    });
    for (const type of ['pointerup', 'pointercancel'])
      addEventListener(type, () => (this.#table.style.flex = ''));
  }

  /** @param {HTMLElement} grid the one on the screen */
  follow(grid) {
    this.#grid = grid;
    this.#draw();
  }

  #draw() {
    const grid = this.#grid;
    if (!grid?.firstElementChild) return;
    const [rows, cols] = [grid.childElementCount, grid.firstElementChild.childElementCount];
    const cell = Math.min(this.#size.width / cols, this.#size.height / rows);
    this.#zoom.hidden = cell >= COMFORTABLE_CELL_PX;
    const zoomed = this.#zoomed && !this.#zoom.hidden;
    updateAttribute(this.#zoom, 'aria-pressed', `${zoomed}`);
    this.#element.classList.toggle('zoomed', zoomed);

    if (!zoomed || this.#table.style.flex) return;
    const target =
      grid.querySelector('[data-mark=hint], [data-mark=fault]') ?? grid.querySelector('.cursor');
    if (target && target !== this.#followed) this.#reveal(target);
    this.#followed = target;
  }

  /** @param {Element} cell is centred, unless it is in sight with its neighbours */
  #reveal(cell) {
    const [box, window] = [cell, this.#element].map((element) => element.getBoundingClientRect());
    const left = box.x + box.width / 2 - (window.x + window.width / 2);
    const top = box.y + box.height / 2 - (window.y + window.height / 2);
    const margin = 1.5 * box.width;
    if (Math.abs(left) + margin > window.width / 2 || Math.abs(top) + margin > window.height / 2)
      this.#element.scrollBy({ left, top });
  }
}

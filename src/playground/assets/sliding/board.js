// The sliding board on the page: sliding tiles in play, exchanging them in the two editors.

import { at, next, OPPOSITE, same, straightMoves } from '../cells.js';
import { byId } from '../dom.js';
import { Grid } from '../grid.js';
import { Picture } from './picture.js';
import { blankOf, exchange, play } from './rules.js';

/** @import { Cell, Move } from '../cells.js' */
/** @import { Input, Look } from '../grid.js' */
/** @import { SlidingGame } from './puzzle.js' */

export class Board {
  /** @type {Cell | undefined} The first of two cells to exchange. */
  #picked;
  #picture = new Picture(byId('8puzzle-picture', SVGSVGElement));
  #game;
  #grid;

  /** @param {SlidingGame} game */
  constructor(game) {
    this.#game = game;
    this.#grid = new Grid(byId('8puzzle-grid', HTMLElement), () =>
      game.playing ? this.#playing : this.#editing,
    );
  }

  draw() {
    const { level, marks, playing } = this.#game;
    const board = this.#shown();
    const blank = blankOf(board);
    const hinted = marks.hint && blank && next(blank, marks.hint);
    if (playing || (this.#picked && at(board, this.#picked) === undefined))
      this.#picked = undefined;
    /** @type {(cell: Cell) => Look['mark']} */
    const markAt = (cell) => {
      if (same(cell, marks.fault)) return 'fault';
      if (same(cell, this.#picked)) return 'picked';
      return same(cell, hinted) ? 'hint' : undefined;
    };
    this.#picture.draw(board, level.goal);
    this.#grid.draw(board, (cell) => ({
      label: `${at(board, cell) || 'blank'}`,
      mark: markAt(cell),
    }));
    if (playing && blank) this.#grid.cursor = blank;
  }

  #shown() {
    const { level, mode, steps } = this.#game;
    return mode === 'goal' ? level.goal : play(level.board, mode === 'play' ? steps : []);
  }

  /** @type {Input} */
  #playing = {
    press: (cell) => this.#slideFrom(cell),
    activate: () => {},
    // The tile goes the way the arrow points, so the blank goes the other way.
    arrow: (move) => {
      this.#slideFrom(next(this.#grid.cursor, OPPOSITE[move]));
      return true;
    },
  };

  /** @type {Input} */
  #editing = {
    press: (cell) => this.#pick(cell),
    drop: (cell) => this.#picked && this.#pick(cell),
    activate: (cell) => this.#pick(cell),
    escape: () => this.#picked && this.#pick(this.#picked),
  };

  /** @param {Cell} cell its tile, and any between it and the blank, slide towards the blank */
  #slideFrom(cell) {
    const board = this.#shown();
    const blank = blankOf(board);
    /** @type {Move[]} */
    const moves = blank && at(board, cell) !== undefined ? straightMoves(blank, cell) : [];
    if (moves.length > 0) this.#game.move([...this.#game.steps, ...moves]);
    else this.draw();
  }

  /** @param {Cell} cell */
  #pick(cell) {
    const first = this.#picked;
    this.#picked = first ? undefined : cell;
    if (first) {
      const board = this.#shown().map((line) => [...line]);
      exchange(board, first, cell);
      this.#game.edit({ ...this.#game.level, [this.#game.mode]: board });
    }
    this.draw();
  }
}

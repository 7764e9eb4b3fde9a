// Drawing strokes, by pointer and by keyboard. The pen is down from a press to its release, or from
// one Enter to the next, and only then do drags and arrow keys draw.

import { lineTo, next, same } from '../cells.js';
import { sharedLength } from '../state/answers.js';
import { BRUSHES } from './paint.js';
import { kindsAt } from './rules.js';
import { begin, cellIn, reach, stepsOf, strokesOf, takeUp } from './strokes.js';

/** @import { Cell, Move } from '../cells.js' */
/** @import { Step } from '../puzzle.js' */
/** @import { Input } from '../view/grid.js' */
/** @import { SameWorldGame } from './puzzle.js' */

/** @implements {Input} */
export class Pen {
  /** @type {Step[] | undefined} The steps as the pen left them. Any change but Undo lifts it. */
  #drawn;
  /** Whether it was put down on the last stroke's end, and has not moved since. */
  #resting = false;
  #game;

  /** @param {SameWorldGame} game */
  constructor(game) {
    this.#game = game;
  }

  /** The cell that the pen is down on, if it is. */
  get cell() {
    const { mode, steps } = this.#game;
    const last = steps.at(-1);
    const isKept = sharedLength(steps, this.#drawn ?? []) === steps.length;
    if (mode !== 'play' || last === undefined || !isKept) this.#drawn = undefined;
    return this.#drawn && cellIn(last ?? 0);
  }

  /** @param {Cell} cell */
  press(cell) {
    const { level, steps, marks } = this.#game;
    const strokes = strokesOf(steps);
    const head = strokes.at(-1)?.at(-1);
    // A hint may lead across a start or a stroke, where a touch would mean something else.
    const { hint } = marks;
    const isHinted = hint !== undefined && same(cell, cellIn(hint));
    this.#resting = !isHinted && same(cell, head);
    if (isHinted) return this.#draw(strokesOf([...steps, hint]));
    if (this.#resting) return this.#draw(strokes);
    const inLine = head && lineTo(head, cell).length > 0;
    const touched =
      begin(level, strokes, cell) ??
      takeUp(strokes, cell) ??
      (inLine ? reach(level, strokes, cell) : undefined);
    if (touched) this.#draw(touched);
    else this.#explain(cell);
  }

  /** @param {Cell} cell */
  drag(cell) {
    const strokes = this.cell && reach(this.#game.level, strokesOf(this.#game.steps), cell);
    this.#resting = false;
    if (strokes) this.#draw(strokes);
  }

  /** A stroke that ends on a free start is resumed by a drag, so it is a tap that begins there. */
  release() {
    const { cell } = this;
    if (!cell) return;
    const { level, steps, message, marks } = this.#game;
    const begun = this.#resting && begin(level, strokesOf(steps), cell);
    this.#drawn = undefined;
    if (begun) this.#game.move(stepsOf(begun));
    else this.#game.tell(message, marks);
  }

  /** @param {Cell} cell */
  activate(cell) {
    if (this.cell) this.release();
    else this.press(cell);
  }

  /** @param {Move} move */
  arrow(move) {
    const { cell } = this;
    if (cell) this.drag(next(cell, move));
    return !!cell;
  }

  escape() {
    this.#resting = false;
    this.release();
  }

  /** @param {Cell[][]} strokes */
  #draw(strokes) {
    const { steps } = this.#game;
    this.#drawn = stepsOf(strokes);
    this.#game.move(this.#drawn);
    if (this.#game.steps === steps) this.#game.tell(this.#game.message, this.#game.marks);
  }

  /** @param {Cell} cell is one that no stroke can get to; a special one says what it does */
  #explain(cell) {
    this.#drawn = undefined;
    const brushes = kindsAt(this.#game.level, cell).map((kind) => BRUSHES[kind]);
    if (brushes.length === 0) return;
    const title = brushes.map(({ name }) => name).join(', ');
    this.#game.tell({ title, text: brushes.map(({ rule }) => rule).join(' ') });
  }
}

// The Same World board on the page: drawing strokes in play, and brushes in the editor.

import { at, has, next, same } from '../cells.js';
import { byId, control } from '../dom.js';
import { Grid } from '../grid.js';
import { isColorBrush, paint, paintPair } from './paint.js';
import { colorName, Picture } from './picture.js';
import { CELL_KINDS, PAIR_KINDS, play } from './rules.js';
import { reach, stepsOf, strokesOf, touch } from './strokes.js';

/** @import { Cell } from '../cells.js' */
/** @import { Input, Look } from '../grid.js' */
/** @import { SameWorldGame } from './puzzle.js' */
/** @import { Level } from './rules.js' */

export class Board {
  /** Whether a drag, or an arrow key, draws. */
  #penDown = false;
  /** @type {Cell | undefined} The first cell of a pair being painted. */
  #picked;
  #picture = new Picture(byId('sameworld-picture', SVGSVGElement));
  #brushes = byId('brushes', HTMLFormElement);
  #game;
  #grid;

  /** @param {SameWorldGame} game */
  constructor(game) {
    this.#game = game;
    this.#grid = new Grid(byId('sameworld-grid', HTMLElement), () =>
      game.playing ? this.#drawing : this.#painting,
    );
    this.#brushes.addEventListener('change', () => {
      this.#picked = undefined;
      game.setMode('paint');
    });
  }

  draw() {
    const { level, marks, playing } = this.#game;
    const steps = playing ? this.#game.steps : [];
    const strokes = strokesOf(steps);
    const colors = play(level, strokes);
    const doomed = steps.slice(marks.keep ?? steps.length).map((step) => step.cell);
    if (playing || (this.#picked && at(colors, this.#picked) === undefined))
      this.#picked = undefined;
    if (steps.length === 0) this.#penDown = false;
    /** @type {(cell: Cell) => Look['mark']} */
    const markAt = (cell) => {
      if (same(cell, marks.fault)) return 'fault';
      if (same(cell, marks.hint?.cell)) return 'hint';
      if (same(cell, this.#picked)) return 'picked';
      return has(doomed, cell) ? 'doomed' : undefined;
    };
    this.#brushes.hidden = playing;
    this.#picture.draw(level, colors, strokes);
    this.#grid.draw(colors, (cell) => ({
      label: [colorName(at(colors, cell)), ...features(level, strokes, cell)].join(', '),
      mark: markAt(cell),
    }));
    if (this.#penDown) this.#grid.cursor = steps[steps.length - 1].cell;
  }

  get #strokes() {
    return strokesOf(this.#game.steps);
  }

  /** @type {Input} */
  #drawing = {
    press: (cell) => this.#touch(cell),
    drag: (cell) => this.#reach(cell),
    activate: (cell) => (this.#penDown ? (this.#penDown = false) : this.#touch(cell)),
    arrow: (move) => {
      this.#reach(next(this.#grid.cursor, move));
      return this.#penDown;
    },
    escape: () => (this.#penDown = false),
  };

  /** @type {Input} */
  #painting = {
    press: (cell) => this.#paint(cell),
    drag: (cell) => isColorBrush(brush()) && this.#paint(cell),
    drop: (cell) => this.#picked && this.#paint(cell),
    activate: (cell) => this.#paint(cell),
    escape: () => this.#picked && this.#paint(this.#picked),
  };

  /** @param {Cell} cell */
  #touch(cell) {
    // A hint may lead on across a free start, where a touch would begin a stroke.
    const { hint } = this.#game.marks;
    const leadsOn = hint && !hint.begins && same(cell, hint.cell);
    const strokes = (leadsOn ? reach : touch)(this.#game.level, this.#strokes, cell);
    this.#penDown = strokes !== undefined;
    if (strokes) this.#game.move(stepsOf(strokes));
  }

  /** @param {Cell} cell */
  #reach(cell) {
    const strokes = this.#penDown && reach(this.#game.level, this.#strokes, cell);
    if (strokes) this.#game.move(stepsOf(strokes));
  }

  /** @param {Cell} cell */
  #paint(cell) {
    const { level } = this.#game;
    const pairKind = PAIR_KINDS.find((kind) => kind === brush());
    const first = this.#picked;
    this.#picked = pairKind && !first ? cell : undefined;
    if (!pairKind) this.#game.edit(paint(level, brush(), cell));
    else if (first && !same(first, cell))
      this.#game.edit(paintPair(level, pairKind, [first, cell]));
    this.draw();
  }
}

export function brush() {
  return control(byId('brushes', HTMLFormElement), 'brush').value;
}

/**
 * @param {SameWorldGame} game
 * @param {string} name of a brush
 */
export function paintWith(game, name) {
  control(byId('brushes', HTMLFormElement), 'brush').value = name;
  game.setMode('paint');
}

/**
 * What a screen reader says of a cell, after its colour.
 * @param {Level} level
 * @param {Cell[][]} strokes
 * @param {Cell} cell
 */
function features(level, strokes, cell) {
  const singular = (/** @type {string} */ kind) => kind.replace(/s$/, '');
  /** @type {(noun: string, groups: Cell[][]) => string[]} */
  const numbered = (noun, groups) =>
    groups.flatMap((cells, i) => (has(cells, cell) ? [`${noun} ${i + 1}`] : []));
  return [
    ...CELL_KINDS.filter((kind) => has(level[kind], cell)).map(singular),
    ...PAIR_KINDS.flatMap((kind) => numbered(singular(kind), level[kind])),
    ...numbered('stroke', strokes),
  ];
}

// The Same World, as the page's shared controls see it.

import { wayTo, WAYS } from '../cells.js';
import { sharedLength } from '../state/answers.js';
import { ARROWS, counted, sentences } from '../text.js';
import { isTouchOnly } from '../view/dom.js';
import { Board, brushInHand } from './board.js';
import { fromRead, isUnfinished, toLink, toRequest } from './level.js';
import { BRUSHES } from './paint.js';
import { colorName } from './picture.js';
import { needsStart, remedy } from './remedy.js';
import { evenColor, isWon, strokesAllowed } from './rules.js';
import { mountSettings } from './settings.js';
import { begins, cellIn, stepsOf, strokesOf } from './strokes.js';

/** @import { Puzzle, Step } from '../puzzle.js' */
/** @import { Level } from './rules.js' */
/** @typedef {import('../state/game.js').Game<Level>} SameWorldGame */

/** @type {Board | undefined} */
let board;

/** @param {SameWorldGame} game */
function help(game) {
  const { level, steps, editing } = game;
  if (editing) {
    const { name, rule, use } = BRUSHES[brushInHand()];
    return rule
      ? { title: name, text: sentences(rule, use) }
      : { title: 'Paint the level', text: use };
  }
  if (level.starts.length === 0) return needsStart(game);
  const color = evenColor(level, strokesOf(steps));
  if (color !== 0 && level.color !== -color) {
    const strokes = counted(strokesAllowed(level), 'stroke');
    return { title: 'Not quite', text: `The game’s rules need ${strokes} of two cells or more.` };
  }
  const title = `Make every cell ${level.color ? colorName(level.color) : 'one colour'}`;
  if (isTouchOnly())
    return { title, text: 'Drag from a ring. A stroke flips every cell it covers.' };
  if (board?.pen.cell)
    return { title, text: 'The pen is down. Let go, or press Enter, to lift it.' };
  return { title, text: 'Drag from a ring, or press Enter on one and use the arrow keys.' };
}

/**
 * The way that each step goes, or nothing for one that begins a stroke.
 * @type {(steps: Step[], ahead: Step[]) => (import('../cells.js').Move | undefined)[]}
 */
const waysOf = (steps, ahead) =>
  ahead.map((step, i) =>
    begins(step) ? undefined : wayTo(cellIn(ahead[i - 1] ?? steps[steps.length - 1]), cellIn(step)),
  );

/** @type {Puzzle<Level>} */
export const sameWorld = {
  route: 'sameworld',
  unit: 'cell',
  example: fromRead({
    board: [
      [0, 1, 1, 0, -1, -1, 0],
      [-1, -1, -1, 1, 1, -1, 1],
      [1, 1, -1, 1, 1, -1, 1],
      [0, 1, 1, -1, -1, 1, 0],
      [0, 0, 1, -1, -1, 0, 0],
      [0, 0, 0, 1, 0, 0, 0],
    ],
    starts: [
      [1, 0],
      [0, 4],
    ],
    rules: 'game',
  }),

  fromRead,
  isUnfinished,
  stepsIn: ({ drawn = [] }) => stepsOf(drawn),
  toLink,

  solveRequest: (level, steps, rest) => ({
    ...toRequest(level),
    drawn: steps.length > 0 ? strokesOf(steps) : undefined,
    known: rest && strokesOf([...steps, ...rest]),
  }),
  checkRequest: (level, steps) => ({ ...toRequest(level), paths: strokesOf(steps) }),
  answerIn(_, steps, { paths = [], optimal, lower_bound: bound = 0 }) {
    const whole = stepsOf(paths.map((path) => path.cells));
    const played = steps.length;
    return { steps: whole, played, bound: (optimal ? whole.length : bound) - played };
  },
  restOf: (_, steps, answer) =>
    sharedLength(steps, answer.steps) === steps.length
      ? answer.steps.slice(steps.length)
      : undefined,
  // A bound holds for every play that goes on from the position where it was proven.
  boundOf: (_, steps, { steps: whole, played, bound }) =>
    sharedLength(steps, whole) >= played ? played + bound - steps.length : 0,
  isWon: (level, steps) => isWon(level, strokesOf(steps)),

  help,
  progress: (level, steps) =>
    `${strokesOf(steps).length} of ${counted(strokesAllowed(level), 'stroke')} · ` +
    counted(steps.length, 'cell'),
  describe(_, steps, [step]) {
    const [way] = waysOf(steps, [step]);
    return way ? `Draw one cell ${WAYS[way]}` : 'Begin on this ring';
  },
  abbreviate: (_, steps, ahead) => waysOf(steps, ahead).map((way) => (way ? ARROWS[way] : 'ring')),
  caveat: ({ rules }) => (rules === 'free' ? 'These are Free rules, not the game’s.' : ''),
  remedy,
  reviewFields: { repairs: 8 },

  mount(game, advisor) {
    board = new Board(game);
    const drawSettings = mountSettings(game, advisor);
    return () => {
      board?.draw();
      drawSettings();
    };
  },
};

// The sliding puzzle, as the page's shared controls see it.

import { at, next } from '../cells.js';
import { counted } from '../text.js';
import { Board } from './board.js';
import { fromLink, fromRequest, toLink } from './format.js';
import { blankOf, goalName, play, rejoin, sameBoard } from './rules.js';
import { mountSettings } from './settings.js';

/** @import { Move } from '../cells.js' */
/** @import { Game, Puzzle } from '../game.js' */
/** @import { Level } from './rules.js' */
/** @typedef {Game<Level, Move>} SlidingGame */

const EXCHANGE = 'Pick two tiles, or drag one onto another, to exchange them.';

/** @type {Record<string, import('../report.js').Message>} */
const HELP = {
  play: {
    title: 'Slide the tiles into order',
    text: 'Tap any tile in line with the gap, or use the arrow keys.',
  },
  board: { title: 'Arrange the starting board', text: EXCHANGE },
  goal: { title: 'Arrange the goal', text: EXCHANGE },
};

/** The way a tile goes, for each way the blank does. */
const TILE_GOES = { U: 'down', D: 'up', L: 'right', R: 'left' };

/** @type {Puzzle<Level, Move>} */
export const sliding = {
  route: '8puzzle',
  unit: 'move',
  fromRequest,
  stepsIn: () => [],
  fromLink,
  toLink,

  request: ({ level, steps, plan }) => ({
    board: play(level.board, steps),
    goal: goalName(level.goal) === 'last' ? undefined : level.goal,
    // With this, each hint on a board too large to prove brings the end nearer.
    known: plan.length > 0 ? rejoin(steps, plan).join('') : undefined,
  }),
  planOf: (steps, { moves = [] }) => [...steps, ...moves],
  isWon: ({ board, goal }, steps) => sameBoard(play(board, steps), goal),
  help: ({ mode }) => HELP[mode],
  progress: ({ steps }) => counted(steps.length, 'move'),

  describeHint({ level, steps }, move) {
    const board = play(level.board, steps);
    return `Slide ${at(board, next(blankOf(board) ?? [0, 0], move))} ${TILE_GOES[move]}.`;
  },

  remedy(game, { pointer, solvable_goal: goal }) {
    if (pointer?.startsWith('/goal')) game.setMode('goal');
    if (!goal) return {};
    const run = () => game.load({ board: game.level.board, goal });
    return { action: { label: 'Use a goal it can reach', run } };
  },

  mount(game, advisor) {
    const board = new Board(game);
    const drawSettings = mountSettings(game, advisor);
    return () => {
      board.draw();
      drawSettings();
    };
  },
};

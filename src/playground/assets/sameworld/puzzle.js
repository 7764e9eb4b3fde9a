// The Same World, as the page's shared controls see it.

import { straightMoves } from '../cells.js';
import { counted } from '../text.js';
import { Board, brush, paintWith } from './board.js';
import { drawnIn, fromLink, fromRequest, toLink, toRequest } from './format.js';
import { isColorBrush } from './paint.js';
import { colorName } from './picture.js';
import { evenColor, isWon, strokesAllowed } from './rules.js';
import { mountSettings } from './settings.js';
import { stepsOf, strokesOf } from './strokes.js';

/** @import { Game, Puzzle } from '../game.js' */
/** @import { Level } from './rules.js' */
/** @import { Step } from './strokes.js' */
/** @typedef {Game<Level, Step>} SameWorldGame */

const WAYS = { U: 'up', D: 'down', L: 'left', R: 'right' };

function brushHelp() {
  if (isColorBrush(brush()))
    return 'Tap cells, or drag across them. The arrow keys and Enter work too.';
  if (['swaps', 'links'].includes(brush())) return 'Pick two cells to pair them.';
  if (brush() === 'erase') return 'Tap a cell to make it a plain one.';
  return 'Tap a cell to mark it, and again to take the mark off.';
}

/** @param {SameWorldGame} game */
function playHelp({ level, steps }) {
  const color = evenColor(level, strokesOf(steps));
  const title = `Make every cell ${level.color ? colorName(level.color) : 'one colour'}`;
  if (level.starts.length === 0) return { title, text: 'The level needs a start. Paint one.' };
  if (color !== 0 && level.color !== -color) {
    const strokes = counted(strokesAllowed(level), 'stroke');
    return { title: 'Not quite', text: `The game's rules need ${strokes} of two cells or more.` };
  }
  return { title, text: 'Drag from a ring, or press Enter on one and use the arrow keys.' };
}

/** @type {Puzzle<Level, Step>} */
export const sameWorld = {
  route: 'sameworld',
  unit: 'cell',
  fromRequest,
  stepsIn: (request) => stepsOf(drawnIn(request)),
  fromLink,
  toLink,

  request: ({ level, steps }) => ({
    ...toRequest(level),
    drawn: steps.length > 0 ? strokesOf(steps) : undefined,
  }),
  planOf: (_, { paths = [] }) => stepsOf(paths.map((path) => path.cells)),
  isWon: (level, steps) => isWon(level, strokesOf(steps)),
  help: (game) => (game.playing ? playHelp(game) : { title: 'Paint the level', text: brushHelp() }),

  progress: ({ level, steps }) =>
    `${strokesOf(steps).length} of ${counted(strokesAllowed(level), 'stroke')} · ` +
    counted(steps.length, 'cell'),

  describeHint({ steps }, { cell, begins }) {
    if (begins) return `Begin a stroke on the marked ring, at [${cell.join(', ')}].`;
    return `Extend the stroke one cell ${WAYS[straightMoves(steps[steps.length - 1].cell, cell)[0]]}.`;
  },

  remedy(game, { status, keep }) {
    if (game.level.starts.length === 0) {
      const run = () => paintWith(game, 'starts');
      return { action: { label: 'Paint a start', run } };
    }
    if (keep === undefined || keep >= game.steps.length) return {};
    const label = `Take back ${counted(game.steps.length - keep, 'cell')}`;
    const action = { label, run: () => game.move(game.steps.slice(0, keep)) };
    return status === 'unsolvable' ? { title: 'No win from here', action } : { action };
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

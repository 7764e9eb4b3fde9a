// The sliding puzzle's cards: size and shuffle, the goal, and what a move is.

import { keyOf } from '../view/brushes.js';
import { byId, control, onSubmit, sizeFields, valuesIn } from '../view/dom.js';
import { TOOLS } from './edit.js';
import { GOALS, goalName } from './goals.js';
import { Picture } from './picture.js';

/** @import { Advisor } from '../advice/advisor.js' */
/** @import { SlidingGame } from './puzzle.js' */
/** @import { Level, Tile } from './rules.js' */

/**
 * @param {SlidingGame} game
 * @param {Advisor} advisor
 * @returns {() => void} redraws the cards
 */
export function mountSettings(game, advisor) {
  const recipe = byId('8puzzle-recipe', HTMLFormElement);
  const options = byId('8puzzle-options', HTMLFormElement);
  const goalMenu = byId('8puzzle-goal', HTMLSelectElement);
  const preview = new Picture(byId('8puzzle-preview', HTMLCanvasElement));
  const showSize = sizeFields(recipe);
  goalMenu.prepend(...Object.entries(GOALS).map(([name, { label }]) => new Option(label, name)));
  byId('8puzzle-rules', HTMLElement).append(...keyOf(TOOLS));

  onSubmit(recipe, () => shuffle(game, advisor, valuesIn(recipe)));
  goalMenu.addEventListener('change', () => {
    const { level } = game;
    const goal = GOALS[goalMenu.value].make(level.board.length, level.board[0].length);
    const tilesOf = (/** @type {Tile[][]} */ board) => `${board.length} ${board.flat().sort()}`;
    if (tilesOf(goal) === tilesOf(level.board)) return game.edit({ ...level, goal });
    // This goal is of other tiles, so it needs a board of its own.
    advisor.generate(game, recipeFor({ ...level, goal }));
    goalMenu.value = goalName(level.goal) ?? 'own';
  });
  byId('8puzzle-metric', HTMLElement).addEventListener('change', () =>
    game.edit({ ...game.level, metric: control(options, 'metric').value }),
  );

  /** @type {Level | undefined} */
  let shown;
  return () => {
    if (game.level === shown) return;
    shown = game.level;
    showSize(shown.board);
    goalMenu.value = goalName(shown.goal) ?? 'own';
    control(options, 'metric').value = shown.metric;
    preview.draw(shown.goal, [], shown.goal);
  };
}

/**
 * The goal and the metric, where they are not the service's defaults.
 * @param {Level} level
 */
export const variantOf = ({ goal, metric }) => ({
  goal: goalName(goal) === 'last' ? undefined : goal,
  metric: metric === 'multi' ? metric : undefined,
});

/** @type {(level: Level) => Record<string, unknown>} */
const recipeFor = (level) => ({
  rows: level.goal.length,
  cols: level.goal[0].length,
  ...variantOf(level),
});

/**
 * Carries the goal over to the size that was typed, or says that it cannot.
 * @param {SlidingGame} game
 * @param {Advisor} advisor
 * @param {Record<string, number>} fields
 */
function shuffle(game, advisor, { rows, cols, length }) {
  const { level } = game;
  const name = goalName(level.goal);
  const wanted = name ? GOALS[name].make(rows, cols) : level.goal;
  const fits = wanted.length === rows && wanted[0].length === cols;
  const goal = fits ? wanted : GOALS.last.make(rows, cols);
  const size = `${wanted.length}×${wanted[0].length}`;
  const remark = `${name ? 'The picture' : 'Your goal'} is ${size}, so this has the usual one. Undo brings it back.`;
  advisor.generate(game, { ...recipeFor({ ...level, goal }), length }, fits ? '' : remark);
}

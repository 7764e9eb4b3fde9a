// The sliding puzzle's cards: size and shuffle, and the goal.

import { byId, control, numbersIn, onSubmit } from '../dom.js';
import { Picture } from './picture.js';
import { goalName, GOALS } from './rules.js';

/**
 * @param {import('./puzzle.js').SlidingGame} game
 * @param {import('../advisor.js').Advisor} advisor
 * @returns {() => void} redraws the cards
 */
export function mountSettings(game, advisor) {
  const recipe = byId('8puzzle-recipe', HTMLFormElement);
  const goalMenu = byId('8puzzle-goal', HTMLSelectElement);
  const preview = new Picture(byId('8puzzle-preview', SVGSVGElement));

  onSubmit(recipe, () => {
    const fields = numbersIn(recipe);
    advisor.generate(game, { ...fields, goal: goalFor(game.level.goal, fields.rows, fields.cols) });
  });
  goalMenu.addEventListener('change', () => {
    const { board } = game.level;
    game.edit({ board, goal: GOALS[goalMenu.value](board.length, board[0].length) });
    advisor.check(game);
  });

  /** @type {import('./rules.js').Level | undefined} */
  let shown;
  return () => {
    if (game.level === shown) return;
    shown = game.level;
    control(recipe, 'rows').value = `${shown.board.length}`;
    control(recipe, 'cols').value = `${shown.board[0].length}`;
    goalMenu.value = goalName(shown.goal) ?? 'own';
    preview.draw(shown.goal, shown.goal);
  };
}

/**
 * The goal carried over to a new size; nothing where that is the service's default.
 * @param {number[][]} goal
 * @param {number} rows
 * @param {number} cols
 */
function goalFor(goal, rows, cols) {
  const name = goalName(goal);
  if (name) return name === 'last' ? undefined : GOALS[name](rows, cols);
  return goal.length === rows && goal[0].length === cols ? goal : undefined;
}

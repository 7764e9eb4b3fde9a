// The Same World's cards: a new level, the level's options, and the key to its cells.

import { byId, control, numbersIn, onSubmit } from '../dom.js';
import { paintWith } from './board.js';
import { blankLevel } from './paint.js';
import { CELL_KINDS, PAIR_KINDS } from './rules.js';

/**
 * @param {import('./puzzle.js').SameWorldGame} game
 * @param {import('../advisor.js').Advisor} advisor
 * @returns {() => void} redraws the cards
 */
export function mountSettings(game, advisor) {
  const recipe = byId('sameworld-recipe', HTMLFormElement);
  const options = byId('sameworld-options', HTMLFormElement);

  onSubmit(recipe, () => advisor.generate(game, numbersIn(recipe)));
  byId('sameworld-blank', HTMLButtonElement).addEventListener('click', () => {
    if (!recipe.reportValidity()) return;
    const { rows, cols } = numbersIn(recipe);
    game.edit(blankLevel(rows, cols));
    paintWith(game, 'black');
    scrollTo({ top: 0 });
  });
  options.addEventListener('change', () => {
    const { strokes = 0, color = 0 } = numbersIn(options);
    game.edit({ ...game.level, rules: control(options, 'rules').value, strokes, color });
  });

  /** @type {import('./rules.js').Level | undefined} */
  let shown;
  return () => {
    const { level, playing } = game;
    for (const kind of [...CELL_KINDS, ...PAIR_KINDS])
      byId(`key-${kind}`, HTMLElement).hidden = playing && level[kind].length === 0;
    if (level === shown) return;
    shown = level;
    control(recipe, 'rows').value = `${level.board.length}`;
    control(recipe, 'cols').value = `${level.board[0].length}`;
    const counts = level.starts.map((_, i) => new Option(`${i + 1}`));
    byId('sameworld-strokes', HTMLElement).replaceChildren(new Option('All', '0'), ...counts);
    for (const name of /** @type {const} */ (['rules', 'strokes', 'color']))
      control(options, name).value = `${level[name]}`;
  };
}

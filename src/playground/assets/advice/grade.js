// The grade of a finished game, from the service's `par` and `remaining`.

import { counted, numeral, sentences } from '../text.js';
import { solved } from './messages.js';

/** @import { Reply } from '../service/api.js' */
/** @import { Game } from '../state/game.js' */
/** @import { Message, Tick } from '../view/report.js' */

/**
 * A step is a detour if the best total that can still be reached rose with it.
 * @param {number | null} par
 * @param {(number | null)[]} remaining
 * @returns {Tick[]}
 */
function ticksOf(par, remaining) {
  return remaining.map((left, i) => {
    const before = i === 0 ? par : remaining[i - 1];
    if (before === null || left === null) return 'unknown';
    return left < before ? 'best' : 'detour';
  });
}

/**
 * @param {Game<any>} game is won
 * @param {Reply} reply
 * @param {() => void} watchShortest
 * @returns {Message}
 */
export function graded(game, { par, optimal, remaining = [] }, watchShortest) {
  const { steps, puzzle } = game;
  const { title } = solved(game);
  if (!optimal || typeof par !== 'number')
    return { tone: 'good', title, text: 'The shortest length could not be proven in time.' };
  if (par === steps.length)
    return {
      tone: 'good',
      title,
      badge: 'Perfect',
      text: 'Proven shortest: nobody can do better.',
    };

  const ticks = ticksOf(par, remaining);
  const first = ticks.indexOf('detour');
  const which = ticks.slice(0, first).includes('unknown') ? 'A' : 'The first';
  const retry = { label: 'Retry from there', run: () => game.move(steps.slice(0, first)) };
  return {
    tone: 'good',
    title,
    badge: `${numeral(steps.length - par)} over par`,
    text: sentences(
      `It can be done in ${counted(par, puzzle.unit)}.`,
      first >= 0 && `${which} detour was ${puzzle.unit} ${numeral(first + 1)}.`,
    ),
    ticks,
    actions: [...(first >= 0 ? [retry] : []), { label: 'Watch the best', run: watchShortest }],
  };
}

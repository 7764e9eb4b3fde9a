// Turns pasted text and shared URLs into puzzles. The page parses no board: it sends the text to
// the service's `check`, and takes what that says it `read`.

import { prepare } from './api.js';
import { queryOf, readLink } from './link.js';

/** @import { Game } from '../state/game.js' */
/** @import { Call, Reply } from './api.js' */

/** @typedef {(call: Call) => Promise<Reply | undefined>} Ask */
/** @typedef {{game: Game<any>, reply: Reply}} Reading */

/**
 * Whether there is a puzzle to show: a valid one, or one that its editor can finish.
 * @type {(reading: Reading) => boolean}
 */
export const isShowable = ({ game, reply: { status, read } }) =>
  !!read && (status === 'won' || status === 'not_won' || game.puzzle.isUnfinished(read));

/**
 * @param {Ask} ask
 * @param {Game<any>[]} games the one on the screen first
 * @param {string} hash
 * @returns {Promise<Reading | undefined>} nothing if the call was dropped
 */
export async function readShared(ask, games, hash) {
  const { route, fields } = readLink(hash);
  const game = games.find(({ puzzle }) => puzzle.route === route);
  if (!game) return { game: games[0], reply: refusal('It names no puzzle.') };
  // The service passes over a parameter that it does not know, as the stump of a cut link is.
  const known = [...Object.keys(game.puzzle.toLink(game.level)), 'rows', 'cols'];
  const stump = [...fields].find(([name, value]) => !known.includes(name) || value === '');
  if (stump) return { game, reply: refusal(`“${stump[0].slice(0, 40)}” is not a whole field.`) };
  const call = prepare(`${route}/check`, '', queryOf(fields));
  const reply = await ask(call);
  return reply && { game, reply };
}

/**
 * Tries the text as each puzzle in turn.
 * @param {Ask} ask
 * @param {Game<any>[]} games the one on the screen first
 * @param {string} text
 * @returns {Promise<Reading | undefined>} the one that got furthest; nothing if a call was dropped
 */
export async function readPasted(ask, games, text) {
  const hash = /^\s*https?:\/\/[^\s#]+(#\S+)\s*$/.exec(text)?.[1];
  if (hash) return readShared(ask, games, hash);
  /** @type {Reading[]} */
  const refusals = [];
  for (const game of games) {
    const call = prepare(`${game.puzzle.route}/check`, text);
    const reply = await ask(call);
    if (!reply) return undefined;
    if (reply.status !== 400 || isShowable({ game, reply })) return { game, reply };
    refusals.push({ game, reply });
  }
  return refusals.sort((a, b) => headway(b.reply) - headway(a.reply))[0];
}

/**
 * How much of the text a refusal understood.
 * @type {(problem: Reply) => number}
 */
const headway = ({ code, read }) => {
  if (read) return 2;
  return code === 'unknown_field' || code === 'malformed' ? 0 : 1;
};

/** @type {(detail: string) => Reply} */
const refusal = (detail) => ({ status: 400, detail });

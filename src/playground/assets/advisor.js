// Asks the service about a game, and turns each reply into marks, a message or a playback.
// One call is in flight at most, and any move cancels it, so no reply meets a position it was not
// asked about.

import { prepare, send } from './api.js';
import { counted } from './text.js';

/** @import { Reply } from './api.js' */
/** @import { Game } from './game.js' */
/** @import { Inspector } from './inspector.js' */
/** @import { Player } from './player.js' */
/** @import { Message, Report } from './report.js' */
/** @typedef {Game<any, any>} AnyGame */

// Long enough to be told what is wrong with a puzzle, without searching it in earnest.
const CHECK_TIMEOUT_MS = '50';

export class Advisor {
  #pending = new AbortController();

  /**
   * @param {Report} report
   * @param {Player} player
   * @param {Inspector} inspector
   */
  constructor(report, player, inspector) {
    this.report = report;
    this.player = player;
    this.inspector = inspector;
  }

  cancel() {
    this.#pending.abort();
    this.player.close();
  }

  /** @param {AnyGame} game */
  async hint(game) {
    const verdict = await this.#findPlan(game);
    const hint = game.plan[game.steps.length];
    if (!verdict || hint === undefined) return;
    game.mark({ hint });
    this.report.show({ ...verdict, text: game.puzzle.describeHint(game, hint) });
  }

  /** @param {AnyGame} game */
  async solve(game) {
    const verdict = await this.#findPlan(game);
    if (!verdict) return;
    this.report.show(verdict);
    const done = game.steps.length;
    this.player.open(game.plan.length - done, (step) => game.follow(done + step));
  }

  /**
   * @param {AnyGame} game
   * @param {object} recipe
   */
  async generate(game, recipe) {
    const route = `${game.puzzle.route}/generate`;
    const call = prepare(route, recipe, this.inspector.timeoutMs);
    const reply = await this.#ask(call, 'Making a puzzle…');
    if (!reply) return;
    if (reply.puzzle) {
      game.load(game.puzzle.fromRequest(reply.puzzle));
      if (reply.optimal) game.shortest = reply.length;
      const least = reply.optimal ? '' : `${reply.lower_bound?.toLocaleString('en')} to `;
      const title = `A new puzzle: ${least}${counted(reply.length, game.puzzle.unit)}`;
      this.report.show({
        ...game.puzzle.help(game),
        title,
        ...(reply.optimal && proofBadge(reply)),
      });
    } else if (reply.status === 'timeout') {
      const text = 'Allow more time under Request, or ask for an easier puzzle.';
      this.report.show({ tone: 'warn', title: 'No puzzle in time', text });
    } else {
      this.report.show(failure(reply));
    }
    this.inspector.show(call, reply);
  }

  /**
   * Speaks up only if the service refuses the puzzle or proves it unsolvable.
   * @param {AnyGame} game
   */
  async check(game) {
    const call = prepare(game.puzzle.route, game.puzzle.request(game), CHECK_TIMEOUT_MS);
    const reply = await this.#send(call);
    if (reply?.status === 400 || reply?.status === 'unsolvable') this.#explain(game, reply);
  }

  /**
   * Gives the game a plan from where it stands, or explains why there is none.
   * @param {AnyGame} game
   * @returns {Promise<Message | undefined>} what is known of the plan
   */
  async #findPlan(game) {
    game.setMode('play');
    if (game.won) return undefined;
    const call = prepare(game.puzzle.route, game.puzzle.request(game), this.inspector.timeoutMs);
    const reply = await this.#ask(call, 'Searching…');
    if (!reply) return undefined;
    this.inspector.show(call, reply);
    if (reply.status !== 'solved') {
      this.#explain(game, reply);
      return undefined;
    }
    game.plan = game.puzzle.planOf(game.steps, reply);
    if (reply.optimal && game.steps.length === 0) game.shortest = reply.length;
    return success(game, reply);
  }

  /**
   * @param {AnyGame} game
   * @param {Reply} reply
   */
  #explain(game, reply) {
    const remedy = game.puzzle.remedy(game, reply);
    game.mark({ fault: reply.cell, keep: reply.keep });
    this.report.show({ ...failure(reply), ...remedy });
  }

  /**
   * @param {import('./api.js').Call} call
   * @param {string} title shown meanwhile
   */
  #ask(call, title) {
    this.report.show({ tone: 'busy', title, text: '' });
    this.inspector.show(call);
    return this.#send(call);
  }

  /**
   * @param {import('./api.js').Call} call
   * @returns {Promise<Reply | undefined>} nothing if the call was cancelled
   */
  async #send(call) {
    this.cancel();
    const { signal } = (this.#pending = new AbortController());
    const reply = await send(call, signal);
    return signal.aborted ? undefined : reply;
  }
}

/** @type {(reply: Reply) => Pick<Message, 'tone' | 'badge'>} */
const proofBadge = ({ optimal }) =>
  optimal
    ? { tone: 'good', badge: 'Proven shortest' }
    : { tone: 'warn', badge: 'Not proven shortest' };

/**
 * @param {AnyGame} game
 * @param {Reply} reply
 * @returns {Message}
 */
function success({ plan, steps, puzzle }, reply) {
  const left = plan.length - steps.length;
  const least = left - (reply.length - (reply.lower_bound ?? 0));
  const text = reply.optimal
    ? 'No shorter answer exists.'
    : `The best found in the time allowed. Any answer takes at least ${counted(least, puzzle.unit)}.`;
  return {
    ...proofBadge(reply),
    title: `${counted(left, puzzle.unit)} ${steps.length > 0 ? 'from here' : 'to win'}`,
    text: [text, reply.warning].join(' ').trim(),
  };
}

/**
 * @param {Reply} reply
 * @returns {Message}
 */
function failure(reply) {
  if (reply.status === 'unsolvable')
    return { tone: 'bad', title: 'Unsolvable', badge: 'Proven', text: reply.reason ?? '' };
  if (reply.status === 'timeout') {
    const advice = reply.limit === 'time' ? 'Allow more time under Request.' : 'Try again later.';
    const text = `The search found neither an answer nor a proof that there is none. ${advice}`;
    return { tone: 'warn', title: `Stopped by the ${reply.limit} limit`, text };
  }
  const title = reply.status === 400 ? 'The service refused this' : `${reply.title}`;
  return { tone: 'bad', title, text: reply.detail ?? '' };
}

// Asks the service about a game, and turns each reply into answers in hand, marks and a message.
// Any change to the game drops the call in flight, so no reply meets a board it was not asked about.

import { prepare } from '../service/api.js';
import { counted, numeral, sentences } from '../text.js';
import { graded } from './grade.js';
import { failure, isPassing, nextStep, proofBadge, solved } from './messages.js';

/** @import { Reply, Request } from '../service/api.js' */
/** @import { Client } from '../service/client.js' */
/** @import { Inspector } from '../view/inspector.js' */
/** @import { Player } from '../view/player.js' */
/** @import { Action, Message } from '../view/report.js' */
/** @typedef {import('../state/game.js').Game<any>} Game */

export class Advisor {
  #client;
  #player;
  #inspector;

  /**
   * @param {Client} client
   * @param {Player} player
   * @param {Inspector} inspector
   */
  constructor(client, player, inspector) {
    this.#client = client;
    this.#player = player;
    this.#inspector = inspector;
  }

  /**
   * A player who is following an answer needs no search.
   * @param {Game} game
   */
  async hint(game) {
    game.resume();
    if (game.won) return;
    const show = (/** @type {Partial<Message>} */ { text } = {}) => {
      const { rest = [] } = game.outlook;
      const message = nextStep(game, rest);
      game.tell({ ...message, text: sentences(message.text, text) }, { hint: rest[0] });
    };
    const { rest, proven, followed } = game.outlook;
    if (rest) show();
    if (!rest || !(proven || followed === game.steps.length))
      await this.#search(game, show, () => this.hint(game));
  }

  /** @param {Game} game */
  async solve(game) {
    if (game.editing) game.resume();
    if (game.won) return;
    const show = (/** @type {Partial<Message>} */ remark = {}) => this.#player.show(game, remark);
    const { rest, proven } = game.outlook;
    if (proven) this.#client.drop();
    if (rest) show();
    if (!proven) await this.#search(game, show, () => this.solve(game));
  }

  /**
   * The page chooses the seed, so that the curl line makes the same puzzle.
   * @param {Game} game
   * @param {Request} recipe
   * @param {string} remark
   */
  async generate(game, recipe, remark = '') {
    const { puzzle } = game;
    const request = { ...recipe, seed: crypto.getRandomValues(new Uint32Array(1))[0] };
    const reply = await this.#ask(game, '/generate', request, 'Making a puzzle…');
    if (!reply) return;
    if (!reply.puzzle) {
      const text = 'No puzzle was found for this recipe. Allow more time, or ask for less.';
      const actions = this.#again(reply, () => this.generate(game, recipe, remark));
      return game.tell({ ...failure(reply), ...(reply.status === 'timeout' && { text }), actions });
    }
    const level = puzzle.fromRead(reply.puzzle);
    game.load(level);

    game.hold(puzzle.answerIn(level, [], reply));
    const { length = 0, lower_bound: bound = 0, optimal: proven } = reply;
    const least = proven ? '' : `${numeral(bound)} to `;
    game.tell({
      ...(proven && proofBadge(true)),
      title: `New puzzle: ${least}${counted(length, puzzle.unit)}`,
      text: remark || puzzle.help(game).text,
    });
  }

  /**
   * Speaks up only if the puzzle is refused or proven unsolvable. A first answer ends the search.
   * @param {Game} game
   */
  async probe(game) {
    // Whatever changed the game may be about to give it an answer, or to ask for one.
    const { id } = game;
    await Promise.resolve();
    if (game.id !== id || this.#client.busy || game.outlook.rest) return;
    const call = this.#call(game, '', game.puzzle.solveRequest(game.level, []));
    const reply = await this.#client.ask(call, { onProgress: () => this.#client.drop() });
    if (reply?.status !== 400 && reply?.status !== 'unsolvable') return;
    this.#explain(game, reply, [], game.message?.tone === 'warn' ? game.message.text : '');
  }

  /** @param {Game} game is won */
  async grade(game) {
    const request = { ...game.puzzle.checkRequest(game.level, game.steps), grade: true };
    const reply = await this.#ask(game, '/check', request, `${solved(game).title}. Grading…`);
    if (!reply) return;
    const watchShortest = () => {
      game.restart();
      this.solve(game);
    };
    if (reply.status === 'won') return game.tell(graded(game, reply, watchShortest));
    const actions = this.#again(reply, () => this.grade(game));
    game.tell({ ...solved(game), text: `No grade. ${failure(reply).title}.`, actions });
  }

  /**
   * Says whether the puzzle has one shortest answer, or how it could be given any.
   * @param {Game} game
   */
  async review(game) {
    const { puzzle, level } = game;
    const request = { ...puzzle.solveRequest(level, []), answers: 2, ...puzzle.reviewFields };
    const reply = await this.#ask(game, '', request, 'Looking for every shortest answer…');
    if (!reply) return;
    const again = () => this.review(game);
    if (reply.status !== 'solved') return this.#explain(game, reply, this.#again(reply, again));
    game.hold(puzzle.answerIn(level, [], reply));
    const { answers = [], complete, length = 0 } = reply;
    const size = counted(length, puzzle.unit);
    const actions = answers.map((answer, i) => ({
      label: answers.length > 1 ? `Watch answer ${i + 1}` : 'Watch it',
      run: () => {
        game.resume();
        this.#player.show(game, {}, puzzle.answerIn(level, [], answer).steps);
      },
    }));
    if (length === 0) game.tell(solved(game));
    else if (answers.length > 1)
      game.tell({
        tone: 'warn',
        title: 'Not unique',
        text: `Two or more win in ${size}.`,
        actions,
      });
    else if (complete) {
      const text = `Exactly one answer wins in ${size}, and none in fewer.`;
      game.tell({ tone: 'good', title: 'Unique', badge: 'Proven', text, actions });
    } else {
      const text = `One answer wins in ${size}. The time ran out before others were ruled out.`;
      game.tell({ tone: 'warn', title: 'Not settled', text, actions: this.#longer(again) });
    }
  }

  /**
   * Looks for a better answer than the one in hand.
   * @param {Game} game
   * @param {(remark?: Partial<Message>) => void} show is called whenever there is one to show
   * @param {() => void} again
   */
  async #search(game, show, again) {
    const { puzzle, level, steps } = game;
    const take = (/** @type {Reply} */ reply) => {
      if (reply.status === 'solved') game.hold(puzzle.answerIn(level, steps, reply));
      return !!game.outlook.rest;
    };
    const call = this.#call(game, '', puzzle.solveRequest(level, steps, game.outlook.rest));
    const reply = await this.#client.ask(call, {
      onSlow: () => (game.outlook.rest ? show() : game.tell(waiting('Searching…'))),
      onProgress: (progress) => take(progress) && show(),
    });
    if (!reply) return;
    if (!take(reply)) this.#explain(game, reply, this.#again(reply, again));
    else if (reply.status === 'solved' || reply.status === 'cancelled')
      show({ actions: game.outlook.proven ? [] : this.#longer(again) });
    else show({ text: `${failure(reply).title}.`, actions: this.#again(reply, again) });
  }

  /**
   * @param {Game} game
   * @param {Reply} reply
   * @param {Action[]} retries
   * @param {string} warning
   */
  #explain(game, reply, retries, warning = '') {
    const { marks, actions = [], ...remedy } = game.puzzle.remedy(game, reply, this);
    const message = { ...failure(reply), ...remedy, actions: [...actions, ...retries] };
    game.tell(
      { ...message, text: sentences(warning, message.text) },
      { fault: reply.cell, ...marks },
    );
  }

  /**
   * @param {Reply} reply
   * @param {() => void} run
   * @returns {Action[]}
   */
  #again(reply, run) {
    if (reply.limit === 'time') return this.#longer(run);
    return isPassing(reply) ? [{ label: 'Try again', run }] : [];
  }

  /**
   * @param {() => void} again
   * @returns {Action[]} none if the longest time is already allowed
   */
  #longer(again) {
    const option = this.#inspector.longerTime;
    if (!option) return [];
    const run = () => {
      option.selected = true;
      again();
    };
    return [{ label: `Try ${option.text}`, run }];
  }

  /**
   * @param {Game} game
   * @param {string} operation
   * @param {Request} request
   */
  #call(game, operation, request) {
    const query = `timeout_ms=${this.#inspector.timeoutMs}`;
    return prepare(game.puzzle.route + operation, request, query);
  }

  /**
   * @param {Game} game
   * @param {string} operation
   * @param {Request} request
   * @param {string} title is shown meanwhile
   */
  #ask(game, operation, request, title) {
    if (game.mode === 'watch') game.setMode('play');
    const onSlow = () => game.tell(waiting(title));
    return this.#client.ask(this.#call(game, operation, request), { onSlow });
  }
}

/** @type {(title: string) => Message} */
const waiting = (title) => ({ title, text: '' });

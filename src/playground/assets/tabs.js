// Which game is on the screen, and how it got there: by a tab, a link, a paste, Back or Forward.

import { failure, isPassing } from './advice/messages.js';
import { readLink, writeLink } from './service/link.js';
import { isShowable, readPasted, readShared } from './service/reader.js';
import { Game } from './state/game.js';
import { History } from './state/history.js';
import { Versions } from './state/versions.js';
import { sentences } from './text.js';

/** @import { Puzzle } from './puzzle.js' */
/** @import { Client } from './service/client.js' */
/** @import { Ask, Reading } from './service/reader.js' */
/** @import { Change } from './state/game.js' */

export class Tabs {
  /** @type {(change: Change) => void} */
  onChange = () => {};
  /** @type {Promise<Reading | undefined> | undefined} */
  #opening;
  /** @type {Map<string | undefined, Game<any>>} By version, the other game that its paste replaced. */
  #displaced = new Map();
  #versions = new Versions();
  #history = new History(() => this.followAddress());
  #client;

  /**
   * @param {Puzzle<any>[]} puzzles
   * @param {Client} client
   */
  constructor(puzzles, client) {
    this.#client = client;
    this.games = puzzles.map((puzzle) => new Game(puzzle, this.#versions));
    this.game = this.games[0];
    for (const game of this.games) game.onChange = (change) => this.#changed(game, change);
  }

  /** Whether the address holds a puzzle that is still being read. */
  get opening() {
    return !!this.#opening;
  }

  /** The shared URL of the puzzle on the screen. */
  get link() {
    const { puzzle, level } = this.game;
    return new URL(writeLink(puzzle.route, puzzle.toLink(level)), location.href).href;
  }

  /** Shows what the browser's present entry names, or else what its address holds. */
  async followAddress(isFirst = false) {
    const { hash, href } = location;
    const version = this.#versions.find(this.#history.entry?.id);
    const { route, fields } = readLink(hash);
    const game = this.#gameOf(version?.route ?? route);
    const isBare = `${fields}` === '' && (!!game || route === '');
    if (version) return game?.visit(version);
    this.#show(game ?? this.game);
    if (isBare) return this.#history.replace(this.game.id, this.link);
    await this.#openAddress(hash, href, isFirst);
  }

  /**
   * @param {string} hash
   * @param {string} href stays in the address bar as it came, whatever it turns out to hold
   * @param {boolean} isFirst nothing was shown before it, so there is nothing to undo
   */
  async #openAddress(hash, href, isFirst) {
    const opening = (this.#opening = readShared(this.#ask, this.#inOrder, hash));
    this.onChange('view');
    const reading = await opening;
    if (this.#opening !== opening) return;
    this.#opening = undefined;
    if (!reading) return this.onChange('view');
    if (!isShowable(reading)) {
      const advice = 'It may have been cut short. The board shown is not the link’s.';
      return this.#refuse(reading, 'This link cannot be opened', advice, () =>
        this.followAddress(),
      );
    }
    const { game } = reading;
    const origin = isFirst ? { parent: undefined } : {};
    this.#accept(reading, (level, more) => game.visit(game.draft(level, { ...more, ...origin })));
    this.#history.replace(game.id, href);
  }

  /** @param {string} hash of a tab or an example */
  async open(hash) {
    const { route, fields } = readLink(hash);
    const game = this.#gameOf(route);
    if (`${fields}` !== '')
      this.#load(await readShared(this.#ask, this.#inOrder, hash), () => this.open(hash));
    else if (game && game !== this.game) {
      this.#show(game);
      this.#history.push(game.id, this.link);
    }
  }

  /** @param {string} text */
  async paste(text) {
    this.#load(await readPasted(this.#ask, this.#inOrder, text), () => this.paste(text));
  }

  /** @param {string} route */
  #gameOf(route) {
    return this.games.find(({ puzzle }) => puzzle.route === route);
  }

  get #inOrder() {
    return [this.game, ...this.games.filter((game) => game !== this.game)];
  }

  /** @type {Ask} */
  #ask = (call) => {
    if (this.game.mode === 'watch') this.game.setMode('play');
    return this.#client.ask(call, {
      onSlow: () => this.game.tell({ title: 'Reading…', text: '' }),
    });
  };

  /** @param {Game<any>} game */
  #show(game) {
    if (this.game.mode === 'watch') this.game.setMode('play');
    this.#changed(game, 'visit');
    game.tell(undefined);
  }

  /**
   * @param {Reading | undefined} reading
   * @param {() => void} again
   */
  #load(reading, again) {
    if (!reading) return;
    if (!isShowable(reading))
      this.#refuse(reading, 'That is not a puzzle, so nothing changed', '', again);
    else this.#accept(reading, (level, more) => reading.game.load(level, more));
  }

  /**
   * @param {Reading} reading
   * @param {Game<any>['load']} load
   */
  #accept({ game, reply: { read, warning } }, load) {
    const level = game.puzzle.fromRead(read);
    load(level, { steps: game.puzzle.stepsIn(read) });
    if (warning) game.tell({ tone: 'warn', title: 'Is this what you meant?', text: warning });
  }

  /**
   * @param {Reading} reading
   * @param {string} title
   * @param {string} advice
   * @param {() => void} run tries again
   */
  #refuse({ reply }, title, advice, run) {
    const message = failure(reply);
    const counting = reply.cell && 'Rows and columns count from 0 here.';
    if (isPassing(reply) || reply.status === 'cancelled')
      this.game.tell({ ...message, actions: [{ label: 'Try again', run }] });
    else this.game.tell({ ...message, title, text: sentences(message.text, counting, advice) });
  }

  /**
   * @param {Game<any>} game
   * @param {Change} change
   */
  #changed(game, change) {
    if (change === 'edit' && game !== this.game) this.#displaced.set(game.id, this.game);
    if (change === 'edit' || change === 'visit') this.game = game;
    if (game !== this.game) return;
    if (change === 'retreat') this.game = this.#displaced.get(this.#history.entry?.id) ?? game;
    if (change !== 'view' && change !== 'settle') {
      this.#client.drop();
      this.#opening = undefined;
    }
    if (change === 'edit') this.#history.push(game.id, this.link);
    if (change === 'settle') this.#history.replace(game.id, this.link);
    if (change === 'retreat') this.#history.retreat(this.game.id, this.link);
    this.onChange(change);
  }
}

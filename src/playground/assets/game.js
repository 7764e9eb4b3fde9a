// The state of one puzzle on the page, and what a puzzle must supply to be played there.
//
// A position is a level and a flat list of steps. Undo, hints and playback are then the same for
// every puzzle: they shorten the list, or lengthen it along an answer.

/** @import { Advisor } from './advisor.js' */
/** @import { Reply } from './api.js' */
/** @import { Cell } from './cells.js' */
/** @import { Message } from './report.js' */

/**
 * @template Level, Step
 * @typedef {object} Puzzle
 * @property {string} route the solve route, which also names the puzzle in a shared URL
 * @property {string} unit what one step is called
 * @property {(request: Record<string, unknown>) => Level} fromRequest throws Unreadable
 * @property {(request: Record<string, unknown>) => Step[]} stepsIn those that a request says were
 *   played; throws Unreadable
 * @property {(fields: URLSearchParams) => Level} fromLink throws Unreadable
 * @property {(level: Level) => Record<string, string>} toLink
 * @property {(game: Game<Level, Step>) => object} request asks for a win from the position
 * @property {(steps: Step[], answer: Reply) => Step[]} planOf the steps so far, then the answer's
 * @property {(level: Level, steps: Step[]) => boolean} isWon
 * @property {(game: Game<Level, Step>) => Message} help what to do in the present mode
 * @property {(game: Game<Level, Step>) => string} progress
 * @property {(game: Game<Level, Step>, step: Step) => string} describeHint
 * @property {(game: Game<Level, Step>, reply: Reply) => Partial<Message>} remedy a way out of a
 *   reply that holds no win
 * @property {(game: Game<Level, Step>, advisor: Advisor) => () => void} mount connects the board
 *   and its settings, and returns the function that redraws them
 */

/**
 * `level`: the puzzle itself changed. `move`: the player did something that outdates the last
 * reply. `view`: only what is shown changed.
 * @typedef {'level' | 'move' | 'view'} Change
 */

/** @template Level, Step */
export class Game {
  /** @type {Step[]} */
  steps = [];
  /** @type {Step[]} The latest winning steps the service gave for this level, from its start. */
  plan = [];
  /** The level's proven shortest length, or 0 until that is known. */
  shortest = 0;
  /** "play", or the name of one of the puzzle's editors. */
  mode = 'play';
  /** @type {{hint?: Step, fault?: Cell, keep?: number}} What the last reply points at. */
  marks = {};
  /** @type {(change: Change) => void} */
  onChange = () => {};
  /** @type {Level[]} */
  #earlierLevels = [];

  /**
   * @param {Puzzle<Level, Step>} puzzle
   * @param {Level} level
   */
  constructor(puzzle, level) {
    this.puzzle = puzzle;
    this.level = level;
  }

  get playing() {
    return this.mode === 'play';
  }

  get won() {
    return this.playing && this.puzzle.isWon(this.level, this.steps);
  }

  get canRestart() {
    return this.playing && this.steps.length > 0;
  }

  get canUndo() {
    return this.playing ? this.canRestart : this.#earlierLevels.length > 0;
  }

  /** @param {Level} level replaces the present one, unless it is the same */
  edit(level) {
    if (JSON.stringify(level) === JSON.stringify(this.level)) return;
    this.#earlierLevels.push(this.level);
    this.#begin(level);
  }

  /**
   * @param {Level} level is ready to play
   * @param {Step[]} steps
   */
  load(level, steps = []) {
    this.mode = 'play';
    this.#earlierLevels.push(this.level);
    this.#begin(level, steps);
  }

  /** @param {Step[]} steps */
  move(steps) {
    this.steps = steps;
    this.#changed('move');
  }

  /** @param {string} mode */
  setMode(mode) {
    this.mode = mode;
    this.#changed('move');
  }

  /** Takes back a step in play, and an edit in an editor. */
  undo() {
    if (!this.canUndo) return;
    if (this.playing) this.move(this.steps.slice(0, -1));
    else this.#begin(this.#earlierLevels.pop() ?? this.level);
  }

  restart() {
    if (this.canRestart) this.move([]);
  }

  /** @param {number} count how many of the plan's steps to show */
  follow(count) {
    this.steps = this.plan.slice(0, count);
    this.onChange('view');
  }

  /** @param {Game<Level, Step>['marks']} marks are shown until the next move */
  mark(marks) {
    this.marks = { ...this.marks, ...marks };
    this.onChange('view');
  }

  /**
   * @param {Level} level
   * @param {Step[]} steps
   */
  #begin(level, steps = []) {
    this.level = level;
    this.steps = steps;
    this.plan = [];
    this.shortest = 0;
    this.#changed('level');
  }

  /** @param {Change} change */
  #changed(change) {
    this.marks = {};
    this.onChange(change);
  }
}

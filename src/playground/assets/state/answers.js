// The answers in hand for one level, and the best that they offer from any position.
//
// The next step always comes from the shortest rest that any of them gives. Taking it shortens that
// rest by one, so hints cannot go round in a circle, whatever the service says later.

/** @import { Puzzle, Step } from '../puzzle.js' */

/**
 * @typedef {object} Answer
 * @property {Step[]} steps win the level from its start
 * @property {number} played how many of them were already played when it was asked for
 * @property {number} bound the fewest steps that can win from there, as proven
 */

/**
 * @typedef {object} Outlook
 * @property {Step[] | undefined} rest the shortest known win from the position
 * @property {number} bound no win from the position is shorter
 * @property {boolean} proven `rest` is shortest
 * @property {number} followed how many of the position's steps begin an answer
 */

const MOST_KEPT = 8;

/**
 * How many steps the two begin with in common.
 * @param {Step[]} a
 * @param {Step[]} b
 */
export function sharedLength(a, b) {
  let count = 0;
  while (count < a.length && a[count] === b[count]) count++;
  return count;
}

/**
 * @template Level
 * @param {Puzzle<Level>} puzzle
 * @param {{level: Level, steps: Step[], answers: Answer[]}} position
 * @returns {Outlook}
 */
export function outlookOf(puzzle, { level, steps, answers }) {
  const rests = answers.map((answer) => puzzle.restOf(level, steps, answer));
  // The sort is stable, so of two that are as short the older one stands.
  const [rest] = rests.filter((found) => found !== undefined).sort((a, b) => a.length - b.length);
  const bound = Math.max(0, ...answers.map((answer) => puzzle.boundOf(level, steps, answer)));
  const followed = Math.max(0, ...answers.map((answer) => sharedLength(steps, answer.steps)));
  return { rest, bound, proven: rest?.length === bound, followed };
}

/**
 * One answer is kept a position. The one for the level's start is never dropped.
 * @param {Answer[]} answers
 * @param {Answer} found
 * @returns {Answer[]}
 */
export function withAnswer(answers, found) {
  const held = answers.find(
    ({ steps, played }) => played === found.played && sharedLength(steps, found.steps) >= played,
  );
  if (held) {
    const better = found.steps.length < held.steps.length ? found : held;
    const merged = { ...better, bound: Math.max(held.bound, found.bound) };
    return answers.map((answer) => (answer === held ? merged : answer));
  }
  const dropped = answers.length >= MOST_KEPT && answers.find(({ played }) => played > 0);
  return [...answers.filter((answer) => answer !== dropped), found];
}

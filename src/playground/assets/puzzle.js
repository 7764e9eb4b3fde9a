// What a puzzle supplies to be played on the page. The shared code names no puzzle.
//
// A position is a level and a list of steps. History, hints, playback and grades are then the same
// for every puzzle: they shorten the list, or lengthen it along an answer.

/** @import { Advisor } from './advice/advisor.js' */
/** @import { Reply, Request } from './service/api.js' */
/** @import { Answer } from './state/answers.js' */
/** @import { Game } from './state/game.js' */
/** @import { Message } from './view/report.js' */

/** @typedef {number} Step a move, or a cell of a stroke, in the puzzle's own encoding */

/**
 * @template Level
 * @typedef {object} Puzzle
 * @property {string} route the solve route, which also names the puzzle in a shared URL
 * @property {string} unit what one step is called
 * @property {Level} example is shown first
 *
 * @property {(read: any) => Level} fromRead takes a puzzle in the service's plain JSON form
 * @property {(read: any) => boolean} isUnfinished the service refuses it only for what it lacks
 * @property {(read: any) => Step[]} stepsIn those that it says were played
 * @property {(level: Level) => Record<string, string>} toLink every field, empty if a default
 * @property {(level: Level, steps: Step[], rest?: Step[]) => Request} solveRequest asks for a win
 *   from the position, no longer than `rest`
 * @property {(level: Level, steps: Step[]) => Request} checkRequest
 * @property {(level: Level, steps: Step[], reply: Reply) => Answer} answerIn a reply for that
 *   position
 * @property {(level: Level, steps: Step[], answer: Answer) => Step[] | undefined} restOf what wins
 *   from the position by way of the answer, if it can be joined from there
 * @property {(level: Level, steps: Step[], answer: Answer) => number} boundOf the fewest steps
 *   that the answer's proof says are still needed
 * @property {(level: Level, steps: Step[]) => boolean} isWon
 *
 * @property {(game: Game<Level>) => Message} help what to do in the present mode
 * @property {(level: Level, steps: Step[]) => string} progress
 * @property {(level: Level, steps: Step[], ahead: Step[]) => string} describe the first of `ahead`
 *   as an instruction
 * @property {(level: Level, steps: Step[], ahead: Step[]) => string[]} abbreviate each of `ahead`
 * @property {(level: Level) => string} caveat what a reader of an answer should know; often empty
 * @property {(game: Game<Level>, reply: Reply, advisor: Advisor) => Remedy} remedy
 * @property {Request} reviewFields what else to ask when the question is "is it unique?"
 * @property {(game: Game<Level>, advisor: Advisor) => () => void} mount connects the board and its
 *   settings, and returns the function that redraws them
 */

/**
 * A way out of a reply that holds no win. It replaces parts of the usual message.
 * @typedef {Partial<Message> & {marks?: import('./state/game.js').Marks}} Remedy
 */

export {};

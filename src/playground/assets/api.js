// Calls to the service. URLs are relative, so the page works behind a path prefix.

/** @import { Cell, Move } from './cells.js' */

/**
 * The fields of an answer or a problem that the page uses; openapi.yaml has them all.
 * @typedef {object} Reply
 * @property {string | number} status a word for an answer, the HTTP status for a problem
 * @property {number} length
 * @property {boolean} [optimal]
 * @property {number} [lower_bound]
 * @property {Move[]} [moves]
 * @property {{cells: Cell[]}[]} [paths]
 * @property {Record<string, unknown>} [puzzle]
 * @property {number[][]} [solvable_goal]
 * @property {number} [keep]
 * @property {string} [limit]
 * @property {string} [reason]
 * @property {string} [warning]
 * @property {string} [title]
 * @property {string} [detail]
 * @property {string} [pointer]
 * @property {Cell} [cell]
 */

/** @typedef {{url: URL, body: string}} Call */

/**
 * @param {string} route such as "8puzzle/generate"
 * @param {object} request
 * @param {string} timeoutMs empty for the service's default
 * @returns {Call}
 */
export function prepare(route, request, timeoutMs) {
  const url = new URL(route, document.baseURI);
  if (timeoutMs) url.searchParams.set('timeout_ms', timeoutMs);
  return { url, body: JSON.stringify(request) };
}

/** @param {Call} call */
export function curlLine({ url, body }) {
  const quote = (/** @type {string} */ word) => `'${word.replaceAll("'", "'\\''")}'`;
  return `curl ${quote(url.href)} -d ${quote(body)}`;
}

/**
 * Never rejects: a call that gets no JSON back ends as a problem with status 0.
 * @param {Call} call
 * @param {AbortSignal} signal
 * @returns {Promise<Reply>}
 */
export async function send({ url, body }, signal) {
  try {
    const headers = { 'Content-Type': 'application/json' };
    return await (await fetch(url, { method: 'POST', headers, body, signal })).json();
  } catch {
    const detail = 'The service did not answer. Check that it is running, then try again.';
    return { status: 0, length: -1, title: 'No answer', detail };
  }
}

// One call to the service. URLs are relative, so the page works behind a path prefix.

/** @import { Cell } from '../cells.js' */

/** @typedef {Record<string, unknown>} Request */

/**
 * The fields of an answer or a problem that the page uses; openapi.yaml has them all.
 * @typedef {object} Reply
 * @property {string | number} status a word for an answer, the HTTP status for a problem, and
 *   "failed" or "cancelled" where the page got neither
 * @property {number} [length]
 * @property {boolean} [optimal]
 * @property {number} [lower_bound]
 * @property {string[]} [moves]
 * @property {Cell[]} [from]
 * @property {{cells: Cell[]}[]} [paths]
 * @property {Reply[]} [answers]
 * @property {boolean} [complete]
 * @property {{cell: Cell, length: number}[]} [repairs]
 * @property {Request} [read]
 * @property {Request} [puzzle]
 * @property {number | null} [par]
 * @property {(number | null)[]} [remaining]
 * @property {number[][]} [solvable_goal]
 * @property {number} [keep]
 * @property {boolean} [level_solvable]
 * @property {string} [limit]
 * @property {string} [reason]
 * @property {string} [reason_code]
 * @property {string} [warning]
 * @property {string} [code]
 * @property {string} [detail]
 * @property {string} [pointer]
 * @property {Cell} [cell]
 */

/** @typedef {{url: URL, body: string}} Call */

/**
 * What really came back, so far: the HTTP status, and the body or the stream's last event.
 * @typedef {{call: Call, http?: number, text?: string, note?: string}} Exchange
 */

const ANSWERS = ['solved', 'unsolvable', 'timeout', 'generated', 'won', 'not_won', 'illegal'];

/**
 * @param {string} route such as "8puzzle/generate"
 * @param {Request | string} body
 * @param {string} query
 * @returns {Call}
 */
export function prepare(route, body, query = '') {
  const url = new URL(query ? `${route}?${query}` : route, document.baseURI);
  return { url, body: typeof body === 'string' ? body : JSON.stringify(body) };
}

/** @param {Call} call */
export function curlLine({ url, body }) {
  const quote = (/** @type {string} */ word) => `'${word.replaceAll("'", "'\\''")}'`;
  // To `-d`, a leading @ names a file.
  return `curl ${quote(url.href)} ${body.startsWith('@') ? '--data-raw' : '-d'} ${quote(body)}`;
}

/** @type {(detail: string) => Reply} */
export const failed = (detail) => ({ status: 'failed', detail });

/**
 * Rejects if the connection fails or is aborted.
 * @param {Exchange} exchange is filled in as the reply arrives
 * @param {AbortSignal} signal
 * @param {(reply: Reply) => void} [onProgress] asks for the progress stream
 * @returns {Promise<Reply>}
 */
export async function send(exchange, signal, onProgress) {
  const { url, body } = exchange.call;
  const headers = { Accept: onProgress ? 'text/event-stream' : 'application/json' };
  const response = await fetch(url, { method: 'POST', headers, body, signal });
  exchange.http = response.status;
  if (!response.body || !response.headers.get('Content-Type')?.startsWith('text/event-stream'))
    return replyIn((exchange.text = await response.text()), response.status);
  for await (const { name, data } of eventsOf(response.body)) {
    const reply = replyIn((exchange.text = data), response.status);
    if (name === 'done') return reply;
    if (name === 'progress' && !signal.aborted) onProgress?.(reply);
  }
  throw new Error('The stream ended early.');
}

/**
 * Whatever stands between the page and the service may answer in its place, in JSON too.
 * @param {string} text
 * @param {number} http
 * @returns {Reply}
 */
function replyIn(text, http) {
  try {
    const reply = JSON.parse(text);
    const isProblem = typeof reply.code === 'string' && typeof reply.detail === 'string';
    if (isProblem || (http === 200 && ANSWERS.includes(reply.status))) return reply;
  } catch {
    // It is not the service's, then.
  }
  return failed(`Something else answered in its place, with HTTP ${http}. Try again in a moment.`);
}

/**
 * Server-sent events. EventSource cannot POST.
 * @param {ReadableStream<BufferSource>} body
 */
async function* eventsOf(body) {
  const reader = body.pipeThrough(new TextDecoderStream()).getReader();
  let unread = '';
  for (let chunk; !(chunk = await reader.read()).done;) {
    const events = (unread + chunk.value).split('\n\n');
    unread = events.pop() ?? '';
    for (const event of events) {
      const [name, data] = [/^event: ?(.*)/m, /^data: ?(.*)/m].map((line) => line.exec(event)?.[1]);
      if (data) yield { name, data };
    }
  }
}

// The page's line to the service: one call at a time, which the player can cancel and which ends
// by a deadline of the page's own, whatever the service does.

import { failed, send } from './api.js';

/** @import { Call, Exchange, Reply } from './api.js' */

// A quicker call ends without having said that it began.
const PATIENCE_MS = 200;
// How long past its own timeout the service may take.
const GRACE_MS = 10_000;

/**
 * @typedef {object} Options
 * @property {() => void} [onSlow] the wait has become noticeable. A call without it is the page's
 *   own: it is not shown, and offers no Cancel
 * @property {(reply: Reply) => void} [onProgress]
 */

export class Client {
  /** Whether a call that the player asked for is in flight. */
  busy = false;
  /** Whether it has been for long enough to offer Cancel. */
  slow = false;
  /** @type {(exchange: Exchange) => void} Hears of each call that the player asked for. */
  onExchange = () => {};
  /** @type {AbortController | undefined} */
  #pending;

  /** Ends the call in flight with the status "cancelled". */
  cancel() {
    this.#pending?.abort({ status: 'cancelled' });
  }

  /** Ends the call in flight with no reply: what it asked about is no longer on the screen. */
  drop() {
    this.cancel();
    this.#pending = undefined;
    this.busy = this.slow = false;
  }

  /**
   * @param {Call} call
   * @param {Options} options
   * @returns {Promise<Reply | undefined>} nothing if the call was dropped
   */
  async ask(call, { onSlow, onProgress }) {
    this.drop();
    const pending = (this.#pending = new AbortController());
    /** @type {Exchange} */
    const exchange = { call, note: 'Waiting for the reply…' };
    const deadlineMs = Number(call.url.searchParams.get('timeout_ms')) + GRACE_MS;
    const late = failed(`It had not finished after ${Math.round(deadlineMs / 1000)} seconds.`);
    const timers = [setTimeout(() => pending.abort(late), deadlineMs)];
    if (onSlow) {
      this.busy = true;
      this.onExchange(exchange);
      timers.push(setTimeout(() => this.#announce(pending, onSlow), PATIENCE_MS));
    }
    const reply = await replyTo(exchange, pending.signal, onProgress);
    timers.forEach(clearTimeout);
    const dropped = this.#pending !== pending;
    if (!dropped) this.drop();
    if (onSlow && !this.busy) this.onExchange(exchange);
    return dropped ? undefined : reply;
  }

  /**
   * @param {AbortController} pending
   * @param {() => void} onSlow
   */
  #announce(pending, onSlow) {
    if (this.#pending !== pending) return;
    this.slow = true;
    onSlow();
  }
}

/**
 * Never rejects, and leaves a note on an exchange that did not end as it should.
 * @param {Exchange} exchange
 * @param {AbortSignal} signal its reason is a Reply
 * @param {Options['onProgress']} onProgress
 * @returns {Promise<Reply>}
 */
async function replyTo(exchange, signal, onProgress) {
  try {
    const reply = await send(exchange, signal, onProgress);
    exchange.note = undefined;
    return reply;
  } catch {
    exchange.note = exchange.text ? 'Ended early. The last progress event:' : 'No reply came.';
    if (signal.aborted) return signal.reason;
    return failed(exchange.http ? 'The connection was lost.' : 'Check that it is running.');
  }
}

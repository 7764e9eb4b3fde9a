// Keeps the browser's history in step with the page's. Each entry names a version and has its
// shared URL, so Back and Undo reverse the same steps, and Forward makes them again.

/** @typedef {{id: string, behind?: string}} Entry `behind` is the id in the entry before */

// A browser forgets its oldest entries, and then going back does nothing, in silence.
const TRAVEL_MS = 1000;

export class History {
  /** @type {Promise<void> | undefined} Changes wait here while the browser is going back. */
  #queue;
  /** @type {(() => void) | undefined} */
  #arrived;

  /** @param {() => void} onVisit the user went to another entry, or typed another address */
  constructor(onVisit) {
    history.scrollRestoration = 'manual';
    addEventListener('popstate', () => (this.#arrived ?? onVisit)());
  }

  /** @returns {Entry | null} null at an address that the page has not opened */
  get entry() {
    return history.state;
  }

  /**
   * @param {string} id
   * @param {string} url
   */
  push(id, url) {
    this.#inTurn(() => history.pushState({ id, behind: this.entry?.id }, '', url));
  }

  /**
   * @param {string} id
   * @param {string} url
   */
  replace(id, url) {
    this.#inTurn(() => history.replaceState({ ...this.entry, id }, '', url));
  }

  /**
   * Goes back if that leads to the version, and otherwise puts it in the present entry.
   * @param {string} id
   * @param {string} url
   */
  retreat(id, url) {
    this.#inTurn(async () => {
      if (this.entry?.behind === id) await this.#back();
      if (this.entry?.id !== id) history.replaceState({ id }, '', url);
    }, true);
  }

  async #back() {
    await new Promise((resolve) => {
      this.#arrived = () => resolve(undefined);
      setTimeout(resolve, TRAVEL_MS);
      history.back();
    });
    this.#arrived = undefined;
  }

  /**
   * @param {() => void | Promise<void>} change
   * @param {boolean} slow
   */
  #inTurn(change, slow = false) {
    if (!this.#queue && !slow) return void change();
    const queue = Promise.resolve(this.#queue)
      .then(change)
      .finally(() => this.#queue === queue && (this.#queue = undefined));
    this.#queue = queue;
  }
}

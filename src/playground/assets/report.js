// The message under the board: help, a verdict or an error. Screen readers announce it.

import { byId } from './dom.js';

/**
 * @typedef {object} Message
 * @property {'plain' | 'busy' | 'good' | 'warn' | 'bad'} [tone]
 * @property {string} title
 * @property {string} text
 * @property {string} [badge]
 * @property {{label: string, run: () => void}} [action] a button that mends the trouble
 */

export class Report {
  #box = byId('report', HTMLElement);
  #action = byId('report-action', HTMLButtonElement);

  /** @param {Message} message */
  show({ tone = 'plain', title, text, badge = '', action }) {
    this.#box.dataset.tone = tone;
    setText('report-title', title);
    setText('report-badge', badge);
    setText('report-text', text);
    this.#action.hidden = !action;
    this.#action.textContent = action?.label ?? '';
    this.#action.onclick = action?.run ?? null;
  }
}

/**
 * Unchanged text is left alone, so that it is not announced again at every move.
 * @param {string} id
 * @param {string} text
 */
function setText(id, text) {
  const element = byId(id, HTMLElement);
  if (element.textContent !== text) element.textContent = text;
}

// The Request card: the call as a curl line, and the reply that it got.

import { curlLine } from './api.js';
import { byId } from './dom.js';
import { shortened } from './text.js';

const MAX_REPLY_CHARACTERS = 4000;

export class Inspector {
  timeout = byId('timeout', HTMLSelectElement);
  curl = byId('curl', HTMLElement);
  #reply = byId('reply', HTMLElement);

  get timeoutMs() {
    return this.timeout.value;
  }

  /**
   * @param {import('./api.js').Call} call
   * @param {import('./api.js').Reply} [reply]
   */
  show(call, reply) {
    fill(this.curl, curlLine(call));
    fill(this.#reply, reply ? shortened(JSON.stringify(reply), MAX_REPLY_CHARACTERS) : '');
  }
}

/**
 * Lets lines break between items, without adding anything to the text that is copied.
 * @param {HTMLElement} box
 * @param {string} text
 */
function fill(box, text) {
  const pieces = text.split(/(?<=,)(?!\d+\])/).filter(Boolean);
  box.replaceChildren(...pieces.flatMap((piece) => [piece, document.createElement('wbr')]));
}

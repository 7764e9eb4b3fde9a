// Buttons that copy text, and say for a moment that they did.

import { byId } from './dom.js';

const NOTICE_MS = 1500;

/**
 * @param {string} id of a button, whose span holds the label
 * @param {() => string} text
 */
export function copyOnClick(id, text) {
  const button = byId(id, HTMLButtonElement);
  const label = button.querySelector('span') ?? button;
  const usual = label.textContent;
  const show = (/** @type {boolean} */ copied) => {
    label.textContent = copied ? 'Copied' : usual;
    button.classList.toggle('copied', copied);
  };
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(text());
      show(true);
      setTimeout(() => show(false), NOTICE_MS);
    } catch {
      // Pages served over plain HTTP from another machine have no clipboard.
      prompt('Copy this:', text());
    }
  });
}

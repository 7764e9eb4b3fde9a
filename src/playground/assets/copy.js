// Buttons that copy text, and say for a moment whether they did.

const NOTICE_MS = 1500;

/**
 * @param {HTMLButtonElement} button its span holds the label
 * @param {() => string} text
 */
export function copyOnClick(button, text) {
  const label = button.querySelector('span') ?? button;
  const usual = label.textContent;
  button.addEventListener('click', async () => {
    try {
      await navigator.clipboard.writeText(text());
      label.textContent = 'Copied';
      setTimeout(() => (label.textContent = usual), NOTICE_MS);
    } catch {
      // Pages served over plain HTTP from another machine have no clipboard.
      prompt('Copy this:', text());
    }
  });
}

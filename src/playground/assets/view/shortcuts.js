// Keys that work anywhere on the page, but in a field or a dialog.

/** @type {Record<string, string | undefined>} The id of the button that each key presses. */
const KEYS = {
  backspace: 'undo',
  u: 'undo',
  r: 'restart',
  h: 'hint',
  s: 'solve',
  '?': 'show-rules',
  escape: 'cancel',
};

const TAKES_KEYS = 'dialog, dialog *, select, textarea, [type=number]';

/**
 * @param {Record<string, () => unknown>} commands by the id of the button
 * @param {import('./player.js').Player} player has the first say
 */
export function listenForShortcuts(commands, player) {
  document.addEventListener('keydown', (event) => {
    const { key, target, ctrlKey, metaKey, altKey, shiftKey } = event;
    if (event.defaultPrevented || altKey) return;
    if (!(target instanceof Element) || target.matches(TAKES_KEYS)) return;
    const isUndo = key === 'z' && !shiftKey;
    const id = ctrlKey || metaKey ? isUndo && 'undo' : KEYS[key.toLowerCase()];
    const played = !ctrlKey && !metaKey && player.takeKey(key, target);
    if (!played && id) commands[id]();
    if (played || id) event.preventDefault();
  });
}

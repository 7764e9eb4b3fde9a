// Puts the page together: one game a puzzle, the controls they share, and the URL.

import { Advisor } from './advisor.js';
import { prepare } from './api.js';
import { copyOnClick } from './copy.js';
import { byId, control, onSubmit, setAvailable } from './dom.js';
import { Game } from './game.js';
import { Inspector } from './inspector.js';
import { readLink, writeLink } from './link.js';
import { Player } from './player.js';
import { Report } from './report.js';
import { sameWorld } from './sameworld/puzzle.js';
import { sliding } from './sliding/puzzle.js';
import { counted, pastedRequest, Unreadable } from './text.js';

/** @import { Change, Puzzle } from './game.js' */

// Browsers limit how often a page may change its URL, and painting changes the level at every cell.
const URL_DELAY_MS = 100;

/** @type {Puzzle<any, any>[]} */
const PUZZLES = [sliding, sameWorld];

const stage = byId('stage', HTMLElement);
const report = new Report();
const inspector = new Inspector();
const advisor = new Advisor(report, new Player(), inspector);
const tabs = PUZZLES.map(createTab);
let { game, draw } = tabs[0];
let urlTimer = 0;

/** @param {Puzzle<any, any>} puzzle begins on the first of its examples */
function createTab(puzzle) {
  const example = byId(`${puzzle.route}-example`, HTMLAnchorElement);
  const level = puzzle.fromLink(readLink(example.hash).fields ?? new URLSearchParams());
  const game = new Game(puzzle, level);
  const modes = byId(`${puzzle.route}-modes`, HTMLFormElement);
  const drawPuzzle = puzzle.mount(game, advisor);
  modes.addEventListener('change', () => game.setMode(control(modes, 'mode').value));
  game.onChange = refresh;
  const draw = () => {
    control(modes, 'mode').value = game.mode;
    drawPuzzle();
  };
  return { game, draw };
}

/** @param {Change} change */
function refresh(change) {
  const { won } = game;
  draw();
  stage.classList.toggle('won', won);
  byId('progress', HTMLElement).textContent = game.playing ? game.puzzle.progress(game) : '';
  setAvailable(byId('undo', HTMLButtonElement), game.canUndo);
  setAvailable(byId('restart', HTMLButtonElement), game.canRestart);
  setAvailable(byId('hint', HTMLButtonElement), !won);
  setAvailable(byId('solve', HTMLButtonElement), !won);
  if (change === 'view') return;
  advisor.cancel();
  report.show(won ? congratulation() : game.puzzle.help(game));
  showRequest();
  if (change === 'level') {
    clearTimeout(urlTimer);
    urlTimer = setTimeout(() => history.replaceState(null, '', link()), URL_DELAY_MS);
  }
}

/** @returns {import('./report.js').Message} */
function congratulation() {
  const { steps, shortest, puzzle } = game;
  if (steps.length === 0) return { title: 'Already solved', text: 'Make a new puzzle to play.' };
  const title = `Solved in ${counted(steps.length, puzzle.unit)}`;
  if (steps.length === shortest)
    return { tone: 'good', title, badge: 'Proven shortest', text: 'Nobody can do better.' };
  const text = shortest
    ? `It can be done in ${shortest}. Restart to try again.`
    : 'Restart and press Solve to compare with the shortest answer.';
  return { tone: 'good', title, text };
}

function showRequest() {
  inspector.show(prepare(game.puzzle.route, game.puzzle.request(game), inspector.timeoutMs));
}

function link() {
  return new URL(writeLink(game.puzzle.route, game.puzzle.toLink(game.level)), location.href).href;
}

/** @param {() => void} load reads a level from outside, which the service then checks */
function loadForeign(load) {
  try {
    load();
    advisor.check(game);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    advisor.cancel();
    report.show({ tone: 'bad', title: 'That is not a board', text: error.message });
  }
}

/** @param {string} url */
function follow(url) {
  const { route, fields } = readLink(new URL(url).hash);
  ({ game, draw } = tabs.find((tab) => tab.game.puzzle.route === route) ?? tabs[0]);
  for (const part of document.querySelectorAll('[data-puzzle]'))
    part.toggleAttribute('hidden', part.getAttribute('data-puzzle') !== game.puzzle.route);
  for (const tab of document.querySelectorAll('nav a'))
    tab.setAttribute('aria-current', `${tab.getAttribute('href') === `#${game.puzzle.route}`}`);
  refresh('level');
  if (fields) loadForeign(() => game.load(game.puzzle.fromLink(fields)));
}

/** @type {Record<string, () => void>} By the id of the button. */
const ACTIONS = {
  undo: () => game.undo(),
  restart: () => game.restart(),
  hint: () => game.won || advisor.hint(game),
  solve: () => game.won || advisor.solve(game),
};

/** @type {Record<string, string | undefined>} */
const SHORTCUTS = { backspace: 'undo', u: 'undo', r: 'restart', h: 'hint', s: 'solve' };

for (const [id, action] of Object.entries(ACTIONS))
  byId(id, HTMLButtonElement).addEventListener('click', action);

stage.addEventListener('keydown', (event) => {
  const id = SHORTCUTS[event.key.toLowerCase()];
  if (!id || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  ACTIONS[id]();
});

onSubmit(byId('paste', HTMLFormElement), () => {
  const text = byId('paste-text', HTMLTextAreaElement).value;
  loadForeign(() => {
    const request = pastedRequest(text);
    game.load(game.puzzle.fromRequest(request), game.puzzle.stepsIn(request));
  });
});

// On a phone, the forms are a screen away from the board and the message that they change.
document.addEventListener('submit', () => stage.scrollIntoView({ block: 'nearest' }));
inspector.timeout.addEventListener('change', showRequest);
copyOnClick(byId('copy-curl', HTMLButtonElement), () => inspector.curl.textContent ?? '');
copyOnClick(byId('copy-link', HTMLButtonElement), link);
addEventListener('hashchange', ({ newURL }) => {
  follow(newURL);
  scrollTo({ top: 0 });
});
follow(location.href);

// Times the playground on a 32x32 answer, by the real clock: the whole playback, and each jump of
// the slider until its frame is painted.
//
//   node tests/bench/playback.js
/* global document, requestAnimationFrame */
import { DESKTOP, launchChromium } from '../browser/browser.js';
import { linkTo, Playground } from '../browser/playground.js';
import { randomBoard, seeded } from '../support/puzzles.js';
import { startServer } from '../support/server.js';

// Runs in the page.
async function measure() {
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const slider = document.getElementById('player-slider');
  const scrubs = [];
  for (let turn = 20; turn >= 0; turn--) {
    const began = performance.now();
    slider.value = Math.floor((slider.max * ((turn * 8) % 21)) / 21);
    slider.dispatchEvent(new Event('input'));
    await frame();
    scrubs.push(performance.now() - began);
  }
  const began = performance.now();
  document.getElementById('player-toggle').click();
  let frames = 0;
  for (; slider.value !== slider.max; frames++) await frame();
  const seconds = (performance.now() - began) / 1000;
  return { moves: slider.max, seconds, frames, scrubs: scrubs.sort((a, b) => a - b) };
}

const [server, browser] = await Promise.all([startServer(['--memory-mb', '32']), launchChromium()]);
const ui = new Playground(await browser.newPage(DESKTOP));
await ui.page.goto(`${server.url}/${linkTo(randomBoard(seeded(1), 32))}`);
await ui.idle();
await ui.press('Solve');
const { moves, seconds, frames, scrubs } = await ui.page.evaluate(measure);
console.log(
  `${moves} moves in ${seconds.toFixed(2)} s, at ${Math.round(frames / seconds)} frames a second`,
);
console.log(
  `a jump of the slider: median ${Math.round(scrubs[10])} ms, worst ${Math.round(scrubs[20])} ms`,
);
await Promise.all([browser.close(), server.stop()]);

// Plays the sliding puzzle through the page.
import assert from 'node:assert/strict';
import { exec } from 'node:child_process';
import { describe } from 'node:test';
import { promisify } from 'node:util';

import { ENDLESS } from '../support/puzzles.js';
import { until } from '../support/server.js';
import { PHONE, useBrowser } from './playground.js';

// Four moves from solved: 5, 4, 7, 8.
const hash = '#8puzzle?board=1,2,3/5,0,6/4,7,8';
const START = '1 2 3/5 blank 6/4 7 8';
const SOLVED = '1 2 3/4 5 6/7 8 blank';

const board = async (ui) => (await ui.labels()).map((row) => row.join(' ')).join('/');

describe('the sliding puzzle', () => {
  const { test } = useBrowser();

  test('is played by mouse, with undo and restart', { hash }, async (ui) => {
    await ui.click([0, 0]);
    assert.equal(await board(ui), START, 'a tile out of line with the blank stays');
    await ui.click([1, 0], [2, 0]);
    await ui.button('Undo').click();
    assert.equal(await board(ui), '1 2 3/blank 5 6/4 7 8');
    await ui.button('Restart').click();
    assert.equal(await board(ui), START);
    await ui.click([1, 0], [2, 0], [2, 2]);
    await ui.says('Solved in 4 moves');
  });

  test('is played by touch, on a phone', { hash, ...PHONE }, async (ui) => {
    await ui.tap([1, 0], [2, 0]);
    await ui.swipe([2, 2], [2, 1]);
    await ui.says('Solved in 4 moves');
    assert.equal(await ui.page.evaluate(() => document.documentElement.scrollWidth), 360);
  });

  test('is played by keyboard, with a hint', { hash }, async (ui) => {
    await ui.keys('ArrowRight', 'ArrowRight', 'h');
    assert.match(await ui.says('Slide 4 up'), /3 moves from here\s+Proven shortest/);
    assert.deepEqual(await ui.marked('hint'), [[2, 0]]);
    await ui.keys('ArrowDown', 'Backspace', 'ArrowUp', 'ArrowLeft', 'ArrowLeft');
    await ui.says('Solved in 4 moves');
  });

  test('plays its answer, with pause and step', { hash, reducedMotion: null }, async (ui) => {
    await ui.page.clock.install({ time: 0 });
    await ui.page.clock.pauseAt(3_600_000);
    await ui.button('Solve').click();
    assert.match(await ui.says('4 moves to win'), /Proven shortest/);
    await ui.page.clock.runFor(300);
    await ui.button('Pause').click();
    await ui.page.clock.runFor(5000);
    assert.equal(await board(ui), '1 2 3/blank 5 6/4 7 8');
    await ui.button('Step forward').click();
    assert.equal(await board(ui), '1 2 3/4 5 6/blank 7 8');
    await ui.button('Step back').click({ clickCount: 2 });
    assert.equal(await board(ui), START);
    await ui.button('Play').click();
    await ui.page.clock.runFor(5000);
    assert.equal(await board(ui), SOLVED);
  });

  test('is shuffled at a chosen size, and hints lead to the win', {}, async (ui) => {
    await ui.field('Rows').fill('2');
    await ui.field('Columns').fill('4');
    await ui.field('Moves to win').fill('3');
    await ui.button('Shuffle').click();
    await ui.says('A new puzzle: 3 moves');
    for (const left of [3, 2, 1]) {
      await ui.button('Hint').click();
      await ui.says(new RegExp(`^\\s*${left} moves? `));
      await ui.click(...(await ui.marked('hint')));
    }
    assert.match(await ui.says('Solved in 3 moves'), /Proven shortest/);
    assert.equal(await board(ui), '1 2 3 4/5 6 7 blank');
  });

  test('says when an answer is not proven, and passes it on as known', {}, async (ui) => {
    await ui.paste(JSON.stringify(ENDLESS));
    await ui.field('Time allowed').selectOption('0.1 s');
    // On a busy machine, that may pass before the search begins.
    await until(async () => {
      await ui.button('Hint').click();
      return (await ui.says(/proven|Unavailable/i)).includes('Not proven shortest');
    }, 'a search to begin');
    await ui.click(...(await ui.marked('hint')));
    assert.match(await ui.curl(), /"known":"[UDLR]{50,}"/);
  });

  test('keeps an edited goal in its URL and its curl line', { hash }, async (ui) => {
    await ui.choose('Edit goal');
    await ui.click([2, 2], [2, 1]);
    await ui.drag([2, 1], [2, 0]);
    await ui.page.waitForURL(/goal=1,2,3\/4,5,6\/0,7,8$/);
    await ui.page.reload();
    const { stdout } = await promisify(exec)(await ui.curl());
    assert.deepEqual(JSON.parse(stdout).tiles, [5, 4]);
    await ui.click([1, 0], [2, 0]);
    await ui.says('Solved in 2 moves');
  });

  test('shows an error at its cell, in the board or in the goal', {}, async (ui) => {
    await ui.paste('1 2 3\n4 5 5\n7 8 0');
    await ui.says('refused');
    assert.deepEqual(await ui.marked('fault'), [[1, 2]]);
    await ui.paste('{"board": "12/30", "goal": "17/30"}');
    await ui.says('refused');
    assert.equal(await board(ui), '1 7/3 blank');
    assert.deepEqual(await ui.marked('fault'), [[0, 1]]);
  });

  test('offers an unsolvable board a goal that it can reach', {}, async (ui) => {
    await ui.paste('803214765');
    await ui.says('Unsolvable');
    await ui.button('Use a goal it can reach').click();
    await ui.button('Solve').click();
    await ui.says('5 moves to win');
  });
});

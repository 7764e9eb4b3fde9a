// Plays The Same World through the page.
import assert from 'node:assert/strict';
import { describe } from 'node:test';

import { PHONE, useBrowser } from './playground.js';

// Won by two straight strokes, which cross in the middle.
const hash = '#sameworld?board=WBW/BWB/WBW&starts=0.1,1.0&rules=game&color=1';

const colors = async (ui) =>
  (await ui.labels()).map((row) => row.map((label) => label[0]).join('')).join('/');

describe('The Same World', () => {
  const { test } = useBrowser();

  test('is played by mouse, and a drag can be taken back', { hash }, async (ui) => {
    await ui.drag([0, 0], [0, 1]);
    assert.equal(await colors(ui), 'wbw/bwb/wbw', 'a stroke begins only on a start');
    await ui.drag([0, 1], [1, 1], [1, 2], [1, 1], [2, 1]);
    assert.equal(await colors(ui), 'www/bbb/www');
    await ui.button('Undo').click();
    assert.equal(await colors(ui), 'www/bbb/wbw');
    await ui.click([2, 1], [1, 0], [1, 2]);
    await ui.says('Solved in 6 cells');
  });

  test('is played by touch, on a phone', { hash, ...PHONE, colorScheme: 'dark' }, async (ui) => {
    await ui.swipe([0, 1], [1, 1], [2, 1]);
    await ui.tap([1, 0], [1, 1], [1, 2]);
    await ui.says('Solved in 6 cells');
    await ui.choose('Paint');
    assert.equal(await ui.page.evaluate(() => document.documentElement.scrollWidth), 360);
  });

  test('is played by keyboard', { hash }, async (ui) => {
    await ui.grid.focus();
    await ui.keys('ArrowRight', 'Enter', 'ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter');
    await ui.keys('ArrowUp', 'ArrowLeft', 'Space', 'ArrowRight', 'ArrowRight');
    await ui.says('Solved in 6 cells');
    assert.equal((await ui.labels())[1][1], 'white, stroke 1, stroke 2');
  });

  test('hints from where the player stands, or says how far to undo', { hash }, async (ui) => {
    await ui.drag([0, 1], [2, 1], [2, 0]);
    await ui.drag([1, 0], [1, 1]);
    await ui.button('Hint').click();
    await ui.says('No win from here');
    const marked = [...(await ui.marked('doomed')), ...(await ui.marked('fault'))].map(String);
    for (const cell of ['2,0', '1,0', '1,1']) assert.ok(marked.includes(cell), cell);
    await ui.button('Take back 3 cells').click();
    await ui.button('Hint').click();
    assert.match(await ui.says('Begin a stroke'), /3 cells from here\s+Proven shortest/);
    assert.deepEqual(await ui.marked('hint'), [[1, 0]]);
  });

  test('takes a pasted position, and follows a hint across a free start', { hash }, async (ui) => {
    await ui.paste('{"board": ["BBB"], "starts": [[0, 0], [0, 1]], "drawn": [[[0, 0], [0, 2]]]}');
    await ui.says('refused');
    assert.deepEqual(await ui.marked('fault'), [[0, 2]]);
    await ui.paste(`{"board": ["BBW", "WWW"], "starts": [[0, 0], [0, 1]], "color": 1,
                     "rules": "game", "strokes": 1, "drawn": [[[0, 0]]]}`);
    await ui.button('Hint').click();
    await ui.says('Extend the stroke one cell right');
    await ui.click([0, 1]);
    await ui.says('Solved in 2 cells');
  });

  test('generates a level, and draws its answer in order', { hash }, async (ui) => {
    await ui.field('Rows').fill('5');
    await ui.field('Columns').fill('6');
    await ui.page.getByRole('spinbutton', { name: 'Strokes' }).fill('2');
    await ui.button('Generate').click();
    await ui.says('A new puzzle');
    await ui.button('Solve').click();
    const length = parseInt(await ui.says('cells to win'));
    await ui.button('Step forward').click();
    const drawn = (await ui.labels()).flat().filter((label) => label.includes('stroke'));
    assert.match(drawn.join('/'), /^\w+, start, stroke 1$/);
    await ui.page.getByRole('slider').fill(`${length}`);
    assert.match(await colors(ui), /^([wh/]+|[bh/]+)$/);
  });

  test('paints every kind of cell, and keeps them in its URL', { hash }, async (ui) => {
    await ui.field('Columns').fill('4');
    await ui.button('Blank').click();
    await ui.drag([0, 0], [0, 1], [0, 2]);
    const paint = (brush, ...cells) => ui.choose(brush).then(() => ui.click(...cells));
    await paint('Hole', [2, 3]);
    await paint('Start', [0, 0]);
    await paint('Locked', [1, 0]);
    await paint('Hollow', [0, 0]);
    await paint('Beam', [1, 1], [0, 3]);
    await paint('Bomb', [1, 1]); // in the beam's place
    await paint('Swap', [1, 2], [1, 3]);
    await paint('Link', [2, 0], [2, 1]);
    await ui.page.waitForURL(/links=/);
    await ui.page.reload();
    assert.deepEqual(await ui.labels(), [
      ['black, start, hollow', 'black', 'black', 'white, beam'],
      ['white, locked', 'white, bomb', 'white, swap 1', 'white, swap 1'],
      ['white, link 1', 'white, link 1', 'white', 'hole'],
    ]);
  });

  test('shows a refusal, and a proof, at the cell concerned', { hash }, async (ui) => {
    await ui.paste('{"board": ["WB.", "BBW"], "starts": [[0, 2]]}');
    await ui.says('refused');
    assert.deepEqual(await ui.marked('fault'), [[0, 2]]);
    await ui.paste('BB.B');
    await ui.button('Paint a start').click();
    await ui.click([0, 0]);
    await ui.page.getByRole('combobox', { name: 'End in' }).selectOption('White');
    await ui.button('Solve').click();
    await ui.says('Unsolvable');
    assert.deepEqual(await ui.marked('fault'), [[0, 3]]);
  });
});

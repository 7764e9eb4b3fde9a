// The main flows, from end to end. They run in every browser.
import assert from 'node:assert/strict';

import { ENDLESS } from '../../support/puzzles.js';
import { CROSS, START, TILES } from '../playground.js';

export function flows({ test }) {
  test('tiles are played by mouse and keyboard, and graded', { hash: TILES }, async (ui) => {
    await ui.click([0, 0]);
    await ui.shows(START);
    await ui.click([0, 1]);
    await ui.keys('ArrowUp', 'h');
    assert.match(await ui.says('Slide 5 right'), /Proven shortest\s+4 moves to go/);
    assert.deepEqual(await ui.marked('hint'), [[1, 0]]);
    await ui.keys('ArrowRight', 'ArrowUp');
    await ui.click([2, 2]);
    assert.match(await ui.says('2 over par'), /in 6 moves[^]+in 4 moves.+detour was move 1\./);
    await ui.press('Retry from there');
    await ui.click([1, 0], [2, 0], [2, 2]);
    await ui.says('Perfect');
  });

  test('a level is drawn, kept over a reload, and painted', { hash: CROSS }, async (ui) => {
    await ui.drag([0, 1], [1, 1], [1, 2], [1, 1], [2, 1]);
    await ui.reload();
    await ui.shows('www/bbb/www');
    await ui.drag([1, 0], [1, 2]);
    assert.match(await ui.says('Perfect'), /Solved in 6 cells/);
    await ui.choose('Paint');
    await ui.drag([0, 0], [0, 2]);
    await ui.shows('bbb/bwb/wbw');
    await ui.travel(-1);
    await ui.shows('www/www/www');
  });

  test('a paste is searched, watched and undone', { hash: TILES }, async (ui) => {
    await ui.paste(ENDLESS);
    await ui.button('Solve').click();
    await ui.cancelSearch();
    const length = await ui.toGo();
    await ui.keys('ArrowRight', 'ArrowRight');
    assert.equal(await ui.toGo(), length - 2);
    await ui.keys('End');
    await ui.says(`Solved in ${length} moves`);
    await ui.press('Close', 'Undo', 'Undo');
    await ui.shows(START);
  });

  test('a shuffle has the length asked for, and hints lead to the win', {}, async (ui) => {
    await ui.fill({ Rows: 2, Columns: 4, 'Moves to win': 3 });
    await ui.press('Shuffle');
    await ui.says('New puzzle: 3 moves');
    for (const left of [3, 2, 1]) {
      await ui.keys('h');
      assert.equal(await ui.toGo(), left);
      await ui.click(...(await ui.marked('hint')));
    }
    await ui.shows('1 2 3 4/5 6 7 _');
  });
}

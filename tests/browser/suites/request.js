// The Request card shows only what was sent and what came back.
import assert from 'node:assert/strict';
import { exec } from 'node:child_process';
import { promisify } from 'node:util';

import { randomBoard, seeded } from '../../support/puzzles.js';
import { CROSS, linkTo, TILES } from '../playground.js';

async function runCurl(ui) {
  return JSON.parse((await promisify(exec)(await ui.text('curl'))).stdout);
}

export function request({ test }) {
  test(
    'the curl line makes the same puzzle, and outlasts a change of time',
    { hash: TILES },
    async (ui) => {
      for (const [hash, button] of [
        [CROSS, 'Generate'],
        [TILES, 'Shuffle'],
      ]) {
        await ui.visit(hash);
        await ui.press(button);
        await ui.says('New puzzle');
        assert.deepEqual((await runCurl(ui)).puzzle, JSON.parse(await ui.text('reply')).puzzle);
      }
      const shown = await ui.text('exchange');
      await ui.field('Time allowed').selectOption('5 s');
      assert.equal(await ui.text('exchange'), shown);
    },
  );

  test('shows no reply when none came', { hash: TILES }, async (ui) => {
    await ui.page.route('**/8puzzle?*', (route) => route.abort());
    await ui.press('Hint');
    assert.deepEqual([await ui.text('reply-note'), await ui.text('reply')], ['No reply came.', '']);
    assert.deepEqual((await runCurl(ui)).tiles, [5, 4, 7, 8]);
  });

  test(
    'shows the whole of a long reply',
    { hash: linkTo(randomBoard(seeded(6), 14)) },
    async (ui) => {
      await ui.button('Hint').click();
      await ui.cancelSearch();
      await ui.press(/Show all/);
      const { moves, length } = JSON.parse(await ui.text('reply'));
      assert.equal(moves.length, length);
    },
  );
}

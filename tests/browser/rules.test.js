// The page has its own copy of the rules, and its own readers of pasted boards. These tests hold
// both to the service. Those modules touch no DOM, so they run here without a browser.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { after, before, describe, it } from 'node:test';

import { cellsOf, neighbours } from '../../src/playground/assets/cells.js';
import { readLink, writeLink } from '../../src/playground/assets/link.js';
import * as levels from '../../src/playground/assets/sameworld/format.js';
import { blankLevel, paint, paintPair } from '../../src/playground/assets/sameworld/paint.js';
import * as world from '../../src/playground/assets/sameworld/rules.js';
import * as boards from '../../src/playground/assets/sliding/format.js';
import * as tiles from '../../src/playground/assets/sliding/rules.js';
import { pastedRequest, Unreadable } from '../../src/playground/assets/text.js';
import { post } from '../support/client.js';
import { checkSolved, seeded } from '../support/puzzles.js';
import { FRUGAL, ROOT, startServer, until } from '../support/server.js';

const KINDS = [...world.CELL_KINDS, ...world.PAIR_KINDS];

function seededPicker(seed) {
  const random = seeded(seed);
  return (items) => items[random(items.length)];
}

// Painted as a player would, so the editor must keep it valid.
function randomLevel(pick) {
  let level = blankLevel(pick([3, 4]), pick([3, 4]));
  const cells = cellsOf(level.board);
  for (const brush of [...KINDS, 'beams', 'bombs', 'hole', 'starts', 'starts']) {
    const first = pick(cells);
    const pair = [first, pick(cells.filter((cell) => cell !== first))];
    level = world.PAIR_KINDS.includes(brush)
      ? paintPair(level, brush, pair)
      : paint(level, brush, first);
  }
  for (const cell of cells.filter(([row, col]) => level.board[row][col]))
    level = paint(level, pick(['white', 'black']), cell);
  return level.starts.length > 0 ? level : randomLevel(pick);
}

function randomStrokes(level, pick) {
  return level.starts.map((start) => {
    const stroke = [start];
    for (let steps = pick([1, 3, 5, 7]); steps > 0; steps--) {
      const ways = neighbours(stroke.at(-1)).filter((cell) => world.canExtend(level, stroke, cell));
      if (ways.length > 0) stroke.push(pick(ways));
    }
    return stroke;
  });
}

describe("the page's rules", () => {
  let server;
  before(async () => (server = await startServer(FRUGAL)));
  after(() => server.stop());

  const ask = async (route, request) => (await post(server, `/${route}`, request)).json;

  it('give every cell the colour that the service gives it', async () => {
    const pick = seededPicker(1);
    const met = new Set();
    for (let round = 0; round < 300; round++) {
      const level = randomLevel(pick);
      const drawn = randomStrokes(level, pick);
      // With the cells that end black made hollow, the strokes win in white exactly if the
      // service agrees on every cell.
      const colors = world.play(level, drawn);
      const hollow = cellsOf(colors).filter(([row, col]) => colors[row][col] === world.BLACK);
      const won = { ...level, hollow, color: world.WHITE };
      const request = { ...levels.toRequest(won), drawn, drawing: false };
      assert.equal((await ask('sameworld', request)).status, 'solved', JSON.stringify(request));
      assert.ok(world.isWon(won, drawn));
      assert.ok(!world.isWon({ ...won, color: world.BLACK }, drawn));
      for (const kind of ['beams', 'bombs', 'swaps', 'links'])
        if (`${world.play({ ...level, [kind]: [] }, drawn)}` !== `${colors}`) met.add(kind);
    }
    assert.equal(met.size, 4, 'each effect made a difference somewhere');
  });

  it("accept the service's answers, and none of them cut short", async () => {
    const pick = seededPicker(2);
    let solved = 0;
    for (let round = 0; round < 300; round++) {
      const level = { ...randomLevel(pick), rules: pick(['free', 'game']) };
      const { fields } = readLink(writeLink('sameworld', levels.toLink(level)));
      assert.deepEqual(levels.fromLink(fields), level);
      const answer = await ask('sameworld', levels.toRequest(level));
      if (answer.status === 'unsolvable') continue;
      const strokes = answer.paths.map((path) => path.cells);
      assert.ok(world.isWon(level, strokes), JSON.stringify(level));
      strokes.at(-1)?.pop();
      assert.equal(world.isWon(level, strokes), answer.length === 0, JSON.stringify(level));
      solved++;
    }
    assert.ok(solved >= 20, `only ${solved} levels could be won`);
  });

  it('read a pasted sliding board as the service does', async () => {
    for (const text of [
      '123506478',
      '123/5x6/478',
      '1 2 3; 5 _ 6; 4 7 8',
      '1-2-3-5-9-6-4-7-8',
      '01 02 03\r\n05 __ 06\r\n04 07 08\r\n',
      '[1,2,3,5,null,6,4,7,8]',
      '[[1,2,3],[0,4,5]]',
      '[[1, 2], [_, 3]]',
      '{{1, 2, 3}, {0, 4, 5}}',
      '["123","506","478"]',
      '["01","02","__","03"]',
      '3\n 1 2 3\n 5 0 6\n 4 7 8',
      '8 0 3\n2 1 4\n7 6 5\n1 2 3\n8 0 4\n7 6 5',
      '803214765\n123804765',
      '803214765 123804765',
      '{"board": [1,2,0,3,5,4], "cols": 2, "goal": "12/34/50"}',
      '{"board": "123045", "rows": 2}',
    ]) {
      const { board, goal } = boards.fromRequest(pastedRequest(text));
      const { moves } = await ask('8puzzle', text);
      assert.deepEqual(tiles.play(board, moves), goal, text);
    }
    for (const text of ['', '1 2 3', '1 2\n3', '1 -2 3 0', '1.5 2 3 0', '{"board": 1', '[[[1]]]']) {
      assert.throws(() => boards.fromRequest(pastedRequest(text)), Unreadable, text);
      assert.equal((await ask('8puzzle', text)).status, 400, text);
    }
  });

  it('read a pasted level as the service does', async () => {
    for (const text of [
      '{1, -1, 1},\n{1, -1, -1},\n{0, 1, 1},\n\n{0, 1},\n',
      '{{1,-1,+1},\r\n {1,-1,-1},\r\n {0,1},\r\n};\r\n\r\n{{0,1},{2,1}};',
      '{"board": "wbw/WBB/.W", "starts": [[0, 1]], "color": null}',
      '{"board": ["WBW", [1, -1, -1], [null, 1]], "starts": [[0, 1]]}',
    ]) {
      checkSolved(levels.fromRequest(pastedRequest(text)), await ask('sameworld', text));
    }
    for (const text of ['{1, -1', '{1, 2},\n\n{0, 0}', '{"board": ["WX"], "starts": [[0, 0]]}']) {
      assert.throws(() => levels.fromRequest(pastedRequest(text)), Unreadable, text);
      assert.equal((await ask('sameworld', text)).status, 400, text);
    }
  });

  it('find the way back to a plan that the player has left', async () => {
    const { board, goal } = boards.fromRequest({ board: '123/506/478' });
    const strayed = [...'LUR'];
    const known = tiles.rejoin(strayed, [...'LDRR']);
    assert.equal(known.join(''), 'LDDRR');
    assert.deepEqual(tiles.play(board, [...strayed, ...known]), goal);
    assert.equal((await ask('8puzzle', { board: tiles.play(board, strayed), known })).length, 5);
  });

  it("win the page's examples, but for the impossible one", async () => {
    const page = readFileSync(`${ROOT}src/playground/index.html`, 'utf8');
    const links = [...page.matchAll(/href="(#\w+\?[^"]+)"\s*>([^<]+)/g)];
    assert.ok(links.length > 0);
    for (const [, hash, name] of links) {
      const { route, fields } = readLink(hash.replaceAll('&amp;', '&'));
      const request =
        route === '8puzzle' ? boards.fromLink(fields) : levels.toRequest(levels.fromLink(fields));
      // No search proves the 6×6 board, and on a busy machine a short one may not get to begin.
      const { status } = await until(async () => {
        const answer = await ask(name === '6×6' ? `${route}?timeout_ms=20` : route, request);
        return answer.code !== 'overloaded' && answer;
      }, 'a search to begin');
      assert.equal(status, name === 'Impossible' ? 'unsolvable' : 'solved', name);
    }
  });
});

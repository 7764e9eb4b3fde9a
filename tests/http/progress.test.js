// Progress as server-sent events.
import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';

import { post } from '../support/client.js';
import { memoryHeld, occupy, riseOf, searches, settled } from '../support/load.js';
import * as puzzles from '../support/puzzles.js';
import { startServer, until } from '../support/server.js';
import { eventsOf, gather, openStream } from '../support/stream.js';

const { checkSolved, EASY_LEVEL, EIGHT, ENDLESS, randomBoard, seeded } = puzzles;
const EVENTS = { Accept: 'text/event-stream' };

let server;
before(
  async () =>
    (server = await startServer([
      '--workers=1',
      '--queue=0',
      '--memory-mb=16',
      '--timeout-ms=60000',
    ])),
);
afterEach(() => settled(server));
after(() => server.stop());

test('answers that only get better, at most ten a second, and then the reply', async () => {
  const began = performance.now();
  const reply = await openStream(server, '/8puzzle?timeout_ms=700', ENDLESS, EVENTS);
  const events = await gather(eventsOf(reply));
  const { 'content-type': type, 'cache-control': caching } = reply.headers;
  assert.deepEqual([type, caching], ['text/event-stream', 'no-store']);
  assert.match(events.map(({ name }) => name).join(' '), /^(progress )+done$/);
  assert.ok(events.length - 2 <= (performance.now() - began) / 100);
  events.forEach(({ name, json }, index) => {
    checkSolved(ENDLESS, json);
    const before = events[index - 1]?.json;
    if (!before) return;
    const [fell, rose] = [before.length - json.length, json.lower_bound - before.lower_bound];
    assert.ok(fell >= 0 && rose >= 0 && (fell + rose > 0 || name === 'done'));
  });
});

test('an improvement that comes too soon to be sent is sent later', async () => {
  const reply = await openStream(server, '/8puzzle', ENDLESS, EVENTS);
  const events = eventsOf(reply);
  const [first, second] = [(await events.next()).value, (await events.next()).value];
  assert.equal(second.name, 'progress');
  assert.notDeepEqual(second.json, first.json);
  reply.destroy();
});

test('a quick puzzle has both events, and a refusal is a plain problem', async () => {
  const ask = async (route, body) =>
    gather(eventsOf(await openStream(server, route, body, EVENTS)));
  const names = (events) => events.map(({ name }) => name).join(' ');
  assert.equal(names(await ask('/8puzzle', EIGHT)), 'progress done');
  assert.equal(names(await ask('/8puzzle', '2130')), 'done');
  const level = await ask('/sameworld', EASY_LEVEL);
  assert.deepEqual([level[0].name, level.at(-1).json.length], ['progress', 3]);

  assert.equal((await post(server, '/8puzzle', '1 2 2 0', EVENTS)).json.code, 'invalid');
  const [hard] = await occupy(server, 1);
  assert.equal((await post(server, '/8puzzle', ENDLESS, EVENTS)).json.code, 'overloaded');
  hard.close();
});

test('a reader that reads nothing does not hold up the search', async () => {
  const request = randomBoard(seeded(1), 32);
  const reply = await openStream(server, '/8puzzle?timeout_ms=800', request, EVENTS);
  await until(async () => (await searches(server)) === 0, 'the search to end');
  assert.ok((await memoryHeld(server)) < 2 ** 23);
  const last = (await gather(eventsOf(reply))).at(-1);
  assert.deepEqual([last.name, last.json.status], ['done', 'solved']);
});

test('a hang-up stops the search, whether or not an event is on its way', async () => {
  const series = 'puzzled_requests_total{route="/8puzzle",outcome="cancelled"}';
  const cancelled = await riseOf(server, series);
  for (const request of [ENDLESS, randomBoard(seeded(1), 32)]) {
    (await openStream(server, '/8puzzle', request, EVENTS)).socket.resetAndDestroy();
    await settled(server);
  }
  assert.equal(await cancelled(), 2);
});

// What happens when there is too much of something. Searches that would run for a minute stand in
// for load, so each promise shows as an order of events.
import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Client, format, metric, post, send } from '../support/client.js';
import { occupy, searches } from '../support/load.js';
import * as puzzles from '../support/puzzles.js';
import { startServer, until } from '../support/server.js';

const { EASY_FIFTEEN, EASY_LEVEL, EIGHT, ENDLESS, checkSolved } = puzzles;

/** With this little memory there are no 4x4 tables to wait for. */
async function serve(t, ...flags) {
  const server = await startServer(['--workers', '1', '--memory-mb', '16', ...flags]);
  t.after(() => server.stop());
  return server;
}

test('hard searches do not starve quick ones', async (t) => {
  const server = await serve(t, '--memory-mb', '64');
  const hard = await occupy(server, 6);
  assert.equal((await send(server, 'GET', '/healthz')).status, 200);
  for (const [route, request] of [
    ['/8puzzle', EIGHT],
    ['/8puzzle', EASY_FIFTEEN],
    ['/sameworld', EASY_LEVEL],
  ]) {
    const { json } = await post(server, route, request);
    checkSolved(request, json);
    assert.ok(json.optimal);
  }
  assert.ok(hard.every((client) => !client.answered));
  hard.forEach((client) => client.close());
});

test('a full queue answers 503, but never to a 3x3 board', async (t) => {
  const server = await serve(t, '--queue', '2', '--timeout-ms', '60000');
  const hard = await occupy(server, 3);
  const refused = await post(server, '/sameworld', EASY_LEVEL);
  assert.deepEqual([refused.status, refused.json.code], [503, 'overloaded']);
  assert.equal(refused.headers['retry-after'], '1');
  assert.equal((await post(server, '/8puzzle', EIGHT)).json.length, 5);
  hard.forEach((client) => client.close());
});

test('long timeouts cannot take the last places', async (t) => {
  const server = await serve(t, '--queue', '4');
  const hard = await occupy(server, 4);
  assert.equal((await post(server, '/8puzzle?timeout_ms=60000', ENDLESS)).status, 503);
  assert.equal((await post(server, '/sameworld', EASY_LEVEL)).json.length, 3);
  hard.forEach((client) => client.close());
});

test('a hang-up frees the worker and the memory', async (t) => {
  const server = await serve(t);
  const resting = await metric(server, 'puzzled_table_bytes{kind="built"}');
  (await occupy(server, 3)).forEach((client) => client.close());
  await until(async () => (await searches(server)) === 0, 'the searches to stop', 20_000);
  const used = () => metric(server, 'puzzled_memory_used_bytes');
  await until(async () => (await used()) < resting + 65536, 'the memory to come back', 20_000);
});

test('a client that closes only its sending side gets the best so far', async (t) => {
  const [client] = await occupy(await serve(t), 1);
  client.socket.end();
  checkSolved(ENDLESS, (await client.reply).json);
});

test('idle, half-finished and trickling connections are cut off', async (t) => {
  const server = await serve(t, '--idle-timeout-ms', '300');
  const request = format('POST', '/8puzzle', '1203'.padEnd(100_000));
  const clients = await Promise.all([0, 1, 2, 3].map(() => Client.open(server.port)));
  clients[1].socket.write(request.subarray(0, 200));
  clients[2].socket.write('POST /8puzzle HTTP/1.1\r\nX-Slow: ');
  clients[3].socket.write(request.subarray(0, 200));
  const trickle = setInterval(
    () => clients.slice(2).forEach(({ socket }) => socket.write('x')),
    50,
  );
  t.after(() => clearInterval(trickle));
  await until(() => clients.every(({ socket }) => socket.destroyed), 'the cut-offs', 4000);
  // A search is not the client's delay.
  checkSolved(ENDLESS, (await post(server, '/8puzzle?timeout_ms=700', ENDLESS)).json);
});

test('idle connections cannot lock others out', async (t) => {
  const server = await serve(t, '--max-connections', '8');
  const idle = await Promise.all(Array.from({ length: 100 }, () => Client.open(server.port)));
  assert.equal((await send(server, 'GET', '/healthz')).status, 200);
  const open = () => idle.filter(({ socket }) => !socket.destroyed);
  await until(() => open().length <= 8, 'the surplus to be closed', 10_000);
  idle.forEach((client) => client.close());
});

test('unfinished bodies cannot take the memory that small requests need', async (t) => {
  const server = await serve(t);
  const request = format('POST', '/8puzzle', '1203'.padEnd(250_000));
  const slow = await Promise.all(Array.from({ length: 100 }, () => Client.open(server.port)));
  for (const { socket } of slow)
    await new Promise((sent) => socket.write(request.subarray(0, -1), sent));
  const used = () => metric(server, 'puzzled_memory_used_bytes');
  const tables = await metric(server, 'puzzled_table_bytes{kind="built"}');
  await until(async () => (await used()) > tables + 2 ** 20, 'the bodies to arrive');
  assert.equal((await post(server, '/sameworld', EASY_LEVEL)).json.length, 3);
  assert.ok((await used()) < tables + 2 ** 22);
  const replies = await Promise.all(slow.map((client) => client.exchange(' ')));
  assert.ok(replies.every(({ status, json }) => json.length === 1 || status === 503));
  assert.ok(replies.some(({ status }) => status === 503));
  slow.forEach((client) => client.close());
});

test('SIGTERM fails /readyz, keeps serving, then returns the best so far and exits 0', async () => {
  const server = await startServer(['--memory-mb', '16', '--workers', '1', '--grace-ms', '60000']);
  const hard = await occupy(server, 3);
  server.child.kill('SIGTERM');
  await until(async () => (await send(server, 'GET', '/readyz')).status === 503, 'not ready');
  assert.equal((await send(server, 'GET', '/healthz')).status, 200);
  const during = await post(server, '/sameworld', EASY_LEVEL);
  assert.deepEqual([during.json.length, during.headers.connection], [3, 'close']);
  assert.ok(hard.every((client) => !client.answered));

  await server.stop(); // a second signal ends the grace
  for (const client of hard) checkSolved(ENDLESS, (await client.reply).json);
  await assert.rejects(Client.open(server.port), { code: 'ECONNREFUSED' });
});

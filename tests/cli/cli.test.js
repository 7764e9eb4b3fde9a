import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { test } from 'node:test';

import { metric, post } from '../support/client.js';
import * as puzzles from '../support/puzzles.js';
import { runProgram, scratch, startServer } from '../support/server.js';

const { EASY_FIFTEEN, EASY_LEVEL, EIGHT, checkSolved, randomLevel, seeded } = puzzles;

test('solve answers from standard input or a file', async (t) => {
  const piped = await runProgram(['solve', '8puzzle'], { input: JSON.stringify(EASY_FIFTEEN) });
  assert.equal(piped.status, 0, piped.stderr);
  checkSolved(EASY_FIFTEEN, JSON.parse(piped.stdout));
  const file = `${scratch(t)}/level.json`;
  writeFileSync(file, JSON.stringify(EASY_LEVEL));
  const read = await runProgram(['solve', 'sameworld', file]);
  assert.deepEqual([read.status, JSON.parse(read.stdout).length], [0, 3]);
  assert.equal((await runProgram(['solve', '8puzzle', '-'], { input: '2130' })).status, 0);
});

test('solve exits 1 without an answer, and 2 for bad input', async () => {
  const random = seeded(3);
  const level = randomLevel(random, 32, 32, 3, 2);
  level.board = level.board.map((row) => row.map(() => (random(2) ? 1 : -1)));
  const input = JSON.stringify(level);
  assert.equal(
    (await runProgram(['solve', 'sameworld', '--timeout-ms', '1'], { input })).status,
    1,
  );

  const bad = await runProgram(['solve', '8puzzle'], { input: '1 2 2 0' });
  assert.deepEqual([bad.status, JSON.parse(bad.stdout).code], [2, 'invalid']);
  const huge = await runProgram(['solve', '8puzzle'], { input: '1203'.padEnd(300_000) });
  assert.deepEqual([huge.status, JSON.parse(huge.stdout).code], [2, 'too_large']);
});

test('a bad command line exits 2 and names the cause', async () => {
  for (const [args, cause, env] of [
    [['--prot', '1'], /nearest is --port/],
    [['--port'], /needs a value/],
    [['--workers=0'], /--workers is "0".*from 1/],
    [['--timeout-ms', '1s'], /whole number/],
    [['--cors-origin', 'example.com'], /https:/],
    [[], /PUZZLED_QUEUE is "many"/, { PUZZLED_QUEUE: 'many' }],
    [['slove'], /no command "slove"/],
    [['solve'], /usage/],
    [['solve', 'chess'], /8puzzle sameworld/],
    [['solve', '8puzzle', '/no/such/file'], /No such file/],
  ]) {
    const { status, stderr } = await runProgram(args, { env });
    assert.equal(status, 2, args.join(' '));
    assert.match(stderr, cause);
  }
});

test('--help and --version', async () => {
  assert.match((await runProgram(['--version'])).stdout, /^puzzled \d+\.\d+\.\d+\n$/);
  assert.match((await runProgram(['--help'])).stdout, /--max-timeout-ms N .*60000/);
});

test('a flag beats its variable, which beats PORT; health asks that port', async (t) => {
  const env = {
    PUZZLED_WORKERS: '3',
    PUZZLED_MEMORY_MB: '999',
    PUZZLED_PORT: 'tcp://127.0.0.1:80',
  };
  const server = await startServer(['--memory-mb', '16'], { env });
  t.after(() => server.stop());
  assert.equal(await metric(server, 'puzzled_workers'), 3);
  assert.equal(await metric(server, 'puzzled_memory_limit_bytes'), 16 * 2 ** 20);

  const port = String(server.port);
  const health = async (env, ...flags) => (await runProgram(['health', ...flags], { env })).status;
  assert.equal(await health({ PORT: port, PUZZLED_PORT: 'tcp://127.0.0.1:80' }), 0);
  assert.equal(await health({ PORT: 'unread', PUZZLED_PORT: port }), 0);
  assert.equal(await health({ PUZZLED_PORT: 'unread' }, '--port', port), 0);
  assert.equal(await health({ PUZZLED_HOST: '0.0.0.0', PORT: port }), 0);

  const second = await runProgram(['--port', port]);
  assert.equal(second.status, 1);
  assert.match(second.stderr, /cannot listen .* in use/);
});

test('health fails while the service drains, and when it is gone', async () => {
  const server = await startServer(['--memory-mb', '16', '--grace-ms', '60000']);
  const health = () => runProgram(['health', '--port', String(server.port)]);
  server.child.kill('SIGTERM');
  await post(server, '/8puzzle', EIGHT);
  assert.match((await health()).stderr, /not ready/);
  await server.stop();
  assert.equal((await health()).status, 1);
});

test('missing tables are reported, and the service runs without them', async (t) => {
  const server = await startServer(['--memory-mb', '16', '--tables', scratch(t)]);
  t.after(() => server.stop());
  assert.match(server.stderr, /warning: .*default tables/);
  checkSolved(EASY_FIFTEEN, (await post(server, '/8puzzle', EASY_FIFTEEN)).json);
});

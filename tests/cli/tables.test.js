import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';

import { launch, PROGRAM, runProgram, scratch, until } from '../support/server.js';

for (const signal of ['SIGTERM', 'SIGINT']) {
  test(`tables states its cost, and ${signal} stops it with no part of a file left`, async (t) => {
    const directory = scratch(t);
    const running = launch(PROGRAM, ['tables', directory, '--workers', '1']);
    await until(() => running.stderr.includes('table 1 of 2'), 'the first progress');
    running.child.kill(signal);
    assert.equal(await running.exited, signal);
    assert.match(running.stderr, /^Building 2 tables, 189 MB in all, in about \d+ s/);
    assert.ok(readdirSync(directory).every((name) => name.endsWith('.table')));
  });
}

test('tables reports a limit on file size, and leaves no part of a file', async (t) => {
  const directory = scratch(t);
  const limited = ['-c', 'ulimit -f 1; exec "$@"', 'sh', PROGRAM];
  const running = launch('sh', [...limited, 'tables', directory, '--shape', '2x9']);
  assert.equal(await running.exited, 1);
  assert.match(running.stderr, /Cannot write .*9x2.*: File too large/);
  assert.deepEqual(readdirSync(directory), []);
});

test('tables names the shapes that it has', async (t) => {
  for (const [shape, message] of [
    ['6x6', /no large tables for 6x6, only for 4x4, 3x6, /],
    ['big', /--shape takes rows and columns/],
  ]) {
    const { status, stderr } = await runProgram(['tables', scratch(t), '--shape', shape]);
    assert.equal(status, 2);
    assert.match(stderr, message);
  }
});

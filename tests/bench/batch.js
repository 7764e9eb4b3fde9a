// Time and peak memory of `puzzled solve 8puzzle --batch`, on random 3x3 boards from a pipe.
//
//   node tests/bench/batch.js [COUNT...]        100000 and 1000000 by default
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';

import { randomBoard, seeded } from '../support/puzzles.js';
import { PROGRAM, resources } from '../support/server.js';

const NEWLINE = 10;

async function measure(count) {
  const random = seeded(1);
  const boards = Array.from({ length: count }, () => randomBoard(random, 3).board.flat().join(''));
  const input = Buffer.from(`${boards.join('\n')}\n`);
  const began = performance.now();
  const child = spawn(PROGRAM, ['solve', '8puzzle', '--batch'], { stdio: ['pipe', 'pipe', 2] });
  child.stdin.write(input);
  let [lines, used] = [0, undefined];
  child.stdout.on('data', (bytes) => {
    for (let at = -1; (at = bytes.indexOf(NEWLINE, at + 1)) >= 0;) lines++;
    if (lines < count) return;
    // The input is still open, so the process is still there to be measured.
    used = resources({ child });
    child.stdin.end();
  });
  const [status] = await once(child, 'close');
  assert.deepEqual([status, lines], [0, count]);
  const seconds = (performance.now() - began) / 1000;
  console.log(
    `${count} boards: ${seconds.toFixed(2)} s, ${used.cpuSeconds} s of CPU, at most ${used.peakMegabytes} MB`,
  );
  return seconds;
}

const counts = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [100_000, 1_000_000];
const times = [];
for (const count of counts) times.push(await measure(count));
console.log(`the last took ${(times.at(-1) / times[0]).toFixed(1)} times as long as the first`);

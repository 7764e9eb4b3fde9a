// Times whole-line solves over HTTP, one at a time, and replays every answer.
//
//   node tests/bench/lines.js [--baseline COMMAND] [--merged] CASES... [-- FLAGS...]
//
// CASES are files or recipes (see cases.js), and FLAGS go to puzzled. The baseline reads cases on
// standard input and prints {"total_ms": ...} for each. --merged compares the lengths with those of
// ordinary answers, their runs merged.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';

import { Client, format } from '../support/client.js';
import { checkSolved } from '../support/puzzles.js';
import { startServer } from '../support/server.js';
import { loadCases, sum } from './cases.js';

const split = process.argv.includes('--') ? process.argv.indexOf('--') : process.argv.length;
const { values: options, positionals: sources } = parseArgs({
  args: process.argv.slice(2, split),
  allowPositionals: true,
  options: { baseline: { type: 'string' }, merged: { type: 'boolean' } },
});

async function solveAll(client, cases, metric) {
  const results = [];
  for (const { request, expect } of cases) {
    const { json, ms } = await client.exchange(format('POST', '/8puzzle', { ...request, metric }));
    const moves = json.moves.flatMap(([letter, ...count]) =>
      Array(Number(count.join('') || 1)).fill(letter),
    );
    const { length } = moves;
    checkSolved(request, {
      ...json,
      moves,
      tiles: moves,
      length,
      lower_bound: 0,
      optimal: !length,
    });
    const runs = moves.filter((letter, index) => letter !== moves[index - 1]).length;
    if (metric === 'multi') assert.equal(runs, json.length);
    if (metric === 'multi' && expect?.length) assert.ok(json.lower_bound <= expect.length);
    results.push({ runs, ms, proven: json.optimal });
  }
  return results;
}

function timeBaseline(cases) {
  const input = cases.map((one) => `${JSON.stringify(one)}\n`).join('');
  const lines = execSync(options.baseline, { input, encoding: 'utf8' }).trim().split('\n');
  return sum(lines.map((line) => JSON.parse(line).total_ms));
}

const total = (results, member) => sum(results.map((result) => Number(result[member])));
const percent = (length, other) => `${(100 * (length / other - 1)).toFixed(2)}%`;

const server = await startServer(process.argv.slice(split + 1));
for (const source of sources) {
  const cases = loadCases(source);
  const client = await Client.open(server.port);
  const results = await solveAll(client, cases, 'multi');
  const [length, ms] = [total(results, 'runs'), total(results, 'ms')];
  console.log(`${basename(source)}: ${cases.length} cases, ${total(results, 'proven')} proven`);
  console.log(`  ${ms.toFixed(0)} ms in all, mean length ${(length / cases.length).toFixed(2)}`);
  if (cases.every(({ expect }) => expect?.length))
    console.log(
      `  ${percent(length, sum(cases.map(({ expect }) => expect.length)))} over the known`,
    );
  if (options.merged) {
    const merged = total(await solveAll(client, cases, 'single'), 'runs');
    console.log(`  ${percent(length, merged)} against ordinary answers with their runs merged`);
  }
  client.close();
  if (!options.baseline) continue;
  const baseline = timeBaseline(cases);
  console.log(`  baseline ${baseline.toFixed(0)} ms: ${(baseline / ms).toFixed(1)}x in all`);
}
await server.stop();

// Requests a second on varied 3x3 boards, under wrk with 64 kept-alive connections.
//
//   node tests/bench/rate.js [--baseline PROGRAM] [--seconds N] [--rounds N]
//
// The baseline is a server that takes its port as its argument. The two take turns, round by round.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { parseArgs } from 'node:util';

import { post } from '../support/client.js';
import { freePort, launch, startServer, until } from '../support/server.js';
import { loadCases, median } from './cases.js';

const { values: options } = parseArgs({
  options: {
    baseline: { type: 'string' },
    seconds: { type: 'string', default: '1' },
    rounds: { type: 'string', default: '21' },
  },
});

const bodies = loadCases('8puzzle:3x3:5000').map(({ request }) => `'${JSON.stringify(request)}'`);
const directory = mkdtempSync(`${tmpdir()}/puzzled-`);
writeFileSync(
  `${directory}/boards.lua`,
  `local requests, last = {${bodies.join(',')}}, 0
   function init()
     for i, body in ipairs(requests) do requests[i] = wrk.format("POST", "/8puzzle", nil, body) end
   end
   function request() last = last % #requests + 1; return requests[last] end`,
);

function rateOf(port) {
  const flags = ['-t1', '-c64', `-d${options.seconds}s`, '-s', `${directory}/boards.lua`];
  const output = execFileSync('wrk', [...flags, `http://127.0.0.1:${port}`], { encoding: 'utf8' });
  assert.doesNotMatch(output, /Non-2xx|Socket errors/);
  return Number(/Requests\/sec:\s*([\d.]+)/.exec(output)[1]);
}

const server = await startServer();
const port = await freePort();
const baseline = options.baseline && launch(options.baseline, [String(port)]);
if (baseline)
  await until(() => post({ port }, '/8puzzle', '1203').catch(() => null), 'the baseline');

const rounds = Array.from({ length: Number(options.rounds) }, () => [
  rateOf(server.port),
  baseline && rateOf(port),
]);
const middle = (pick) => median(rounds.map(pick));
console.log(`puzzled: ${middle(([ours]) => ours).toFixed(0)} requests a second`);
if (baseline) {
  console.log(`baseline: ${middle(([, theirs]) => theirs).toFixed(0)} requests a second`);
  const ratios = rounds.map(([ours, theirs]) => ours / theirs);
  const [least, most] = [Math.min(...ratios), Math.max(...ratios)].map((ratio) => ratio.toFixed(2));
  console.log(`ratio by round: median ${median(ratios).toFixed(2)}, from ${least} to ${most}`);
  baseline.child.kill();
}
await server.stop();
rmSync(directory, { recursive: true });

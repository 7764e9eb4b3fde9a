// Varied 3x3 boards a second, under wrk with 64 kept-alive connections: one a request, or with
// --batch that many a request, on one worker.
//
//   node tests/bench/rate.js [--baseline PROGRAM] [--batch N [--form NAME]] [--seconds N] [--rounds N]
//
// The baseline is a server that takes its port as its argument, and always gets one board a request.
// The two take turns, round by round. FORMS has the ways in which a batch can be written.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { parseArgs } from 'node:util';

import { metric, post } from '../support/client.js';
import { freePort, launch, startServer, until } from '../support/server.js';
import { loadCases, median, sum } from './cases.js';

const { values: options } = parseArgs({
  options: {
    baseline: { type: 'string' },
    batch: { type: 'string' },
    form: { type: 'string', default: 'rows' },
    seconds: { type: 'string', default: '1' },
    rounds: { type: 'string', default: '21' },
  },
});

const GOAL = [
  [1, 2, 3],
  [4, 5, 6],
  [7, 8, 0],
];
const digits = (board) => board.flat().join('');
const jsonLines = (requestOf) => (boards) =>
  boards.map((board, index) => JSON.stringify(requestOf(board, index))).join('\n');
const textLines = (textOf) => (boards) => boards.map(textOf).join('\n');

const FORMS = {
  rows: jsonLines((board) => ({ board })),
  flat: jsonLines((board) => ({ board: board.flat() })),
  string: jsonLines((board) => ({ board: digits(board) })),
  'rows-goal': jsonLines((board, id) => ({ id, board, goal: GOAL })),
  'string-goal': jsonLines((board, id) => ({ id, board: digits(board), goal: digits(GOAL) })),
  array: (boards) => JSON.stringify(boards.map((board) => ({ board }))),
  digits: textLines(digits),
  numbers: textLines((board) => board.flat().join(' ')),
  grids: textLines((board) => board.map((row) => `${row.join(' ')}\n`).join('')),
};
assert.ok(options.form in FORMS, `--form is one of ${Object.keys(FORMS).join(', ')}`);

const boards = loadCases('8puzzle:3x3:5000').map(({ request }) => request.board);
const directory = mkdtempSync(`${tmpdir()}/puzzled-`);

/** Writes a script for wrk that posts `size` boards a request. */
function loadOf(path, size, form) {
  const bodies = Array.from({ length: Math.floor(boards.length / size) }, (_, index) =>
    JSON.stringify(form(boards.slice(index * size, (index + 1) * size))),
  );
  const script = `${directory}/${path.replaceAll('/', '-')}.lua`;
  writeFileSync(
    script,
    `local requests, last = {${bodies.join(',')}}, 0
     function init()
       for i, body in ipairs(requests) do requests[i] = wrk.format("POST", "${path}", nil, body) end
     end
     function request() last = last % #requests + 1; return requests[last] end`,
  );
  return { script, size };
}

function rateOf(port, { script, size }) {
  const flags = ['-t1', '-c64', `-d${options.seconds}s`, '-s', script];
  const output = execFileSync('wrk', [...flags, `http://127.0.0.1:${port}`], { encoding: 'utf8' });
  assert.doesNotMatch(output, /Non-2xx|Socket errors/);
  return size * Number(/Requests\/sec:\s*([\d.]+)/.exec(output)[1]);
}

const single = loadOf('/8puzzle', 1, FORMS.rows);
const load = options.batch
  ? loadOf('/8puzzle/batch', Number(options.batch), FORMS[options.form])
  : single;
const server = await startServer(options.batch ? ['--workers', '1'] : []);
const port = await freePort();
const baseline = options.baseline && launch(options.baseline, [String(port)]);
if (baseline)
  await until(() => post({ port }, '/8puzzle', '1203').catch(() => null), 'the baseline');

const rounds = Array.from({ length: Number(options.rounds) }, () => [
  rateOf(server.port, load),
  baseline && rateOf(port, single),
]);
// A batch is a 200 whatever its lines are.
const proven = await metric(server, 'puzzled_batch_puzzles_total{outcome="optimal"}');
assert.ok(!options.batch || proven >= 0.9 * options.seconds * sum(rounds.map(([ours]) => ours)));
const middle = (pick) => median(rounds.map(pick));
console.log(`puzzled: ${middle(([ours]) => ours).toFixed(0)} boards a second`);
if (baseline) {
  console.log(`baseline: ${middle(([, theirs]) => theirs).toFixed(0)} requests a second`);
  const ratios = rounds.map(([ours, theirs]) => ours / theirs);
  const [least, most] = [Math.min(...ratios), Math.max(...ratios)].map((ratio) => ratio.toFixed(2));
  console.log(`ratio by round: median ${median(ratios).toFixed(2)}, from ${least} to ${most}`);
  baseline.child.kill();
}
await server.stop();
rmSync(directory, { recursive: true });

// Times the tools for level designers over HTTP, one request at a time, and checks what they say.
//
//   node tests/bench/levels.js repairs [--every N] CASES... [-- FLAGS...]
//   node tests/bench/levels.js recipes [--seeds N] [FIELD=VALUE...] [-- FLAGS...]
//
// `repairs` spoils each cell in turn (or every Nth) of each solvable level in the case files.
// `recipes` makes 8x6 symmetric, unique levels with each kind of special cell; fields change that.
import assert from 'node:assert/strict';
import { parseArgs } from 'node:util';

import { Client, format } from '../support/client.js';
import { startServer } from '../support/server.js';
import { loadCases, median } from './cases.js';

const RECIPE = {
  rows: 8,
  cols: 6,
  symmetry: 'mirror',
  unique: true,
  min_length: 20,
  max_length: 32,
};
const KINDS = { locked: 4, hollow: 12, beams: 2, bombs: 2, swaps: 2, links: 2 };

const split = process.argv.includes('--') ? process.argv.indexOf('--') : process.argv.length;
const { values: options, positionals } = parseArgs({
  args: process.argv.slice(2, split),
  allowPositionals: true,
  options: { every: { type: 'string', default: '1' }, seeds: { type: 'string', default: '100' } },
});
const server = await startServer(process.argv.slice(split + 1));
const client = await Client.open(server.port);

const post = (route, body) => client.exchange(format('POST', route, body));
const solve = async (level) => (await post('/sameworld', level)).json;

function summary(times) {
  return `median ${median(times).toFixed(1)} ms, worst ${Math.max(...times).toFixed(1)} ms`;
}

function flipped(level, [row, col]) {
  const board = level.board.map((cells) => [...cells]);
  board[row][col] *= -1;
  return { ...level, board };
}

// Returns the reply's figures, or null if the level can still be won.
async function repair({ name, request, expect }, cell) {
  const spoilt = flipped(request, cell);
  const first = await solve(spoilt);
  if (first.status === 'solved') return null;
  const { json, ms } = await post('/sameworld', { ...spoilt, repairs: 1024 });
  const repairs = json.repairs ?? [];
  for (const one of repairs)
    assert.equal((await solve(flipped(spoilt, one.cell))).length, one.length, name);
  const held = repairs.some((one) => `${one.cell}` === `${cell}` && one.length === expect.length);
  if (!held) console.log(`${name} spoilt at [${cell}]: ${json.status}, without that repair`);
  return { ms, held, complete: json.complete };
}

async function timeRepairs(sources) {
  const results = [];
  let count = 0;
  for (const one of sources.flatMap((source) => loadCases(source))) {
    if (one.expect.status !== 'solved') continue;
    const cells = one.request.board.flatMap((row, r) =>
      row.flatMap((value, c) => (value ? [[r, c]] : [])),
    );
    for (const cell of cells)
      if (count++ % Number(options.every) === 0) results.push(await repair(one, cell));
  }
  const lost = results.filter(Boolean);
  const those = (field) => lost.filter((result) => result[field]).length;
  console.log(`${results.length} spoilt levels, ${lost.length} without an answer`);
  console.log(`  ${those('held')} hold the cell, ${those('complete')} are complete`);
  console.log(`  ${summary(lost.map(({ ms }) => ms))}`);
}

async function checkLevel(recipe, kind, { puzzle, length, paths }) {
  const solved = await solve({ ...puzzle, answers: 1 });
  assert.ok(solved.length === length && length >= recipe.min_length && length <= recipe.max_length);
  assert.ok(solved.complete || !recipe.unique);
  assert.equal(puzzle[kind].length, recipe[kind]);
  const plainer = { ...puzzle, [kind]: undefined };
  const { json: played } = await post('/sameworld/check', { ...plainer, paths });
  assert.ok(played.status !== 'won' || (await solve(plainer)).length < length);
}

async function timeRecipes(fields) {
  const changes = Object.fromEntries(
    fields
      .map((field) => field.split('='))
      .map(([name, value]) => [name, name === 'symmetry' ? value : JSON.parse(value)]),
  );
  const named = Object.keys(KINDS).filter((kind) => kind in changes);
  for (const kind of named.length ? named : Object.keys(KINDS)) {
    const recipe = { ...RECIPE, [kind]: KINDS[kind], ...changes };
    const [times, levels] = [[], []];
    for (let seed = 0; seed < Number(options.seeds); seed++) {
      const { json, ms } = await post('/sameworld/generate', { ...recipe, seed });
      times.push(ms);
      if (json.status === 'timeout') continue;
      assert.equal(json.status, 'generated', json.detail);
      await checkLevel(recipe, kind, json);
      const sorted = (name, value) =>
        name === 'starts' || name in KINDS ? [...value].sort() : value;
      levels.push(JSON.stringify(json.puzzle, sorted));
    }
    console.log(
      `${recipe[kind]} ${kind}: ${levels.length} levels, ${new Set(levels).size} different, ${summary(times)}`,
    );
  }
}

const [job, ...rest] = positionals;
try {
  assert.ok(job === 'repairs' || job === 'recipes', 'the first argument is repairs or recipes');
  await (job === 'repairs' ? timeRepairs : timeRecipes)(rest);
} finally {
  client.close();
  await server.stop();
}

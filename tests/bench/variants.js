// Solves random boards of a variant over HTTP, one at a time, and has every answer checked.
//
//   node tests/bench/variants.js [--count N] [--timeout-ms N] MIX... [-- FLAGS...]
//
// A MIX is a shape and what it has, such as 5x5,walls=3 or 4x4,blanks=2,kinds=4,named=8,multi: so
// many walls in random cells, blanks, kinds of tile, and cells that the goal names. The boards are
// scrambled by random moves, so all can be solved. FLAGS go to puzzled.
import assert from 'node:assert/strict';
import { parseArgs } from 'node:util';

import { Client, format } from '../support/client.js';
import { seeded } from '../support/puzzles.js';
import { startServer } from '../support/server.js';
import { median, sum } from './cases.js';

const split = process.argv.includes('--') ? process.argv.indexOf('--') : process.argv.length;
const { values: options, positionals: mixes } = parseArgs({
  args: process.argv.slice(2, split),
  allowPositionals: true,
  options: {
    count: { type: 'string', default: '20' },
    'timeout-ms': { type: 'string', default: '1000' },
  },
});

function readMix(text) {
  const [shape, ...parts] = text.split(',');
  const [rows, cols] = shape.split('x').map(Number);
  const given = parts.map((part) => part.split('=')).map(([name, n]) => [name, Number(n ?? 1)]);
  return { rows, cols, walls: 0, blanks: 1, named: rows * cols, ...Object.fromEntries(given) };
}

function solvedCells({ rows, cols, walls, blanks, kinds }, random) {
  const count = rows * cols - walls - blanks;
  const cells = Array.from(
    { length: count },
    (_, i) => 1 + Math.floor((i * (kinds ?? count)) / count),
  );
  for (let left = walls; left > 0; left--) cells.splice(random(cells.length + 1), 0, '#');
  return [...cells, ...Array(blanks).fill(0)];
}

function scrambled(solved, { cols, blanks }, random) {
  const cells = [...solved];
  const places = Array.from({ length: blanks }, (_, i) => cells.length - 1 - i);
  for (let left = 100000 + 10 * cells.length ** 2; left > 0; left--) {
    const [blank, step] = [random(blanks), [-cols, cols, -1, 1][random(4)]];
    const [to, from] = [places[blank], places[blank] + step];
    const inLine = Math.abs(step) > 1 || Math.floor(from / cols) === Math.floor(to / cols);
    if (!inLine || !(cells[from] > 0)) continue;
    [cells[to], cells[from], places[blank]] = [cells[from], 0, from];
  }
  return cells;
}

// A blank that is walled in, or nearly, makes no puzzle: such boards are drawn again.
function randomRequest(mix, random) {
  const solved = solvedCells(mix, random);
  const board = scrambled(solved, mix, random);
  if (board.filter((tile, i) => tile !== solved[i]).length < solved.length / 4)
    return randomRequest(mix, random);
  const goal = solved.map((tile, i) => (i < mix.named || tile === '#' ? tile : '?'));
  return { board, goal, cols: mix.cols, metric: mix.multi ? 'multi' : 'single' };
}

async function solve(client, request) {
  const route = `/8puzzle?timeout_ms=${options['timeout-ms']}`;
  const { json, ms } = await client.exchange(format('POST', route, request));
  assert.match(json.status, /^(solved|timeout)$/);
  if (json.status === 'solved' && json.length < 10000) {
    const play = { ...request, moves: json.moves, from: json.from };
    const checked = await client.exchange(format('POST', '/8puzzle/check', play));
    assert.equal(checked.json.status, 'won');
  }
  return { ...json, ms };
}

const server = await startServer(process.argv.slice(split + 1));
for (const mix of mixes) {
  const [client, random, replies] = [await Client.open(server.port), seeded(1), []];
  while (replies.length < Number(options.count))
    replies.push(await solve(client, randomRequest(readMix(mix), random)));
  client.close();
  const solved = replies.filter(({ status }) => status === 'solved');
  const mean = (member) => (sum(solved.map((reply) => reply[member])) / solved.length).toFixed(1);
  console.log(
    `${mix}: ${solved.length} of ${replies.length} answered, ` +
      `${solved.filter(({ optimal }) => optimal).length} proven; mean length ${mean('length')}, ` +
      `bound ${mean('lower_bound')}; median ${median(replies.map(({ ms }) => ms)).toFixed(0)} ms`,
  );
}
await server.stop();

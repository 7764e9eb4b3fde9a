// The long soak: ten times the searches that the workers can do, among 3x3 and 5x5 boards, hang-ups
// and bad bodies, while other callers flood, stall their uploads, hang up together and send batches.
//
//   node tests/bench/soak.js [--seconds 600] [--connections 2000] [--workers N] [CASES...]
import { parseArgs } from 'node:util';

import { startServer } from '../support/server.js';
import { soak } from '../support/soak.js';
import { loadCases } from './cases.js';

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seconds: { type: 'string', default: '600' },
    connections: { type: 'string', default: '2000' },
    workers: { type: 'string' },
  },
});
const sources = positionals.length ? positionals : ['8puzzle:4x4:200', 'sameworld:9x6:200:3'];
const cases = sources.flatMap(loadCases).filter(({ expect }) => expect?.status !== 'unsolvable');

const server = await startServer(options.workers ? ['--workers', options.workers] : []);
const seconds = Number(options.seconds);
const { saturated, counts, failures } = await soak(server, cases, {
  seconds,
  connections: Number(options.connections),
  onSample: (sample) => console.log(JSON.stringify(sample)),
});
await server.stop();

const proven = counts.proven / seconds;
console.log(JSON.stringify(counts));
console.log(
  `proven a second: ${saturated.toFixed(0)} at saturation, ${proven.toFixed(0)} overloaded`,
);
console.log(`offered ${(counts.searches / seconds / saturated).toFixed(1)} times saturation`);
console.log(`${failures.length} failures`, ...new Set(failures));
process.exitCode = failures.length ? 1 : 0;

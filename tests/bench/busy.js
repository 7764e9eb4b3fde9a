// How quick requests fare while 60-second searches hold every worker, and how soon a hang-up frees
// one.
//
//   node tests/bench/busy.js [FLAGS...]
import { Client, metric } from '../support/client.js';
import { occupy, searches } from '../support/load.js';
import { EIGHT } from '../support/puzzles.js';
import { startServer, until } from '../support/server.js';
import { loadCases, median } from './cases.js';

function report(title, times, note = '') {
  const [middle, worst] = [median(times), Math.max(...times)].map((ms) => ms.toFixed(2));
  console.log(`${title}: median ${middle} ms, worst ${worst} ms${note}`);
}

const server = await startServer(process.argv.slice(2));
const hard = await occupy(server, 4 * (await metric(server, 'puzzled_workers')));
const client = await Client.open(server.port);
for (const [title, requests] of [
  ['health checks', Array(1000).fill(['GET', '/healthz'])],
  ['3x3 boards', Array(1000).fill(['POST', '/8puzzle', EIGHT])],
  ...['8puzzle:4x4:100', 'sameworld:7x6:100'].map((recipe) => [
    recipe,
    loadCases(recipe).map(({ route, request }) => ['POST', route, request]),
  ]),
]) {
  const replies = [];
  for (const request of requests) replies.push(await client.send(...request));
  const proven = replies.filter(({ json }) => json.optimal).length;
  report(
    title,
    replies.map(({ ms }) => ms),
    proven ? `, ${proven} of ${replies.length} proven` : '',
  );
}
client.close();

const freed = [];
for (let round = 0, holders = hard; round < 20; round++) {
  const began = performance.now();
  holders.forEach((holder) => holder.close());
  await until(async () => (await searches(server)) === 0, 'the searches to stop');
  freed.push(performance.now() - began);
  holders = await occupy(server, await metric(server, 'puzzled_workers'));
}
report('from hang-up to idle', freed);
await server.stop();

// How one caller's ordinary puzzles fare at the default timeout while another keeps 5x5 boards in
// flight: directly, and through deploy/haproxy.cfg to two replicas that share the workers.
//
//   node tests/bench/flood.js [--flood 400] [--workers N] [--only direct|haproxy] [CASES...]
import { availableParallelism } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { isMainThread, parentPort, Worker, workerData } from 'node:worker_threads';

import { startBalancer } from '../support/balancer.js';
import { Client } from '../support/client.js';
import { flood } from '../support/load.js';
import { startServer } from '../support/server.js';
import { loadCases, median, quantile } from './cases.js';

const isProven = ({ json }) => json?.optimal || json?.status === 'unsolvable';

async function ask(port, cases) {
  const client = await Client.open(port, { from: '127.0.0.2' });
  const replies = [];
  for (const { route, request } of cases) replies.push(await client.post(route, request));
  client.close();
  const times = replies.map(({ ms }) => ms);
  const refused = replies.filter(({ status }) => status === 503).length;
  return (
    `${replies.filter(isProven).length} of ${replies.length} proven, ${refused} refused; ` +
    `median ${median(times).toFixed(1)} ms, 99th percentile ${quantile(times, 0.99).toFixed(0)} ms`
  );
}

/** The flood has a thread of its own, so that its replies do not delay the timing of the others. */
async function measure(title, port, cases, count) {
  console.log(`${title}, alone: ${await ask(port, cases)}`);
  const flooder = new Worker(new URL(import.meta.url), { workerData: { port, count } });
  await sleep(2000);
  console.log(`${title}, beside the flood: ${await ask(port, cases)}`);
  flooder.postMessage('stop');
  const statuses = await new Promise((resolve) => flooder.once('message', resolve));
  console.log(`  the flood's replies by status: ${JSON.stringify(statuses)}`);
}

async function direct(cases, count, workers) {
  const server = await startServer(['--workers', String(workers)]);
  await measure('direct', server.port, cases, count);
  await server.stop();
}

async function balanced(cases, count, workers) {
  const flags = ['--workers', String(Math.ceil(workers / 2)), '--client-header', 'X-Forwarded-For'];
  const replicas = await Promise.all([startServer(flags), startServer(flags)]);
  const balancer = await startBalancer(...replicas);
  await measure('through HAProxy', balancer.port, cases, count);
  await balancer.stop();
  await Promise.all(replicas.map((replica) => replica.stop()));
}

if (isMainThread) {
  const { values: options, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      flood: { type: 'string', default: '400' },
      workers: { type: 'string', default: String(availableParallelism()) },
      only: { type: 'string' },
    },
  });
  const sources = positionals.length ? positionals : ['8puzzle:4x4:100', 'sameworld:7x6:100'];
  const settings = [sources.flatMap(loadCases), Number(options.flood), Number(options.workers)];
  if (options.only !== 'haproxy') await direct(...settings);
  if (options.only !== 'direct') await balanced(...settings);
} else {
  const stop = await flood({ port: workerData.port }, workerData.count);
  parentPort.once('message', async () => parentPort.postMessage(await stop()));
}

// Overloads a server with a mix of everything, and judges every reply.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

import { Client, format, metric, post } from './client.js';
import { flood, openMany, stallUploads } from './load.js';
import { checkSolved, randomBoard, seeded } from './puzzles.js';
import { resources } from './server.js';
import { gather, linesOf, openStream } from './stream.js';

const OVERLOAD = 10;
const BAD_BODIES = [
  '',
  '{"board":',
  '1 2 2 0',
  '['.repeat(5000),
  '{"bored":1}',
  '7'.repeat(300_000),
];

const prepare = ({ route = '/8puzzle', request, expect }) => ({
  request,
  shortest: expect?.length,
  bytes: format('POST', route, request),
});

/** Throws unless this is a right answer or a clear refusal. True if it is proven. */
function judgeAnswer(job, json) {
  if (json.code === 'overloaded' || json.status === 'timeout') return false;
  checkSolved(job.request, json);
  if (json.optimal) job.shortest ??= json.length;
  assert.ok(!(json.lower_bound > job.shortest) && !(json.length < job.shortest));
  return json.optimal;
}

function judge(job, { status, json, headers }) {
  if (status !== 200) assert.deepEqual([status, headers['retry-after']], [503, '1']);
  return judgeAnswer(job, json);
}

/** Proven answers a second when the workers always have work, and none is refused. */
async function saturate(server, jobs, seconds) {
  const [random, end] = [seeded(5), performance.now() + 1000 * seconds];
  let proven = 0;
  const keepBusy = async () => {
    const client = await Client.open(server.port);
    while (performance.now() < end) {
      const job = jobs[random(jobs.length)];
      if (judge(job, await client.exchange(job.bytes)) && performance.now() < end) proven++;
    }
    client.close();
  };
  const workers = await metric(server, 'puzzled_workers');
  await Promise.all(Array.from({ length: 4 * workers }, keepBusy));
  return proven / seconds;
}

class Mix {
  random = seeded(6);
  counts = {
    searches: 0,
    proven: 0,
    refused: 0,
    small: 0,
    large: 0,
    bad: 0,
    hangUps: 0,
  };
  failures = [];
  idle = [];
  busy = new Set();

  constructor(server, jobs) {
    const boards = (side) =>
      Array.from({ length: 200 }, () => prepare({ request: randomBoard(this.random, side) }));
    Object.assign(this, { server, jobs, small: boards(3), large: boards(5) });
  }

  pick = (list) => list[this.random(list.length)];

  /** Runs `use` on the connection that has been idle longest, and replaces it if it is closed. */
  send(kind, use) {
    const client = this.idle.shift();
    this.counts[kind]++;
    const work = use(client)
      .catch((error) => this.failures.push(`${kind}: ${error.message}`))
      .then(async () => {
        this.idle.push(client.socket.destroyed ? await Client.open(this.server.port) : client);
        this.busy.delete(work);
      });
    this.busy.add(work);
  }

  /** One search, and now and then the other things that callers do. */
  step() {
    this.send('searches', async (client) => {
      const job = this.pick(this.jobs);
      const reply = await client.exchange(job.bytes);
      if (judge(job, reply)) this.counts.proven++;
      if (reply.status === 503) this.counts.refused++;
    });
    const roll = this.random(100);
    if (roll < 25) this.send('small', (client) => this.solveSmall(client));
    else if (roll < 27) this.send('large', (client) => this.solveLarge(client));
    else if (roll < 28) this.send('hangUps', (client) => this.hangUp(client));
    else if (roll < 30) this.send('bad', (client) => this.sendBad(client));
  }

  async solveSmall(client) {
    const job = this.pick(this.small);
    assert.ok(judge(job, await client.exchange(job.bytes)), 'a 3x3 board was refused');
  }

  async solveLarge(client) {
    const job = this.pick(this.large);
    const reply = await client.exchange(job.bytes);
    judge(job, reply);
    assert.notEqual(reply.json.status, 'timeout');
  }

  async hangUp(client) {
    const { bytes } = this.pick(this.large);
    client.socket.write(this.random(2) ? bytes : bytes.subarray(0, -5));
    await sleep(this.random(200));
    client.close();
  }

  async sendBad(client) {
    const { status, json } = await client.post('/8puzzle', this.pick(BAD_BODIES));
    assert.ok([400, 413].includes(status) && json.detail);
    if (status === 413) client.close();
  }
}

/** Other callers, each at an address of its own, and each a round at a time. */
function troublemakers({ port }, mix, size) {
  const caller = (number) => ({ port, from: `127.0.0.${number}` });
  const hangUpAll = (clients) => clients.forEach((client) => client.close());
  return {
    async floods() {
      const stop = await flood(caller(2), size);
      await sleep(1500);
      for (const status of Object.keys(await stop())) assert.match(status, /^(200|503)$/);
    },
    async stalls() {
      const stalled = await stallUploads(caller(3), size, 140_000);
      assert.equal((await post(caller(4), '/8puzzle', '1203'.padEnd(100_000))).json.length, 1);
      hangUpAll(stalled.slice(size / 2));
      await sleep(1000);
      hangUpAll(stalled);
    },
    async massHangUps() {
      const clients = await openMany(caller(5), size);
      const accept = () => ({ Accept: mix.pick(['application/json', 'text/event-stream']) });
      for (const { socket } of clients) {
        const path = mix.pick(['/8puzzle', '/8puzzle/batch']);
        socket.write(format('POST', path, mix.pick(mix.large).request, accept()));
      }
      await sleep(mix.random(300));
      hangUpAll(clients);
    },
    async batches() {
      const jobs = Array.from({ length: 200 }, (_, i) => mix.pick(i % 40 ? mix.small : mix.jobs));
      const boards = jobs.filter(({ request }) => !request.starts);
      const body = boards.map(({ request }) => JSON.stringify(request)).join('\n');
      const lines = await gather(linesOf(await openStream(caller(6), '/8puzzle/batch', body)));
      assert.equal(lines.length, boards.length);
      lines.forEach((line, index) => judgeAnswer(boards[index], JSON.parse(line)));
    },
  };
}

/** Gives each of those its round in turn, with a rest between, until `end`. */
async function makeTrouble(server, mix, size, restMs, end) {
  do {
    for (const [kind, round] of Object.entries(troublemakers(server, mix, size))) {
      mix.counts[kind] = (mix.counts[kind] ?? 0) + 1;
      await round().catch((error) => mix.failures.push(`${kind}: ${error.message}`));
      await sleep(restMs);
    }
  } while (performance.now() < end);
}

/** Finds the rate of saturation on solvable `cases`, then offers ten times as many, and trouble. */
export async function soak(server, cases, { seconds, connections, onSample = () => {} }) {
  const jobs = cases.map(prepare);
  const saturated = await saturate(server, jobs, Math.max(2, seconds / 20));
  const mix = new Mix(server, jobs);
  for (let i = 0; i < connections; i++) mix.idle.push(await Client.open(server.port));

  const samples = [];
  const began = performance.now();
  const trouble = makeTrouble(server, mix, connections / 5, 5 * seconds, began + 900 * seconds);
  for (let steps = 0, elapsed = 0, provenBefore = 0; elapsed < seconds; await sleep(2)) {
    elapsed = (performance.now() - began) / 1000;
    // A step takes up to two connections; with none idle, it waits and is made up later.
    for (; steps < elapsed * saturated * OVERLOAD && mix.idle.length > 1; steps++) mix.step();
    if (elapsed < ((samples.length + 1) * seconds) / 10) continue;
    const provenRate = Math.round(((mix.counts.proven - provenBefore) * 10) / seconds);
    provenBefore = mix.counts.proven;
    samples.push({ second: Math.round(elapsed), provenRate, ...resources(server) });
    onSample(samples.at(-1));
  }
  await Promise.all([trouble, ...mix.busy]);
  mix.idle.forEach((client) => client.close());
  return { saturated, samples, counts: mix.counts, failures: mix.failures };
}

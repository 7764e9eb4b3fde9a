// Overloads a server with a mix of everything, and judges every reply.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

import { Client, format, metric } from './client.js';
import { checkSolved, randomBoard, seeded } from './puzzles.js';
import { resources } from './server.js';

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

/** Throws unless the reply is a right answer or a clear refusal. True if it is proven. */
function judge(job, { status, json, headers }) {
  if (status === 503) assert.deepEqual([json.code, headers['retry-after']], ['overloaded', '1']);
  if (status === 503 || json.status === 'timeout') return false;
  checkSolved(job.request, json);
  if (json.optimal) job.shortest ??= json.length;
  assert.ok(!(json.lower_bound > job.shortest) && !(json.length < job.shortest));
  return json.optimal;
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

class Flood {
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

/** Finds the rate of saturation on solvable `cases`, then offers ten times as many. */
export async function soak(server, cases, { seconds, connections, onSample = () => {} }) {
  const jobs = cases.map(prepare);
  const saturated = await saturate(server, jobs, Math.max(2, seconds / 20));
  const flood = new Flood(server, jobs);
  for (let i = 0; i < connections; i++) flood.idle.push(await Client.open(server.port));

  const samples = [];
  const began = performance.now();
  for (let steps = 0, elapsed = 0, provenBefore = 0; elapsed < seconds; await sleep(2)) {
    elapsed = (performance.now() - began) / 1000;
    // A step takes up to two connections; with none idle, it waits and is made up later.
    for (; steps < elapsed * saturated * OVERLOAD && flood.idle.length > 1; steps++) flood.step();
    if (elapsed < ((samples.length + 1) * seconds) / 10) continue;
    const provenRate = Math.round(((flood.counts.proven - provenBefore) * 10) / seconds);
    provenBefore = flood.counts.proven;
    samples.push({ second: Math.round(elapsed), provenRate, ...resources(server) });
    onSample(samples.at(-1));
  }
  await Promise.all(flood.busy);
  flood.idle.forEach((client) => client.close());
  return { saturated, samples, counts: flood.counts, failures: flood.failures };
}

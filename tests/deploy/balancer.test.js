import assert from 'node:assert/strict';
import { test } from 'node:test';

import { Client, metric, send } from '../support/client.js';
import { checkSolved, randomBoard, randomLevel, seeded } from '../support/puzzles.js';
import { freePort, launch, ROOT, startServer, until } from '../support/server.js';

const startReplica = (port) =>
  startServer(['--port', String(port), '--workers', '1', '--grace-ms', '2000']);

async function serving(replica) {
  const solved = () =>
    metric(replica, 'puzzled_requests_total{route="/sameworld",outcome="optimal"}');
  const before = await solved();
  await until(async () => (await solved()) > before + 10, 'the replica to get requests');
}

test('behind the shipped HAProxy, restarting each replica in turn loses no request', async (t) => {
  const replicas = await Promise.all([startReplica(0), startReplica(0)]);
  const port = await freePort();
  const env = {
    BALANCER_BIND: `127.0.0.1:${port}`,
    REPLICA_ONE: `127.0.0.1:${replicas[0].port}`,
    REPLICA_TWO: `127.0.0.1:${replicas[1].port}`,
  };
  const balancer = launch('haproxy', ['-db', '-f', `${ROOT}deploy/haproxy.cfg`], { env });
  let loading = true;
  t.after(async () => {
    loading = false;
    balancer.child.kill();
    await Promise.all(replicas.map((replica) => replica.stop()));
  });
  await until(() => {
    assert.ok(!balancer.ended, balancer.stderr);
    return send({ port }, 'GET', '/readyz').catch(() => null);
  }, 'HAProxy');
  assert.equal((await send({ port }, 'GET', '/metrics')).status, 403);

  const kinds = [
    ['/8puzzle', (random) => randomBoard(random, 3)],
    ['/sameworld', (random) => randomLevel(random, 5, 5, 2, 9)],
    ['/8puzzle', (random) => randomBoard(random, 4)],
    // Still running when its replica's grace ends.
    ['/8puzzle?timeout_ms=3000', (random) => randomBoard(random, 6)],
  ];
  const load = async (seed) => {
    const [random, client] = [seeded(seed), await Client.open(port)];
    const [route, make] = kinds[seed % kinds.length];
    while (loading) {
      const request = make(random);
      checkSolved(request, (await client.post(route, request)).json);
    }
    client.close();
  };
  const restartEach = async () => {
    for (const index of [0, 1]) {
      await serving(replicas[index]);
      await replicas[index].stop();
      replicas[index] = await startReplica(replicas[index].port);
      await serving(replicas[index]);
    }
    loading = false;
  };
  await Promise.all([restartEach(), ...Array.from({ length: 12 }, (_, seed) => load(seed))]);
});

// Runs real HAProxy with the shipped file.
import assert from 'node:assert/strict';

import { send } from './client.js';
import { freePort, launch, ROOT, until } from './server.js';

/** Serves on a free port in front of two replicas, each `{ port }`: `{ port, url, stop }`. */
export async function startBalancer(one, two) {
  const port = await freePort();
  const env = {
    BALANCER_BIND: `127.0.0.1:${port}`,
    REPLICA_ONE: `127.0.0.1:${one.port}`,
    REPLICA_TWO: `127.0.0.1:${two.port}`,
  };
  const balancer = launch('haproxy', ['-db', '-f', `${ROOT}deploy/haproxy.cfg`], { env });
  await until(async () => {
    assert.ok(!balancer.ended, balancer.stderr);
    return (await send({ port }, 'GET', '/readyz').catch(() => null))?.status === 200;
  }, 'HAProxy');
  const stop = () => {
    balancer.child.kill();
    return balancer.exited;
  };
  return { port, url: `http://127.0.0.1:${port}`, stop };
}

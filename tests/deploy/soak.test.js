import assert from 'node:assert/strict';
import { test } from 'node:test';

import { loadCases } from '../bench/cases.js';
import { metric } from '../support/client.js';
import { resources, startServer, until } from '../support/server.js';
import { soak } from '../support/soak.js';

const [BUDGET_MB, OVERHEAD_MB] = [192, 64];

test('a short soak: right answers or clear refusals, and nothing is left behind', async (t) => {
  const flags = ['--workers', '1', '--memory-mb', String(BUDGET_MB), '--idle-timeout-ms', '10000'];
  const server = await startServer(flags);
  t.after(() => server.stop());
  const cases = ['8puzzle:4x4:100', 'sameworld:8x6:100:3'].flatMap(loadCases);
  const before = resources(server);
  const { samples, counts, failures } = await soak(server, cases, { seconds: 8, connections: 600 });

  assert.deepEqual(failures, []);
  for (const kind of [
    'proven',
    'refused',
    'small',
    'large',
    'bad',
    'hangUps',
    'floods',
    'stalls',
    'massHangUps',
    'batches',
  ])
    assert.ok(counts[kind] > 0, `no ${kind} in ${JSON.stringify(counts)}`);
  assert.ok(samples.every(({ megabytes }) => megabytes <= BUDGET_MB + OVERHEAD_MB));
  await until(() => resources(server).descriptors <= before.descriptors, 'descriptors to close');
  const held = async () =>
    (await metric(server, 'puzzled_memory_used_bytes')) -
    (await metric(server, 'puzzled_table_bytes{kind="built"}'));
  await until(async () => (await held()) < 65536, 'memory to come back');
});

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

import { send } from '../support/client.js';
import { FRUGAL, ROOT, startServer } from '../support/server.js';

test('each alert is silent when all is well, and fires when it is not', () => {
  const said = execFileSync('promtool', ['test', 'rules', `${ROOT}tests/deploy/alerts.yaml`]);
  assert.match(String(said), /SUCCESS/);
});

test('a service that has just started has every series that the alerts read', async (t) => {
  const server = await startServer(FRUGAL);
  t.after(() => server.stop());
  const { text } = await send(server, 'GET', '/metrics');
  const rules = readFileSync(`${ROOT}deploy/alerts.yaml`, 'utf8');
  for (const [, name, label = ''] of rules.matchAll(/(puzzled_\w+)(?:\{(outcome="\w+")\})?/g))
    assert.match(text, new RegExp(`^${name}\\b.*${label}`, 'm'));
});

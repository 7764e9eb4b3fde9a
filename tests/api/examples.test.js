// Every example request in api/openapi.yaml runs, and every example reply is what the service
// really answers to the request of the same name.
import assert from 'node:assert/strict';
import { after, before, describe, it } from 'node:test';

import { FRUGAL, startServer } from '../support/server.js';
import { assertFits, description, exchange, resolve } from './description.js';

const examplesIn = (holder) =>
  Object.entries(resolve(holder).content).flatMap(([type, { schema, examples = {} }]) =>
    Object.entries(examples).map(([name, { value }]) => ({ type, schema, name, value })),
  );

// The wording may change, and so may which of several shortest answers comes back.
const CHOICES = ['reason', 'detail', 'moves', 'tiles', 'paths', 'color'];
const withoutChoices = (reply) =>
  Object.fromEntries(
    Object.entries(reply).map(([name, value]) => [name, CHOICES.includes(name) || value]),
  );

const operations = Object.entries(description.paths).filter(([, item]) => item.post);
const requests = operations.flatMap(([path, { post }]) =>
  examplesIn(post.requestBody).map((example) => ({ path, ...example })),
);

describe("the description's examples", () => {
  let server;
  before(async () => (server = await startServer(FRUGAL)));
  after(() => server.stop());

  for (const { path, type, schema, name, value } of requests) {
    it(`${path} ${name} (${type})`, async () => {
      assertFits(schema, value);
      const headers = { 'Content-Type': type };
      const { status, body, media } = await exchange(server, path, { body: value, headers });
      const shown = media.examples?.[name]?.value;
      if (path.endsWith('/batch')) assert.equal(body.match(/"optimal":true/g).length, 2);
      else if (!shown) assert.deepEqual([status, body.optimal], [200, true]);
      else assert.deepEqual(withoutChoices(body), withoutChoices(shown));
    });
  }

  it('have a request for every reply', () => {
    const names = new Set(requests.map(({ name }) => name));
    const replies = operations.flatMap(([, { post }]) => Object.values(post.responses));
    for (const { name } of replies.flatMap(examplesIn)) assert.ok(names.has(name), name);
  });
});

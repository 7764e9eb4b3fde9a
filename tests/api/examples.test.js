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

const withoutProse = (reply) => ({ ...reply, reason: undefined, detail: undefined });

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
      if (!shown) assert.deepEqual([status, body.optimal], [200, true]);
      else if (!shown.puzzle) assert.deepEqual(withoutProse(body), withoutProse(shown));
      // A seed's puzzle may change with the release, so each need only have the length it states.
      for (const { puzzle, length } of shown?.puzzle ? [shown, body] : []) {
        const answer = await exchange(server, path.replace('/generate', ''), { body: puzzle });
        assert.equal(answer.body.length, length);
      }
    });
  }

  it('have a request for every reply', () => {
    const names = new Set(requests.map(({ name }) => name));
    const replies = operations.flatMap(([, { post }]) => Object.values(post.responses));
    for (const { name } of replies.flatMap(examplesIn)) assert.ok(names.has(name), name);
  });
});

// What holds of the page as a whole, and of calls from other people's pages.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { after, before, describe, it } from 'node:test';

import { FRUGAL, startServer } from '../support/server.js';
import { useBrowser } from './playground.js';

// Another site: an empty page, and the service proxied under /games.
async function startSite(serviceUrl) {
  const site = createServer((incoming, outgoing) => {
    const path = incoming.url.match(/^\/games(\/.*)/)?.[1];
    if (!path) return outgoing.setHeader('Content-Type', 'text/html').end('<title>Site</title>');
    const forward = request(serviceUrl() + path, { method: incoming.method }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    );
    return incoming.pipe(forward);
  });
  await once(site.listen(0, '127.0.0.1'), 'listening');
  return site;
}

// Runs in the page. These headers make the browser send a preflight.
async function callFromPage([url, body]) {
  const headers = { 'Content-Type': 'application/json', 'X-Request-Id': 'from-the-site' };
  const reply = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) });
  return { id: reply.headers.get('X-Request-Id'), ...(await reply.json()) };
}

describe('the page', () => {
  const suite = useBrowser();
  const { test } = suite;
  let site;
  before(async () => (site = await startSite(() => suite.server.url)));
  after(() => site.close());
  const siteUrl = () => `http://127.0.0.1:${site.address().port}`;

  test('keeps markup in a pasted board or a shared URL as text', {}, async (ui) => {
    const staysText = async (markup) => {
      await ui.says(markup);
      assert.equal(await ui.page.locator('main img, main script, main em').count(), 0);
    };
    const visit = (hash) => ui.page.evaluate((to) => (location.hash = to), hash);

    await ui.paste('1 2\n<em>3 0');
    await staysText('<em>3');
    await ui.paste('{"board": "1230", "<script>alert(1)</script>": 1}');
    await staysText('<script>alert(1)</script>');
    await visit(`8puzzle?board=1,2/3,${encodeURIComponent('<img>')}`);
    await staysText('<img>');
    for (const field of ['board', 'starts', 'swaps', 'rules', 'color']) {
      const markup = `<img src=${field} onerror=alert(1)>`;
      await visit(`sameworld?${new URLSearchParams({ board: 'WB', [field]: markup })}`);
      await staysText(markup);
    }
    await ui.paste('WB\n<em>B</em>');
    await staysText('<em>B<');
  });

  it('is held to its content security policy', async () => {
    const probe = await suite.browser.newPage();
    await probe.goto(suite.server.url);
    await assert.rejects(probe.addScriptTag({ content: 'document.title = 1' }), /Security Policy/);
    await probe.close();
  });

  test('works behind a path prefix', { base: () => `${siteUrl()}/games` }, async (ui) => {
    await ui.button('Solve').click();
    await ui.says('Proven shortest');
    assert.match(await ui.curl(), /\/games\/8puzzle'/);
  });

  test('says so when the service does not answer', {}, async (ui) => {
    await ui.page.route('**/8puzzle', (route) => route.abort());
    await ui.button('Hint').click();
    await ui.says('The service did not answer');
  });

  it('lets a page on another origin call the API, unless the operator forbids it', async () => {
    const page = await suite.browser.newPage();
    await page.goto(siteUrl());
    const call = (server, path, body) => page.evaluate(callFromPage, [server.url + path, body]);

    const tiles = await call(suite.server, '/8puzzle', { board: '123/456/078' });
    assert.deepEqual([tiles.id, tiles.moves], ['from-the-site', ['R', 'R']]);
    const level = await call(suite.server, '/sameworld', { board: ['BBW'], starts: [[0, 0]] });
    assert.equal(level.length, 2);
    const problem = await call(suite.server, '/8puzzle', { bord: '1230' });
    assert.deepEqual([problem.id, problem.code], ['from-the-site', 'unknown_field']);

    const narrowed = await startServer([...FRUGAL, '--cors-origin', suite.server.url]);
    const refused = assert.rejects(
      call(narrowed, '/8puzzle', { board: '1230' }),
      /Failed to fetch/,
    );
    await refused.finally(() => narrowed.stop());
  });
});

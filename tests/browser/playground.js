// Opens the playground in real Chromium. Every test made with `test` below also fails if the page
// throws, breaks its content security policy, or asks another origin for anything.
import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { after, before, it } from 'node:test';

import { chromium } from 'playwright-core';

import { FRUGAL, startServer } from '../support/server.js';

const PATIENCE_MS = 60_000;

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

function findChromium() {
  const candidates = process.env.PATH.split(delimiter).flatMap((folder) =>
    ['chromium', 'chromium-browser', 'google-chrome'].map((name) => join(folder, name)),
  );
  return candidates.find(existsSync) ?? assert.fail('There is no chromium on PATH.');
}

// Call inside `describe`.
export function useBrowser() {
  const suite = { test };
  let sharedPage;
  before(async () => {
    suite.server = await startServer(FRUGAL);
    const args = ['--disable-gpu', '--disable-quic'];
    suite.browser = await chromium.launch({ executablePath: findChromium(), args });
  });
  after(() => Promise.all([suite.browser?.close(), suite.server.stop()]));

  async function openPage(device) {
    const page = await suite.browser.newPage({ reducedMotion: 'reduce', ...device });
    page.setDefaultTimeout(PATIENCE_MS);
    return page;
  }

  // Opening a page costs more than most tests, so those that ask for no special device share one.
  function test(name, { hash = '', base = () => suite.server.url, ...device }, body) {
    it(name, async () => {
      const shares = Object.keys(device).length === 0;
      const page = shares ? (sharedPage ??= await openPage()) : await openPage(device);
      try {
        const troubles = watch(page, base());
        await page.goto(`${base()}/${hash}`);
        await body(new Playground(page));
        assert.deepEqual(troubles, []);
      } finally {
        for (const event of ['pageerror', 'console', 'request', 'response'])
          page.removeAllListeners(event);
        await page.unrouteAll();
        await (shares ? page.goto('about:blank') : page.close());
      }
    });
  }
  return suite;
}

function watch(page, base) {
  const troubles = [];
  page.on('pageerror', (error) => troubles.push(error.stack));
  page.on('console', (message) => {
    if (/Content Security Policy/i.test(message.text())) troubles.push(message.text());
  });
  page.on('request', (request) => {
    if (!request.url().startsWith(`${base}/`)) troubles.push(`asked for ${request.url()}`);
  });
  page.on('response', (response) => {
    if (response.status() === 404) troubles.push(`${response.url()} is not embedded`);
  });
  return troubles;
}

// The page as a player meets it: by roles, labels and words.
class Playground {
  constructor(page) {
    this.page = page;
    this.grid = page.getByRole('grid');
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: typeof name === 'string' });
  }

  choose(name) {
    return this.page.getByRole('radio', { name, exact: true }).check();
  }

  field(name) {
    return this.page.getByLabel(name, { exact: true }).filter({ visible: true });
  }

  async paste(text) {
    const box = this.page.getByRole('textbox');
    if (!(await box.isVisible())) await this.page.getByText('Paste a board').click();
    await box.fill(text);
    await this.button('Load').click();
  }

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  // Waits until the message under the board has this text, and returns all of it.
  async says(text) {
    const status = this.page.getByRole('status');
    await status
      .filter({ hasText: text })
      .waitFor()
      .catch(async () => assert.fail(`Expected "${text}" in "${await status.innerText()}"`));
    return status.innerText();
  }

  // Each cell's label, row by row.
  labels() {
    return this.grid.evaluate((grid) =>
      [...grid.children].map((row) => [...row.children].map((cell) => cell.ariaLabel)),
    );
  }

  // The cells that are outlined as "hint", "fault" or "doomed".
  marked(mark) {
    return this.grid
      .locator(`[data-mark=${mark}]`)
      .evaluateAll((cells) => cells.map((cell) => cell.id.split('-').slice(-2).map(Number)));
  }

  curl() {
    return this.field('The request as a curl line').innerText();
  }

  async #centres(cells) {
    await this.grid.scrollIntoViewIfNeeded();
    const [box, labels] = await Promise.all([this.grid.boundingBox(), this.labels()]);
    const size = box.height / labels.length;
    return cells.map(([r, c]) => ({ x: box.x + (c + 0.5) * size, y: box.y + (r + 0.5) * size }));
  }

  async click(...cells) {
    for (const { x, y } of await this.#centres(cells)) await this.page.mouse.click(x, y);
  }

  async tap(...cells) {
    for (const { x, y } of await this.#centres(cells)) await this.page.touchscreen.tap(x, y);
  }

  async drag(...cells) {
    const [first, ...rest] = await this.#centres(cells);
    await this.page.mouse.move(first.x, first.y);
    await this.page.mouse.down();
    for (const { x, y } of rest) await this.page.mouse.move(x, y);
    await this.page.mouse.up();
  }

  // Playwright's touchscreen only taps, so this speaks to Chromium directly.
  async swipe(...cells) {
    const session = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) =>
      session.send('Input.dispatchTouchEvent', { type, touchPoints });
    const [first, ...rest] = await this.#centres(cells);
    await touch('touchStart', first);
    for (const point of rest) await touch('touchMove', point);
    await touch('touchEnd');
  }
}

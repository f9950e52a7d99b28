// Usage: relay-client.mjs playwright|puppeteer SITE CDP_URL
// Drives an agent's tab at SITE and a new one through the relay, and prints "done" if all goes well.
import assert from 'node:assert/strict';
import process from 'node:process';
import { chromium } from 'playwright-core';
import puppeteer from 'puppeteer-core';

const [library, site, cdpUrl] = process.argv.slice(2);
const fetchData = 'fetch("/data").then((response) => response.text())';

const libraries = {
  async playwright() {
    const browser = await chromium.connectOverCDP(cdpUrl);
    const [context] = browser.contexts();
    return {
      pages: context.pages(),
      newPage: () => context.newPage(),
      session: (page) => context.newCDPSession(page),
      mock: (page) => page.route('**/data', (route) => route.fulfill({ body: 'mocked' })),
      leave: () => browser.close(),
    };
  },
  async puppeteer() {
    const browser = await puppeteer.connect({ browserWSEndpoint: cdpUrl, defaultViewport: null });
    return {
      pages: await browser.pages(),
      newPage: () => browser.newPage(),
      session: (page) => page.createCDPSession(),
      async mock(page) {
        await page.setRequestInterception(true);
        page.on('request', (request) => request.respond({ body: 'mocked' }));
      },
      leave: () => browser.disconnect(),
    };
  },
};
const client = await libraries[library]();

const agents = client.pages.find((page) => page.url() === site);
await agents.type('input', library);
await agents.click('button');
const frame = agents.frames().find((candidate) => candidate.url().endsWith('/frame'));
assert.equal(await frame.$eval('p', (p) => p.textContent), 'Inner');
await client.mock(agents);
assert.equal(await agents.evaluate(fetchData), 'mocked');

const own = await client.newPage();
await own.goto(site);
const session = await client.session(own);
await session.send('Tabdelta.snapshot', { mode: 'outline' });
await own.click('button');
assert.match((await session.send('Tabdelta.snapshot', { mode: 'outline' })).text, /Hello/);
assert((await own.screenshot()).length > 500);
await own.close();
await client.leave();
process.stdout.write('done');

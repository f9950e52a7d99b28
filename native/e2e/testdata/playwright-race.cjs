// Opens a page in Playwright, and times the body of an async function of `page` that returns a list's rows.
/* global console, performance, process */
const { chromium } = require('playwright-core');

const AsyncFunction = (async () => {}).constructor;

(async ([executablePath, url, body]) => {
  const browser = await chromium.launch({ executablePath });
  const page = await browser.newPage();
  await page.goto(url);
  const start = performance.now();
  const rows = await AsyncFunction('page', body)(page);
  console.log(JSON.stringify({ ms: performance.now() - start, rows: rows.length }));
  await browser.close();
})(process.argv.slice(2));

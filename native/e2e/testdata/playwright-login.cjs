// Opens a page with one storageState in Playwright, prints what it shows, signs in as dev and saves another.
/* global console, process */
const { chromium } = require('playwright-core');

(async ([browserURL, url, from, to]) => {
  const browser = await chromium.connectOverCDP(browserURL);
  const context = await browser.newContext({ storageState: from });
  const page = await context.newPage();
  await page.goto(url);
  console.log(await page.getByText('Cookie').textContent());
  await page.fill('#user', 'dev');
  await page.getByText('Sign in').click();
  await page.getByText('database dev').waitFor();
  await context.storageState({ path: to, indexedDB: true });
  await browser.close();
})(process.argv.slice(2));

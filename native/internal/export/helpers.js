// An exported test gets those of these functions that it calls, each with its comment.
/// <reference path="./helpers.d.ts" />
/* global process */
import { expect, selectors, test } from '@playwright/test';

/**
 * Returns variables of the environment, and fails if one is missing.
 * @param {string[]} names
 */
export function requireEnv(...names) {
  return Object.fromEntries(names.map((name) => {
    const value = process.env[name];
    if (value === undefined) throw new Error(`Set the environment variable ${name}`);
    if (value.startsWith('otpauth://')) throw new Error(`Set ${name} to the current code, not to its otpauth URL`);
    return [name, value];
  }));
}

/**
 * Matches a text as whole words, in any case and spacing: "Order 12" is not in "Order 120".
 * @param {string} text
 * @param {'anywhere' | 'leading' | 'decorated' | 'whole'} place 'decorated' allows icons, counts, remarks and other parts after a dash
 */
export function words(text, place = 'anywhere') {
  const letter = '[0-9A-Za-z\\xC0-\\u0DFF\\u1E00-\\u1FFF\\uAC00-\\uD7AF]';
  const bare = text.trim().replace(/(?<=.)[\s*:]+$/, '');
  const pattern = (bare.match(RegExp(`${letter}+|\\S`, 'g')) ?? []).map((part) => part
    .replace(/[$()*+./?[\\\]^{|}]/, '\\$&').replace(/['‘’]/, '[\\x27‘’]').replace(/["“”„]/, '[\\x22“”„]')).join('\\s*');
  const start = RegExp(`^${letter}`).test(bare) ? `(?<!${letter}${/^\d/.test(bare) ? '|\\d[.,]' : ''})` : '';
  const end = RegExp(`${letter}$`).test(bare) ? `(?!${letter}${/\d$/.test(bare) ? '|[.,]\\d' : ''})` : '';
  const dash = '\\s[-–—|·•]\\s', marks = '[^0-9A-Za-z\\xC0-\\u1FFF\\u3040-\\uD7AF]*';
  const decorated = `(^|${dash})${marks}${pattern}${end}(${dash}|${marks}($|[\\d(⌘]|Ctrl))`;
  return RegExp({ anywhere: start + pattern + end, decorated, leading: `^\\s*${pattern}${end}`, whole: `^\\s*${pattern}[\\s*:]*$` }[place], 'i');
}

/**
 * Narrows a locator to the smallest row, card, form or section that has these words.
 * The words of a neighbouring record do not count, nor does the page as a whole.
 * @param {string} text
 * @param {import('@playwright/test').Locator} locator
 */
export function within(text, locator) {
  if (/^css:\S/.test(text)) return locator.and(locator.page().locator(`css=${text.slice('css:'.length)}`).locator('*'));
  const bare = text.replace(/^=(?=.)/, ''); // After an =, the words must be all of a cell, a label or a run of text.
  const patterns = [words(bare), words(bare, 'whole'), bare === text ? /^/ : words(bare, 'whole')];
  return locator.locator(`within=${encodeURIComponent(JSON.stringify(patterns.map(({ source }) => source))).replaceAll("'", '%27')}`);
}

/** Gives Playwright the selector engine that narrows a locator to a part of the page. */
export async function registerWithin() {
  const engine = () => ({
    /** @type {(target: Element, query: string) => Element[]} */
    queryAll(target, query) {
      const [some, whole, needed] = JSON.parse(decodeURIComponent(query)).map((/** @type {string} */ source) => RegExp(source, 'i'));
      const record = 'tr, li, article, [role=row], [role=listitem], [role=article], [role=treeitem], [role=option]';
      const heading = 'h1, h2, h3, h4, h5, h6, [role=heading]';
      /** @type {(node: Node, selector: string) => boolean} */
      const is = (node, selector) => node instanceof Element && node.matches(selector);
      /** @type {(node: Node, skip?: (e: Element) => boolean) => string} */
      const textOf = (node, skip) => {
        if (!(node instanceof Element)) return node instanceof Text ? node.data : '';
        const { display } = getComputedStyle(node);
        if (display === 'none' || skip?.(node)) return ' ';
        const text = [...(node.shadowRoot?.childNodes ?? []), ...node.childNodes].map((kid) => textOf(kid, skip)).join('');
        const name = node.ariaLabel ?? node.getAttribute('alt') ?? '';
        return display === 'inline' && !name ? text : ` ${name} ${text} `;
      };
      /** @type {(e: Element) => string} */
      const nameOf = (e) => (e.ariaLabel ?? /** @type {HTMLInputElement} */ (e).labels?.[0]?.textContent ?? e.textContent ?? '').trim();
      /** @type {Element[] | undefined} */
      let found;
      const twins = () => found ??= [.../** @type {Document} */ (target.getRootNode()).querySelectorAll(target.localName)]
        .filter((e) => nameOf(e) === nameOf(target) && e.checkVisibility());
      /** @type {(e: Element) => Element | undefined} */
      const partOf = (e) => {
        if (is(e, record) && some.test(textOf(e))) return e;
        let inRecord = false, text = textOf(e);
        for (let inner = e, part; (part = inner.parentElement ?? /** @type {ShadowRoot} */ (inner.parentNode).host); inner = part) {
          let kids = [.../** @type {Node} */ (inner.parentNode).childNodes];
          const at = kids.indexOf(inner);
          const from = kids.findLastIndex((kid, i) => i <= at && is(kid, heading));
          const to = kids.findIndex((kid, i) => i > at && is(kid, heading));
          if (from >= 0) kids = kids.slice(from, to < 0 ? undefined : to);
          if (is(part, 'html, body, main, [role=main]') && (from < 0 || is(kids[0], 'h1'))) continue;
          // A block with words of its own is a record if a neighbour is built like it.
          const isCard = inner !== e && !is(inner.parentElement ?? part, 'tr, [role=row]') &&
            /[^\s|·/]/.test(textOf(inner, (x) => x === e || is(x, 'button, [role=button], label')));
          /** @type {(x: Element) => boolean} */
          const isPeer = (x) => isCard && x.parentNode === inner.parentNode && x.localName === inner.localName &&
            (x.classList[0] === inner.classList[0] || x.childElementCount > 1 && Math.abs(x.childElementCount - inner.childElementCount) < 2);
          inRecord ||= is(inner, record);
          /** @type {(x: Element) => boolean} */
          const isOther = (x) => (inRecord || !is(part, record)) &&
            (is(x, `${record}, form, dialog, [role=dialog]`) || isPeer(x) || twins().some((twin) => twin !== e && x.contains(twin)));
          text = kids.map((kid) => kid === inner ? ` ${text} ` : textOf(kid, isOther)).join('');
          if (some.test(`${part.ariaLabel ?? ''} ${text}`)) return part;
        }
      };
      /** @type {(e: Element, pattern?: RegExp) => boolean} */
      const hasWhole = (e, pattern = whole) => [e, ...e.querySelectorAll('*')]
        .some((x) => pattern.test(x.ariaLabel ?? '') || [x, ...x.childNodes].some((node) => pattern.test(node.textContent ?? '')));
      const part = partOf(target);
      if (!part || !hasWhole(part, needed)) return [];
      // A smaller part wins, and so does one in which the words are all of a cell or label.
      const beaten = twins().map(partOf).some((other) => other && other !== part &&
        (part.contains(other) || !other.contains(part) && hasWhole(other) && !hasWhole(part)));
      return beaten ? [] : [target];
    },
  });
  await selectors.register('within', engine).catch((error) => {
    if (!error.message.includes('already registered')) throw error; // Another file of this worker may have done it.
  });
}

/**
 * Lists where a name may be, from the best place to the worst: controls before text,
 * an open dialog or menu before the page, and names as they stand before those with decoration.
 * @param {import('@playwright/test').FrameLocator} ui
 * @param {string} name
 * @param {{ role?: any, use?: 'field' | 'file', exact?: boolean, narrow?: (all: import('@playwright/test').Locator) => import('@playwright/test').Locator }} options
 */
export function candidates(ui, name, { role, use, exact, narrow = (all) => all } = {}) {
  const root = ui.locator(':root'), page = root.page();
  const fields = ['textbox', 'searchbox', 'combobox', 'listbox', 'spinbutton', 'slider', 'checkbox', 'radio', 'radiogroup', 'switch'];
  const controls = [...fields, 'button', 'link', 'tab', 'option', 'treeitem', 'menuitem', 'menuitemcheckbox', 'menuitemradio'];
  /** @type {(roles: any[], name: RegExp) => import('@playwright/test').Locator} */
  const byRole = (roles, name) => roles.map((role) => page.getByRole(role, { name })).reduce((all, one) => all.or(one));
  /** @type {((name: RegExp) => import('@playwright/test').Locator)[]} */
  const kinds = role ? [(name) => byRole([role], name), (name) => page.getByRole(role).filter({ hasText: name })] : [
    (name) => byRole(controls, name).or(page.getByPlaceholder(name).visible()),
    (name) => page.getByLabel(name).or(page.getByText(name)).or(page.getByAltText(name)).or(page.getByTitle(name)).visible(),
  ];
  if (use === 'field' && !role) kinds.unshift((name) => byRole(fields, name).or(page.getByPlaceholder(name).visible()));
  if (use === 'file') kinds.unshift((name) => page.getByLabel(name).and(page.locator('[type=file]')));
  const open = ui.locator('dialog, [role=dialog], [role=alertdialog], [role=menu]');
  const patterns = exact ? [words(name, 'whole')] : [words(name, 'whole'), words(name, 'decorated')];
  if (!exact && (use === 'field' || fields.includes(role) || name.split(' ').length >= 8)) patterns.push(words(name, 'leading'));
  if (!exact && role && !controls.includes(role)) patterns.push(words(name));
  return kinds.flatMap((kind) => [open, root].flatMap((scope) => patterns.map((pattern) => narrow(scope.locator(kind(pattern))))));
}

/**
 * Waits for the best match of a name. Links to one address count as one.
 * @param {Parameters<typeof candidates>} target
 */
export async function find(...target) {
  const all = candidates(...target);
  let best = 0;
  await expect.poll(async () => {
    for (best = 0; best < all.length; best++) if (await all[best].count()) return true;
    return false;
  }, { message: `Nothing is named "${target[1]}"`, timeout: 10_000 }).toBe(true);
  const links = await all[best].evaluateAll((found) => found.map((e) => e.getAttribute('href')?.replace(/^(#|javascript:).*/, '')));
  return links.length > 1 && links.every((link) => link && link === links[0]) ? all[best].first() : all[best];
}

/**
 * Says whether an address has a url. One that starts with a slash must be whole segments of the path,
 * or of the route behind "#/". If it has a query or a fragment, the path must end there.
 * @param {string} address
 * @param {string} url
 */
export function addressMeets(address, url) {
  if (!/^\/(?!\/)/.test(url)) return address.includes(url);
  const split = (/** @type {string} */ text) => (/^([^?#]*)\??([^#]*)#?(.*)$/.exec(text) ?? []).slice(1);
  const [wantedPath, wantedQuery, wantedFragment] = split(url);
  const meets = (/** @type {string} */ location) => {
    const [path, query, fragment] = split(location);
    if (url === '/') return path === '/';
    if (url === wantedPath) return url.endsWith('/') ? path.includes(url) : `${path}/`.includes(`${url}/`) || path.includes(`${url};`);
    const has = (/** @type {string} */ pair) => query.split('&').some((given) => (/=./.test(pair) ? given === pair : given.split('=')[0] === pair.split('=')[0]));
    const endsWhole = /(^|\/)$/.test(wantedFragment) || /^([/?&]|$)/.test(fragment.slice(wantedFragment.length));
    return path.endsWith(wantedPath) && wantedQuery.split('&').filter(Boolean).every(has) && fragment.startsWith(wantedFragment) && endsWhole;
  };
  const location = /:\/\/[^/]*(\/.*)/.exec(address)?.[1];
  if (!location) return false;
  const route = /^[^#]*#!?(\/.*)/.exec(location)?.[1];
  return route ? meets(route) || url !== '/' && meets(location) : meets(location);
}

/**
 * Fills a field of any kind.
 * @param {import('@playwright/test').Locator} field
 * @param {string} value
 */
export async function setField(field, value) {
  const is = (/** @type {string} */ selector) => field.evaluate((e, selector) => e.matches(selector), selector);
  if (await is('[type=checkbox], [type=radio], [aria-checked]')) {
    expect(value).toMatch(/^(true|false)$/i);
    await field.setChecked(/true/i.test(value));
  } else if (await is('input:not([readonly], [aria-autocomplete=list], [role=combobox]), input[list], textarea, [contenteditable]')) {
    await field.fill(value);
  } else {
    await choose(field, value);
  }
}

/**
 * Chooses in a select, or in a list of the page's own. "A | B" stands for several options.
 * @param {import('@playwright/test').Locator} list
 * @param {string} choice
 */
export async function choose(list, choice) {
  const is = (/** @type {string} */ selector) => list.evaluate((e, selector) => e.matches(selector), selector);
  const best = async (/** @type {import('@playwright/test').Locator} */ options, /** @type {string} */ label) => {
    const ranks = [words(label, 'whole'), words(label, 'decorated')].map((hasText) => options.filter({ hasText }));
    const first = async () => (await Promise.all(ranks.map((rank) => rank.count()))).findIndex(Boolean);
    await expect.poll(first, `No option is named "${label}"`).toBeGreaterThanOrEqual(0);
    return ranks[await first()];
  };
  const labels = await is('select:not([multiple])') ? [choice] : choice.split(/\s+\|\s+/);
  if (await is('select')) {
    const options = await Promise.all(labels.map((label) => best(list.locator('option'), label)));
    await list.selectOption(await Promise.all(options.map((option) => option.evaluate((e) => ({ index: /** @type {HTMLOptionElement} */ (e).index })))));
    return;
  }
  if (await is('[role=radiogroup]')) return list.getByRole('radio', { name: words(choice, 'whole') }).check();
  const alwaysOpen = await is('[role=listbox], [role=menu]');
  const options = (alwaysOpen ? list : list.locator('xpath=ancestor::*[last()]')).locator('[role=option], [role^=menuitem], [role=treeitem]').visible();
  for (const label of labels) {
    if (await is('input:not([readonly])')) await list.fill(label);
    if (!alwaysOpen && !await is('[aria-expanded=true]')) await list.click();
    const option = await best(options, label);
    if (labels.length === 1 || await option.getAttribute('aria-selected') !== 'true') await option.click();
  }
  if (labels.length > 1 && await is('[aria-expanded=true]')) await list.press('Escape');
}

/**
 * Changes a text that a field holds once.
 * @param {import('@playwright/test').Locator} field
 * @param {string} old
 * @param {string} text
 */
export async function replaceText(field, old, text) {
  const parts = (await field.inputValue().catch(() => field.innerText())).split(old);
  expect(parts.length - 1, 'How often the text to replace occurs').toBe(1);
  await field.fill(parts.join(text));
}

/**
 * Returns the value that a field shows, which for a select is the label of its choice.
 * @param {import('@playwright/test').Locator} field
 */
export function shownValue(field) {
  return field.evaluate((/** @type {HTMLInputElement} */ e) => {
    const value = e instanceof HTMLSelectElement ? [...e.selectedOptions].map((option) => option.label).join(', ') : e.ariaValueText ?? e.ariaValueNow;
    return (value ?? (e.matches('input, textarea') ? e.value : e.innerText)).trim().replace(/\s+/g, ' ');
  });
}

/**
 * Gives files to an input, to what opens one, or to a drop zone.
 * @param {import('@playwright/test').Locator} target
 * @param {string[]} files
 */
export async function upload(target, files) {
  if (await target.evaluate((e) => e.matches('[type=file]'))) return target.setInputFiles(files);
  const opening = target.page().waitForEvent('filechooser', { timeout: 2000 }).catch(() => null);
  await target.click();
  await ((await opening)?.setFiles(files) ?? target.drop({ files }));
}

/**
 * Pastes a text at the focus, and leaves the clipboard alone.
 * @param {import('@playwright/test').Page} page
 * @param {string} text
 */
export async function paste(page, text) {
  const focus = page.frameLocator().locator(':focus:not(iframe)').last();
  const unhandled = await (await focus.count() ? focus : page.locator('body')).evaluate((e, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    return e.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true, composed: true }));
  }, text);
  if (unhandled) await page.keyboard.insertText(text);
}

/**
 * Runs an expression, statements or a function in the page.
 * @param {import('@playwright/test').Page} page
 * @param {string} code
 */
export function evaluate(page, code) {
  return page.evaluate(async (code) => {
    const compiles = (/** @type {string} */ script) => {
      try {
        return window.eval(`throw true; ${script}`);
      } catch (thrown) {
        return thrown === true;
      }
    };
    const value = await window.eval([code, `(async () => (${code}\n))()`, `(async () => {${code}\n})()`].find(compiles) ?? code);
    if (typeof value === 'function') await value();
  }, code);
}

/**
 * Answers a tab's next dialogs in turn, and returns a promise of each.
 * @param {import('@playwright/test').Page} page
 * @param {((dialog: import('@playwright/test').Dialog) => Promise<void>)[]} answers
 */
export function answerDialogs(page, ...answers) {
  /** @type {((dialog: import('@playwright/test').Dialog) => void)[]} */
  const waiting = [];
  page.on('dialog', function next(dialog) {
    waiting.shift()?.(dialog);
    if (waiting.length === 0) page.off('dialog', next);
  });
  return answers.map((answer) => new Promise((resolve) => waiting.push((dialog) => resolve(answer(dialog).then(() => dialog)))));
}

/**
 * Waits for the tab that pages opened as the nth, counted from 1.
 * @param {import('@playwright/test').Page[]} opened
 * @param {number} nth
 * @param {import('@playwright/test').Page[]} own The tabs that the test opened itself.
 */
export async function popup(opened, nth, own = []) {
  const popups = () => opened.filter((tab) => !own.includes(tab));
  await expect.poll(() => popups().length, { message: 'How many tabs were opened', timeout: 10_000 }).toBeGreaterThanOrEqual(nth);
  return popups()[nth - 1];
}

/**
 * Waits until a tab's requests have ended.
 * @param {import('@playwright/test').Page} page
 */
export async function idle(page) {
  const pending = async () => (await page.requests()).filter((request) => request.timing().responseEnd < 0 && !request.failure());
  await expect.poll(async () => (await pending()).map((request) => request.url()), { message: 'Pending requests', timeout: 10_000 }).toEqual([]);
}

/**
 * Waits for the latest download of a name, in which * is any text, and returns the path of a copy.
 * @param {import('@playwright/test').Download[]} downloads
 * @param {string} name
 */
export async function downloaded(downloads, name) {
  const pattern = RegExp(`^${name.replace(/[$()+.?[\\\]^{|}]/g, '\\$&').replaceAll('*', '.*')}$`);
  const latest = () => downloads.findLast((download) => pattern.test(download.suggestedFilename()));
  await expect.poll(latest, { message: `No download is named "${name}"` }).toBeDefined();
  const path = test.info().outputPath(latest()?.suggestedFilename() ?? name);
  await latest()?.saveAs(path);
  return path;
}

/**
 * Sends a header to one host: the given one, or else that of the current or next page. An empty value ends that, and a name of null ends all.
 * Playwright sends a route's headers on to wherever a request is redirected. So the route only marks this context's
 * requests, and the browser, which pauses each redirect too, puts the headers of its host in place of the mark.
 * @param {import('@playwright/test').Page} page
 * @param {string | null} name
 */
export async function sendHeader(page, name, value = '', host = '') {
  /** @type {import('@playwright/test').BrowserContext & { extra?: { name: string, value: string, host: string }[], mark?: string }} */
  const context = page.context();
  const browser = context.browser();
  if (browser?.browserType().name() !== 'chromium') throw new Error('Only Chromium can keep a header from following a redirect to another host');
  host ||= new URL(page.url()).hostname;
  context.extra = (context.extra ?? []).filter((header) => name !== null && (header.name !== name || value && header.host !== host));
  if (name && value) context.extra.push({ name, value, host });
  const isFirst = !context.mark;
  const mark = context.mark ??= `x-mark-${Math.random().toString(36).slice(2)}`;
  if (isFirst) {
    const session = await browser.newBrowserCDPSession();
    const ended = () => {}; // A request, a tab or the browser may have ended meanwhile.
    session.on('Fetch.requestPaused', ({ requestId, request, resourceType }) => {
      const { [mark]: isMarked, ...sent } = Object.fromEntries(Object.entries(request.headers).map(([name, value]) => [name.toLowerCase(), value]));
      const url = new URL(request.url);
      for (const header of isMarked ? context.extra ?? [] : []) {
        if (resourceType === 'Document') header.host ||= url.hostname;
        const isBelow = header.host.startsWith('*.') && `.${url.hostname}`.endsWith(header.host.slice(1));
        if (isBelow || header.host === url.host || header.host === url.hostname) sent[header.name] = header.value;
      }
      const headers = isMarked ? Object.entries(sent).map(([name, value]) => ({ name, value })) : undefined;
      session.send('Fetch.continueRequest', { requestId, headers }).catch(ended);
    });
    context.once('close', () => session.detach().catch(ended));
    await session.send('Fetch.enable');
    // An open document takes notice of that only when a session of its own asks for requests.
    for (const frame of context.pages().flatMap((tab) => tab.frames())) {
      const own = await context.newCDPSession(frame).catch(ended); // A frame in the process of its parent has none.
      await own?.send('Fetch.enable', { patterns: [] });
    }
  }
  await context.route('**', (route) => route.fallback({ headers: { ...route.request().headers(), [mark]: '1' } }));
}

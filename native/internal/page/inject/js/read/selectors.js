// A CSS selector for an element, made on demand.

/** @param {Element} el @returns {string} with " >> " at each shadow boundary */
export function selectorOf(el) {
  const root = /** @type {Document | ShadowRoot} */ (el.getRootNode());
  const outer = root instanceof ShadowRoot ? `${selectorOf(root.host)} >> ` : '';
  const unique = (/** @type {string} */ selector) => root.querySelectorAll(selector).length === 1;
  for (const name of ['data-testid', 'aria-label']) {
    const selector = `[${name}="${el.getAttribute(name)?.replace(/["\\]/g, '\\$&').replace(/[\n\r\f]/g, (c) => `\\${c.charCodeAt(0).toString(16)} `)}"]`;
    if (el.hasAttribute(name) && unique(selector)) return outer + selector;
  }
  const steps = [];
  for (let at = /** @type {Element | null} */ (el); at; at = at.parentElement) {
    const id = at.getAttribute('id');
    if (id && unique(`#${CSS.escape(id)}`)) {
      steps.unshift(`#${CSS.escape(id)}`);
      break;
    }
    let position = 1;
    for (let before = at.previousElementSibling; before; before = before.previousElementSibling) position++;
    steps.unshift(at === document.documentElement ? 'html' : `${CSS.escape(at.localName)}:nth-child(${position})`);
  }
  return outer + steps.join(' > ');
}

const STEADY_ATTRIBUTES = ['data-testid', 'data-test-id', 'data-test', 'data-cy', 'data-qa', 'name', 'id', 'data-action', 'href', 'title'];
const MAX_STEADY_SELECTORS = 3;

/** Generated ids and class names have digits, colons, or capitals in odd places. @param {string} value */
const looksWritten = (value) => /^[a-z/][a-z _./[\]-]{0,59}$/.test(value.replace(/[A-Z](?=[a-z]{2})/g, 'x'));

/** @param {Element} el @returns {string[]} */
function marksOf(el) {
  const attributes = STEADY_ATTRIBUTES.filter((name) => looksWritten(el.getAttribute(name) ?? ''))
    .map((name) => (name === 'id' ? `#${CSS.escape(el.id)}` : `[${name}="${el.getAttribute(name)}"]`));
  const classes = [...el.classList].filter((name) => looksWritten(name) && !/^(css|sc|is)-|active|focus|hover|open|selected|checked/.test(name));
  return [...attributes, ...classes.map((name) => `.${CSS.escape(name)}`)];
}

/**
 * The selectors that may find an element after its page was rebuilt, those with fewer matches first.
 * The last is its path, which finds it today.
 * @param {Element} el
 */
export function steadySelectors(el) {
  const root = /** @type {Document | ShadowRoot} */ (el.getRootNode());
  const tag = CSS.escape(el.localName);
  const selectors = marksOf(el).map((mark) => tag + mark);
  for (let around = el.parentElement, depth = 0; around && depth < 4; around = around.parentElement, depth++) {
    selectors.push(...marksOf(around).slice(0, 2).map((mark) => `${mark} ${selectors[0] ?? tag}`));
  }
  const counted = selectors.slice(0, 16).map((selector) => ({ selector, count: root.querySelectorAll(selector).length }));
  const best = counted.sort((a, b) => a.count - b.count).slice(0, MAX_STEADY_SELECTORS);
  return [...best.map(({ selector }) => selector), selectorOf(el).split(' >> ').at(-1)];
}

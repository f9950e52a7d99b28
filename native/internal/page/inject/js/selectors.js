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

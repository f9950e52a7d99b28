// What the daemon asks of a document that one of the browser's own prompts or viewers may cover.

/** attend.js runs in the same world, as a bundle of its own. @type {{attending?: unknown, awaitedPing?: string}} */
const world = /** @type {object} */ (globalThis);

/** Has attend.js take the next release of a key, and keep it from the page. @param {string} key */
export function expectPing(key) {
  // No key reaches a document that was opened and is not yet written.
  if (world.attending && document.documentElement) world.awaitedPing = key;
}

export function missedPing() {
  const missed = world.awaitedPing !== undefined;
  world.awaitedPing = undefined;
  return missed;
}

/** Downloads the document that the tab shows. */
export function saveDocument() {
  const link = /** @type {HTMLAnchorElement} */ (document.createElementNS('http://www.w3.org/1999/xhtml', 'a'));
  link.href = location.href;
  link.download = '';
  link.click();
}

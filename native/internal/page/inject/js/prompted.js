// What the daemon asks of a document that one of the browser's own prompts or viewers may cover.

let heardPing = false;

/** Takes the next release of a key that no keyboard has, and keeps it from the page. @param {string} key */
export function expectPing(key) {
  heardPing = false;
  /** @param {KeyboardEvent} event */
  const hear = (event) => {
    if (event.key !== key) return;
    event.stopImmediatePropagation();
    heardPing = true;
  };
  addEventListener('keyup', hear, { capture: true, signal: AbortSignal.timeout(5000) });
}

export const missedPing = () => !heardPing;

/** Downloads the document that the tab shows. */
export function saveDocument() {
  const link = /** @type {HTMLAnchorElement} */ (document.createElementNS('http://www.w3.org/1999/xhtml', 'a'));
  link.href = location.href;
  link.download = '';
  link.click();
}

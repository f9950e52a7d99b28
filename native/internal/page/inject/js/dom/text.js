// Forms in which texts are compared.

/** @param {string} text */
export const withoutSpaces = (text) => text.replace(/\s+/g, '');

/** The same for any spacing and case. @param {string} text */
export const squeezed = (text) => withoutSpaces(text).toLowerCase();

/** The runs of letters and digits, in lower case. @param {string} text @returns {string[]} */
export const wordsIn = (text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** It stops at the first text, where textContent would read it all. @param {Element} el */
export function holdsText(el) {
  const walker = document.createTreeWalker(el, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) if (walker.currentNode.nodeValue?.trim()) return true;
  return false;
}

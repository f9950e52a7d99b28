// What a CSS selector's text says of how far a change can reach. Most selectors
// depend only on an element's own attributes and on those of its ancestors.

const ESCAPE = String.raw`\\[\da-f]{1,6} ?|\\.`;
const STRING = String.raw`"(?:\\.|[^"\\])*"`;
const TOKENS = new RegExp(String.raw`[.#](?:${ESCAPE}|[\w\u0080-\uffff-])+|\[(?:${STRING}|\\.|[^\]])*\]|::?[\w-]+|${STRING}|${ESCAPE}|.`, 'gis');
// These say nothing beyond attributes, or beyond the selectors within them.
const LOCAL = /^:(not|is|where|-webkit-any|root|host|host-context|scope|link|any-link|-webkit-any-link|visited)$/;
// Only a mutation changes what these match. Any other pseudo-class is taken for a state.
const STRUCTURAL = /^:(has|empty|(first|last|only)-(child|of-type)|nth-[\w-]+)$/;
const ACROSS_ROOTS = /^(:host|:host-context|:scope|::part|::slotted)$/;
// Other pseudo-elements hold nothing that a capture reads.
const READ_PSEUDO = /^::(before|after|part|slotted|details-content)$/;

/**
 * @typedef {object} Selector
 * @property {string} query finds the elements that it styles, or whose pseudo-elements it does
 * @property {'attributes' | 'structure' | 'state'} follows what its matches depend on
 * @property {boolean} acrossRoots whether a query within its own root may miss some of them
 * @property {string[]} classes those without which it matches nothing
 * @property {string[]} words the attributes, and the ids with their #, that it names
 */

/** @param {string} text */
const unescaped = (text) => text.replace(/\\([\da-f]{1,6}) ?|\\(.)/gis, (_, code, char) => char ?? String.fromCodePoint(parseInt(code, 16))).toLowerCase();

/** Splits a list at its outer commas. @param {string} list @returns {string[][]} the tokens of each selector */
function split(list) {
  /** @type {string[][]} */
  const selectors = [[]];
  let depth = 0;
  for (const token of list.match(TOKENS) ?? []) {
    depth += Number(token === '(') - Number(token === ')');
    if (token === ',' && depth === 0) selectors.push([]);
    else selectors[selectors.length - 1].push(token);
  }
  return selectors;
}

/** Writes a nested rule's selectors out in full. @param {string} list @param {string} parent that of the rule around it, or empty */
export function resolveNesting(list, parent) {
  if (!parent) return list;
  // Without :is() the parent's classes can be seen to be needed.
  const leading = split(parent).length === 1 ? parent : `:is(${parent})`;
  return split(list).map((tokens) => tokens.slice(tokens[0] === ' ' ? 1 : 0).map((token, i) => (token !== '&' ? token : i ? `:is(${parent})` : leading)).join('')).join();
}

/** Reads a selector list as the browser serializes it. @param {string} list @returns {Selector[]} */
export function readSelectors(list) {
  return split(list).filter((tokens) => tokens.every((token) => !token.startsWith('::') || READ_PSEUDO.test(token))).map((tokens) => {
    /** @type {Selector} */
    const selector = { query: '', follows: 'attributes', acrossRoots: false, classes: [], words: [] };
    let depth = 0;
    for (const token of tokens) {
      depth += Number(token === '(') - Number(token === ')');
      selector.acrossRoots ||= ACROSS_ROOTS.test(token) || token === '&';
      if (token[0] === '#') selector.words.push(unescaped(token));
      if (token[0] === '.' && depth === 0) selector.classes.push(unescaped(token.slice(1)));
      if (token[0] === '[') selector.words.push(unescaped(token.slice(1).replace(/^[\w*]*\|(?!=)/, '').split(/[~|^$*]?=|\]/)[0]));
      if (token === '+' || token === '~' || STRUCTURAL.test(token)) selector.follows = selector.follows === 'state' ? 'state' : 'structure';
      else if (/^:[\w-]/.test(token) && !LOCAL.test(token)) selector.follows = 'state';
    }
    selector.query = tokens.map((token) => (READ_PSEUDO.test(token) ? ':where(*)' : token)).join('').trim();
    return selector;
  });
}

// Some search boxes repeat their query in their label or their placeholder. Such a box keeps
// the name that it had, so that a search does not make it another control.
import { attributeOf } from '../dom/facts.js';
import { wordsIn } from '../dom/text.js';

const SEARCH = /search|filter/i;

/** @typedef {{given: string, kept: string}} Naming the name that the page gave last, and the one that stood for it */

/** @type {WeakMap<Element, Naming>} */
const namings = new WeakMap();

/** @param {string} text */
const spacedWords = (text) => wordsIn(text).map((word) => ` ${word} `).join('');

/** How often the words of a query stand in a name. @param {string} name @param {string} query */
const timesIn = (name, query) => (spacedWords(query) ? spacedWords(name).split(spacedWords(query)).length - 1 : 0);

/**
 * The name of a search box, without any echo of its query.
 * @param {string} given
 * @param {string} query
 * @param {Naming} [before]
 */
export function withoutEcho(given, query, before) {
  if (given === before?.given) return before.kept;
  if (!query) return given;
  if (before) return given === query || timesIn(given, query) > timesIn(before.kept, query) ? before.kept : given;
  if (given === query) return 'Search';
  // With no earlier name to compare, only punctuation tells an echo from a word of the name itself.
  const [, label, rest] = given.match(/^(.+?)(?:[:,]| [-–—]) (.+)$/) ?? [];
  return rest && spacedWords(rest) === spacedWords(query) ? label : given;
}

/** @param {Element} el @param {string} role @param {string} name */
function isSearchBox(el, role, name) {
  if (role !== 'textbox' && role !== 'combobox') return role === 'searchbox';
  const form = el.closest('form');
  const marks = [name, el.getAttribute('name'), el.getAttribute('id'), el.getAttribute('class'), form && attributeOf(form, 'class')];
  return SEARCH.test(marks.join(' ')) || Boolean(el.closest('search,[role=search i]'));
}

/**
 * The name to capture for an element.
 * @param {Element} el
 * @param {string} role
 * @param {string} given its accessible name
 * @param {string} value
 */
export function steadyName(el, role, given, value) {
  const before = namings.get(el);
  if (!before && !isSearchBox(el, role, given)) return given;
  const kept = withoutEcho(given, value.replace(/\s+/g, ' ').trim(), before);
  namings.set(el, { given, kept });
  return kept;
}

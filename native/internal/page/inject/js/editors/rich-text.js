// Finds words and parts within rich text, which the browser itself edits.
import { textWithin } from './editor-lines.js';
import { Refusal } from '../dom/errors.js';

/**
 * Words to find in an element. Of several occurrences, nth picks from 1, or from the end with -1.
 * @typedef {{text: string, nth: number}} Words
 * @typedef {[Node, number]} Place
 */

// These scripts put no space between words.
const SPACED_LETTER = String.raw`[[\p{L}\p{N}]--[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]]`;
const WORD_EDGE = `(?:(?<!${SPACED_LETTER})|(?!${SPACED_LETTER}))`;

/** An element's text, and where each of its characters stands. @param {Element} el */
export function placedText(el) {
  /** @type {Place[]} */
  const places = [];
  const text = textWithin([el], (node, offset) => places.push([node, offset]));
  return { text, places };
}

/** The range of the characters from one offset up to another. @param {Place[]} places @param {number} from @param {number} to */
export function rangeOf(places, from, to) {
  const [node, offset] = places[to - 1];
  /** @type {Place} */
  const end = node instanceof Text ? [node, offset + 1] : (places[to] ?? [node, offset]);
  const range = new Range();
  range.setStart(...places[from]);
  range.setEnd(...end);
  return range;
}

/** Where some whole words stand in a text: as they are spelt, or else in any case. @param {string} text @param {string} words */
export function occurrencesOf(text, words) {
  const pattern = WORD_EDGE + words.trim().replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replace(/\s+/g, '\\s+') + WORD_EDGE;
  const [exact, loose] = ['gv', 'giv'].map((flags) => [...text.matchAll(new RegExp(pattern, flags))]);
  return (exact.length ? exact : loose).map((match) => ({ from: match.index, to: match.index + match[0].length }));
}

/** The outermost element that is edited as one with an editable element. @param {HTMLElement} el */
export function editingHostOf(el) {
  let host = el;
  while (host !== document.body && host.parentElement?.isContentEditable) host = host.parentElement;
  return host;
}

/** The range of some words. There is none for a part that spells them otherwise, and so stands for them. @param {Element} el @param {Words} words */
export function rangeOfWords(el, { text: words, nth }) {
  const { text, places } = placedText(el);
  const found = occurrencesOf(text, words);
  if (!found.length && el.parentElement?.isContentEditable) return undefined;
  if (!found.length) throw new Refusal('does not spell those words so; give them as it shows them');
  if (found.length > 1 && !nth) throw new Refusal(`has those words ${found.length} times; add nth`);
  const one = found.at(nth > 0 ? nth - 1 : nth);
  if (!one) throw new Refusal(`has those words only ${found.length === 1 ? 'once' : `${found.length} times`}`);
  return rangeOf(places, one.from, one.to);
}

/**
 * The stretch of an editor's text that a part of it holds, such as a cell or a paragraph. It is empty for an empty part.
 * @param {Element} part
 * @param {Place[]} places those of the editor's text
 */
export function stretchOf(part, places) {
  const isWithin = (/** @type {Place} */ [node]) => node instanceof Text && part.contains(node);
  const from = places.findIndex(isWithin);
  if (from >= 0) return { from, to: places.findLastIndex(isWithin) + 1 };
  const around = new Range();
  around.selectNode(part);
  const before = places.findLastIndex((place) => around.comparePoint(...place) < 0) + 1;
  return { from: before, to: before };
}

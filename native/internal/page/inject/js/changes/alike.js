// Elements that no rule can tell apart have one look, so the style of only the
// first is read. They have the same tag and styled attributes, alike parents,
// and the same matches among the selectors that restyled.js follows.
import { shadowOf } from '../dom/facts.js';
import { lookOf, styleOf } from '../dom/style.js';

// The browser's own sheet styles these by their attributes and their ancestors alone.
const SHARING_TAGS = new Set('a b button code dd div dt em h2 h3 h4 i label li p path small span strong svg td time tr u ul'.split(' '));
// It does not look at the values of these.
const UNSTYLED = /^(aria-|data-|id$|href$|for$|title$|on)/;
// Past this many kinds of child, an element's others are read one by one.
const MAX_KINDS = 200;

/**
 * @typedef {object} Styling What the sheets say at one capture.
 * @property {(word: string) => boolean} isStyled whether one names an attribute, or an id with its #
 * @property {Map<Element, string>} marks tell apart the elements that a followed rule matches
 */

/** Undefined where the sheets do not say. @type {Styling | undefined} */
let styling;

/** @param {Styling | undefined} now */
export function shareLooks(now) {
  styling = now;
}

/** Some elements that are alike during one walk. */
export class Kind {
  /** @type {Map<string, Kind> | undefined} */
  children;

  /** @param {number} look */
  constructor(look) {
    this.look = look;
  }
}

/** @param {Element} el @param {Styling} by */
function keyOf(el, by) {
  // Another extension may hide an element by a sheet that no script can read.
  let key = el.checkVisibility() ? el.localName : `-${el.localName}`;
  if (by.marks.size) key += by.marks.get(el) ?? '';
  if (!el.hasAttributes()) return key;
  for (const name of el.getAttributeNames()) {
    const counts = !UNSTYLED.test(name) || by.isStyled(name) || (name === 'id' && by.isStyled(`#${el.id.toLowerCase()}`));
    key += counts ? `\0${name}=${el.getAttribute(name)}` : `\0${name}`;
  }
  return key;
}

/** @param {{el: Element, style: CSSStyleDeclaration}} rec @param {Kind | undefined} parent the kind of its parent in this walk */
export function kindOf(rec, parent) {
  const { el } = rec;
  if (!styling || !parent || !SHARING_TAGS.has(el.localName) || shadowOf(el)) return new Kind(lookOf(rec.style));
  const key = keyOf(el, styling);
  let kind = parent.children?.get(key);
  if (!kind) {
    kind = new Kind(lookOf(styleOf(el)));
    parent.children ??= new Map();
    if (parent.children.size < MAX_KINDS) parent.children.set(key, kind);
  }
  return kind;
}

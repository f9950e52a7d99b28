// Superscripts and subscripts, which would otherwise run into the text before them: $11⁹⁹ is not $1199.
import { charBefore } from '../dom/gaps.js';
import { LOWERED, RAISED, isFilled, styleOf } from '../dom/style.js';

// A longer text is small print, and no part of the word before it.
const MAX_CHARS = 12;
const MAX_PARTS = 4;
// A smaller shift, in pixels, only lines a text up with its neighbours.
const MIN_SHIFT = 2;
const MAX_SIZE_RATIO = 0.9;
const FIGURE = /^[\d+\-−=,.\s]+$/;
// These read the same on the line: what is in brackets, and the ending of an ordinal.
const CLEAR_AS_IT_IS = /^[[(]|^(st|nd|rd|th|e|er|re|ère|ème|o)$/i;
const ON_THE_LINE = '0123456789+-−=';
const FORMS = { raised: '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼', lowered: '₀₁₂₃₄₅₆₇₈₉₊₋₋₌' };

/** Writes a text as a superscript or a subscript, if a look says that it is one. @param {string} text @param {number} look */
export function scripted(text, look) {
  if (!(look & (RAISED | LOWERED))) return text;
  const forms = look & RAISED ? FORMS.raised : FORMS.lowered;
  if (FIGURE.test(text)) return text.replace(/[\d+\-−=]/g, (char) => forms[ON_THE_LINE.indexOf(char)]);
  if (!/[\p{L}\d]/u.test(text)) return text;
  return text.replace(/\S(.*\S)?/s, (words) => `${look & RAISED ? '^' : '_'}(${words})`);
}

/** Returns RAISED or LOWERED if a SHIFTED element's text needs the mark, and else zero. @param {Element} el */
export function scriptOf(el) {
  if (!el.hasChildNodes() || el.childElementCount > MAX_PARTS) return 0;
  const style = styleOf(el);
  const declared = /^(sup|sub)$/.test(el.localName) || /^(super|sub)$/.test(style.verticalAlign);
  const touches = /[\p{L}\p{N}\p{Pe}.,%]/u.test(charBefore(el));
  if (!declared && !touches) return 0;
  const text = (el.textContent ?? '').trim();
  if (text.length > MAX_CHARS || !/[\p{L}\d]/u.test(text) || CLEAR_AS_IT_IS.test(text)) return 0;
  if (!FIGURE.test(text) && !touches) return 0;
  // A count on a ground of its own is a badge.
  if (isFilled(style) || (!declared && !isSmaller(el))) return 0;
  return direction(style);
}

/** Whether an element's letters are smaller than those around or before it. @param {Element} el */
function isSmaller(el) {
  const sizeOf = (/** @type {Element | null} */ box) => (box ? parseFloat(styleOf(box).fontSize) : 0);
  return sizeOf(el) <= MAX_SIZE_RATIO * Math.max(sizeOf(el.parentElement), sizeOf(el.previousElementSibling));
}

/** @param {CSSStyleDeclaration} style */
function direction({ verticalAlign, position, top }) {
  if (/^(super|top|text-top)$/.test(verticalAlign)) return RAISED;
  if (verticalAlign === 'sub') return LOWERED;
  const lift = (parseFloat(verticalAlign) || 0) - (position === 'relative' ? parseFloat(top) || 0 : 0);
  if (Math.abs(lift) < MIN_SHIFT) return 0;
  return lift > 0 ? RAISED : LOWERED;
}

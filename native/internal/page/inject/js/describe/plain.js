// Most elements only hold text, and their tag, look and context say all about them.
import { isDropdownFrame } from './dropdowns.js';
import { editorOf } from '../editors/editors.js';
import { facts } from '../dom/facts.js';
import { drawingsIn, isDot } from './icons.js';
import { hasRowFacts } from './lists.js';
import { messageKind } from './messages.js';
import { IN_DELEGATE, IN_DRAWN_CELL, IN_FADED, IN_PARKED, IN_SERVED_DRAWING, IN_SHUT, UNDER_DIV_LIST, UNDER_LISTENER, UNDER_TRACK } from './roles.js';
import { FADED, LOOKS, OVERFLOWS, PARKED, PLACED, SHUT, TRACK } from '../dom/style.js';

const TAGS = 'b code dd div dt em i li p path small span strong td time tr u'.split(' ');
const NUMBER_OF_TAG = new Map(TAGS.map((tag, i) => [tag, i]));
const CELL = TAGS.indexOf('td');
// A description reads no other attribute of an element that takes no click, but for what messageKind and listFacts do.
const SILENT_ATTRIBUTE = /^(class|id|style|colspan|lang|dir|datetime|d|fill|data-.*)$/;
// With these, it also depends on a box, on children or on a parent.
const TELLING_LOOK = FADED | OVERFLOWS | PARKED | PLACED | SHUT | TRACK;
const TELLING_CONTEXT = IN_DELEGATE | IN_FADED | IN_PARKED | IN_SERVED_DRAWING | IN_SHUT | UNDER_DIV_LIST | UNDER_LISTENER | UNDER_TRACK;

/**
 * Returns a number that plain elements with one description have in common, or nothing for another element.
 * @param {Element} el
 * @param {number} look
 * @param {number} context
 */
export function plainKey(el, look, context) {
  const tag = NUMBER_OF_TAG.get(el.localName);
  if (tag === undefined || look & TELLING_LOOK || context & TELLING_CONTEXT || facts.listening.has(el)) return undefined;
  if (el.hasAttributes() && !el.getAttributeNames().every((name) => SILENT_ATTRIBUTE.test(name))) return undefined;
  if (/** @type {any} */ (el).editContext || editorOf(el) || messageKind(el) || isDropdownFrame(el, look)) return undefined;
  if ((tag === CELL && /** @type {HTMLTableCellElement} */ (el).colSpan > 1) || hasRowFacts(el, tag === CELL ? 'cell' : '')) return undefined;
  if (tag === CELL ? drawingsIn(el).length > 0 : !(context & IN_DRAWN_CELL) && isDot(el)) return undefined;
  return (context * LOOKS + look) * TAGS.length + tag;
}

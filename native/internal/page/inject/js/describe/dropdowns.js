// Tells the dropdowns that pages build themselves by their markup and their look.
import { aria, attributeOf } from '../dom/facts.js';
import { noteSource } from '../dom/sources.js';
import { ROW, generated, styleOf } from '../dom/style.js';

const SELECT_CLASS = /(?:^|[\s_-])(?<!(?:\bno|user)[_-])(?:(?:multi|tree)?select(?:2|ize|box|or)?|combobox|chosen|choices|cascader)(?:$|\s|[_-]+(?:trigger|selection|container|control|input|box|wrapper|single|multiple|value|toggle|button|field)\b)/i;
const FRAME_CLASS = /(?:^|\s)(?:css-\w+-|\S+__)control(?:\s|$)/;
const ARROW_CLASS = /caret(?![-_ ]?(?:left|right))|(?:chevron|angle|arrow)[-_ ]?(?:drop[-_]?)?down|up[-_]?down|expand[-_]?more|unfold[-_]?more|(?:^|[\s_-])arrow(?:\s|$)|dropdown icon/i;
const ARROW = /[▾▼▿▽⌄˅⏷⯆]["\s]*$/;
const MAX_ARROW_DEPTH = 4;
const SECTION_CLASS = /accordion|collaps[ei](?!d)|disclosure|expander|faq|(?:card|panel|section)[-_]+(?:head|title)/i;

/** The numbers of ax.Flags in the core. */
export const FIELD_FLAGS = { dropdown: 1 << 16, opener: 1 << 17, placeholder: 1 << 18, '': 0 };

/** Whether a description is that of a dropdown that holds a value. @param {{head: string} | undefined} about */
export const isDropdown = (about) => Boolean(about && parseInt(about.head, 10) & FIELD_FLAGS.dropdown);

/** Whether it is that of something that opens any other list. @param {{head: string} | undefined} about */
export const isOpener = (about) => Boolean(about && parseInt(about.head, 10) & FIELD_FLAGS.opener);

/** Whether a list of classes names a dropdown that holds a value. @param {string} classes */
const namesSelect = (classes) => SELECT_CLASS.test(classes) || (/(^|\s)selection(\s|$)/.test(classes) && classes.includes('dropdown'));

/** @param {Element} el */
const hasSelectClass = (el) => [el, el.parentElement].some((box) => box && namesSelect(attributeOf(box, 'class')));

/** Whether a custom element's tag says so. @param {Element} el */
export const isDropdownTag = (el) => /-(select|combobox)$/.test(el.localName);

/** Whether an element draws a box around itself, as a field does. @param {Element} el */
function isBoxed(el) {
  const style = styleOf(el);
  return parseFloat(style.borderBottomWidth) > 0 || style.boxShadow !== 'none' || style.backgroundColor !== 'rgba(0, 0, 0, 0)';
}

/** @param {Element} el */
function endsInArrow(el) {
  let last = /** @type {Element | null} */ (el);
  for (let depth = 0; last && depth < MAX_ARROW_DEPTH; depth++, last = last.lastElementChild) {
    if (last.lastChild instanceof Text && ARROW.test(last.lastChild.data.slice(-40))) return true;
    if (depth > 0 && ARROW_CLASS.test(`${attributeOf(last, 'class')} ${attributeOf(last, 'data-testid')} ${attributeOf(last, 'data-icon')}`)) return true;
  }
  return ARROW.test(generated(el, '::after'));
}

/** Whether a list that is out of the flow, or hidden, comes right after an element. @param {Element} el */
function listFollows(el) {
  const next = el.nextElementSibling;
  noteSource(next);
  return next !== null && (/^(menu|listbox)$/.test(aria(next, 'role')) || (next.childElementCount > 1 && (styleOf(next).display === 'none' || styleOf(next).position === 'absolute')));
}

/** Whether a box with an arrow heads a section that it unfolds, as a question does its answer. @param {Element} el */
function headsSection(el) {
  const classes = [el, el.parentElement].map((box) => (box ? attributeOf(box, 'class') : '')).join(' ');
  return SECTION_CLASS.test(classes) || el.querySelector('h1,h2,h3,h4,h5,h6,[role=heading]') !== null || /[?？؟][^\p{L}\p{N}]{0,40}$/u.test(el.textContent?.trim() ?? '');
}

/** Whether a label that is no other field's stands right before an element or its wrapper. @param {Element} el */
function followsLabel(el) {
  const before = el.previousElementSibling ?? el.parentElement?.previousElementSibling;
  return before instanceof HTMLLabelElement && (before.control ?? el) === el;
}

/** Whether the markup itself says that a box is a field. One that only looks so may be a menu of commands. @param {Element} box */
export function declaresField(box) {
  const hasRole = aria(box, 'role') === 'combobox' || /^(listbox|tree)$/.test(aria(box, 'aria-haspopup'));
  return hasRole || isDropdownTag(box) || hasSelectClass(box) || followsLabel(box);
}

/** Whether a box that takes no click itself is the frame around a dropdown's value and its search field. @param {Element} el @param {number} look */
export const isDropdownFrame = (el, look) => Boolean(look & ROW) && FRAME_CLASS.test(attributeOf(el, 'class')) && el.querySelector('input[role=combobox]') !== null;

/**
 * Says whether something that takes clicks shows a value to choose, or opens a list that may as well hold commands.
 * @param {Element} el no input, select or text area
 * @param {string} role
 * @returns {'dropdown' | 'opener' | ''}
 */
export function dropdownKind(el, role) {
  if (role === 'combobox') return el instanceof HTMLElement && el.isContentEditable ? '' : 'dropdown';
  if (!/^(|button|menu|link)$/.test(role) || (role === 'link' && !/^(#|javascript:.*)$/.test(attributeOf(el, 'href')))) return '';
  const popup = aria(el, 'aria-haspopup').replace('false', '');
  if (popup === 'listbox' || popup === 'tree' || isDropdownTag(el)) return 'dropdown';
  const arrow = endsInArrow(el);
  if (hasSelectClass(el)) {
    const drawsArrow = arrow || getComputedStyle(el, '::after').content !== 'none' || styleOf(el).backgroundImage.startsWith('url');
    if (popup || drawsArrow || el.hasAttribute('aria-expanded') || el.querySelector('input[role=combobox],input.search') || listFollows(el)) return 'dropdown';
  }
  const drawsBox = !role && isBoxed(el);
  if (!popup && !arrow && role !== 'menu' && !(drawsBox && listFollows(el))) return '';
  const looksLikeField = drawsBox && (arrow || el.lastElementChild instanceof SVGElement) && !headsSection(el);
  return looksLikeField || followsLabel(el) ? 'dropdown' : 'opener';
}

// A row of boxes that take one character of a code each.
import { Refusal } from '../dom/errors.js';

const MIN_BOXES = 3;
// A box with no limit of its own holds one character if it is about square.
const MAX_BOX_SHAPE = 1.5;

/** @param {Element} el @returns {el is HTMLInputElement} */
function isBox(el) {
  if (!(el instanceof HTMLInputElement) || !/^(text|tel|number|password)$/.test(el.type)) return false;
  return el.maxLength === 1 || el.getAttribute('size') === '1' || (el.offsetWidth > 0 && el.offsetWidth <= MAX_BOX_SHAPE * el.offsetHeight);
}

/** @param {Element} a @param {Element} b */
const onOneLine = (a, b) => Math.abs(a.getBoundingClientRect().top - b.getBoundingClientRect().top) < a.clientHeight / 2;

/** The boxes that a text is meant for, from el on, or none if it is for el alone. @param {Element} el @param {string} text */
export function codeBoxesFrom(el, text) {
  if (text.length < 2 || !isBox(el)) return [];
  /** @type {HTMLInputElement[]} */
  let boxes = [];
  // The boxes may stand in groups on one line, but never across the cells of a table.
  for (let above = el.parentElement, depth = 0; above && depth < 4 && !above.matches('td,[role=gridcell]'); above = above.parentElement, depth++) {
    const inputs = [...above.querySelectorAll('input')].filter((input) => input.checkVisibility() && !/^(checkbox|radio|submit|button)$/.test(input.type));
    if (!inputs.every((input) => isBox(input) && (boxes.length < MIN_BOXES || onOneLine(input, el)))) break;
    boxes = inputs;
  }
  const rest = boxes.slice(boxes.indexOf(el));
  // Small fields without a limit may be a row of quantities, so they count only for a text that fills them all.
  const meant = el.maxLength === 1 || (boxes.length > MIN_BOXES && withoutSeparators(text).length === boxes.length && boxes[0] === el);
  return boxes.length >= MIN_BOXES && meant ? rest : [];
}

/** @param {string} text */
export const withoutSeparators = (text) => text.replace(/[\s-]/g, '');

/** The characters for some boxes, without the separators of a code as it is printed. @param {string} text @param {number} count */
export function shareOut(text, count) {
  const code = text.length > count ? withoutSeparators(text) : text;
  if (code.length > count) throw new Refusal(`starts ${count} boxes of one character each, and the text has ${code.length}`);
  return code;
}

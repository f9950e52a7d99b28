// What a list's markup and layout say of its columns, and of the rows that it does not draw.
import { aria } from '../dom/facts.js';
import { holdsText } from '../dom/text.js';

// HTML allows no more.
const MAX_COLUMN_SPAN = 1000;
// A list that draws only a part of itself draws between this many rows, at most this deep in its scrolling box.
const [MIN_DRAWN, MAX_DRAWN] = [3, 300];
const MAX_WRAPPERS = 6;
const PICTURES = 'img,svg,canvas,video,iframe';

/**
 * The numbers that travel among the states, as keys and values in turn. A set size of -1 is unknown.
 * @param {Element} el
 * @param {string} role
 * @param {boolean} scrolls
 * @returns {string[]}
 */
export function listFacts(el, role, scrolls) {
  if (role === 'columnheader') {
    const columns = el instanceof HTMLTableCellElement && el.colSpan > 1 ? el.colSpan : parseInt(aria(el, 'aria-colspan'), 10);
    return columns > 1 ? ['colspan', String(Math.min(columns, MAX_COLUMN_SPAN))] : [];
  }
  const attribute = /^(table|grid|treegrid)$/.test(role) ? 'aria-rowcount' : /^(listitem|article|option)$/.test(role) ? 'aria-setsize' : '';
  const size = attribute ? parseInt(aria(el, attribute), 10) : 0;
  if (size > 0 && size < 2 ** 31) return ['setsize', String(size)];
  return size === -1 || (scrolls && hasUndrawnRows(el)) ? ['setsize', '-1'] : [];
}

/** Whether a scrolling box keeps room for rows that are not in the document, by padding, a spacer or a sizer. @param {Element} box */
function hasUndrawnRows(box) {
  const { scrollHeight, clientHeight } = box;
  const rows = scrollHeight > 2 * clientHeight ? drawnRows(box) : [];
  if (rows.length < MIN_DRAWN) return false;
  const tops = rows.map((row) => row.getBoundingClientRect().top);
  const drawn = Math.max(...rows.map((row, i) => tops[i] + row.scrollHeight)) - Math.min(...tops);
  return drawn >= clientHeight / 2 && scrollHeight - drawn > Math.max(clientHeight, drawn / 2);
}

/** The like elements that hold all of a box's content, apart from a table's header. @param {Element} box @returns {Element[]} */
function drawnRows(box, depth = 0) {
  if (box.childElementCount > MAX_DRAWN || depth > MAX_WRAPPERS) return [];
  const filled = [...box.children].filter((kid) => kid.localName !== 'thead' && (holdsText(kid) || kid.matches(PICTURES) || kid.querySelector(PICTURES)));
  if (filled.length === 1) return drawnRows(filled[0], depth + 1);
  return filled.every((kid) => kid.localName === filled[0].localName) ? filled : [];
}

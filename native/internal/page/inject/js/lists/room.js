// Measures the room that a list keeps for rows and columns that it does not draw.
import { flatParent } from '../dom/facts.js';
import { isPlaced, styleOf } from '../dom/style.js';
import { holdsText } from '../dom/text.js';

// A spacer is among this many siblings of a row or of a box around it.
const MAX_SIBLINGS = 30;
// An empty first or last cell that is wider than this is a spacer, and so is any such width that no cell takes.
const MIN_SPACER_WIDTH = 60;
const CONTENT = 'img,svg,canvas,video,iframe,input,button';

/** A spacer among the rows may be painted like them. @param {Element} el @param {boolean} amongRows */
function isBlank(el, amongRows) {
  return !holdsText(el) && !el.matches(CONTENT) && !el.querySelector(CONTENT) && (amongRows || styleOf(el).backgroundImage === 'none');
}

/** The box of an element, or of its content if it has none. @param {Element} el */
export function boxOf(el) {
  const box = el.getBoundingClientRect();
  if (box.width || box.height) return box;
  const content = new Range();
  content.selectNodeContents(el);
  return content.getBoundingClientRect();
}

/**
 * Returns how much blank room follows an outermost row, up to the next thing that is no part of the list.
 * @param {Element} row
 * @param {1 | -1} sign 1 is downward
 * @param {Element} holder the parent of all rows
 * @param {import('./scrollers.js').Scroller} scroller
 */
export function roomBeyond(row, sign, holder, scroller) {
  /** @param {{top: number, bottom: number}} box Its near and its far edge, both rising in the direction of the search. */
  const edgesOf = ({ top, bottom }) => (sign > 0 ? [top, bottom] : [-bottom, -top]);
  /** @param {Element} el */
  const next = (el) => (sign > 0 ? el.nextElementSibling : el.previousElementSibling);
  let filled = edgesOf(boxOf(row))[1];
  let reached = filled;
  let room = 0;
  let amongRows = true;
  for (let el = /** @type {Element | null} */ (row); el && el !== scroller.box; el = flatParent(el)) {
    amongRows &&= el !== holder;
    reached = Math.max(reached, edgesOf(boxOf(el))[1]);
    for (let sibling = next(el), count = 0; sibling && count < MAX_SIBLINGS; sibling = next(sibling), count++) {
      const box = sibling.getBoundingClientRect();
      const [near, far] = edgesOf(box);
      if (!box.height || far <= filled) continue;
      if (isBlank(sibling, amongRows)) reached = Math.max(reached, far);
      else if (!isPlaced(sibling)) {
        room = Math.max(room, reached - filled);
        if (!amongRows || near < filled - 1) return room;
        filled = reached = far;
      }
    }
  }
  const top = scroller.edge - scroller.position;
  return Math.max(room, edgesOf({ top, bottom: top + scroller.range + scroller.view })[1] - filled);
}

/** Whether a row's cells leave a part of the width that scrolls blank. @param {Element} row @param {Element} box */
export function lacksCells(row, box) {
  while (row.childElementCount === 1) row = row.children[0];
  const cells = [...row.children];
  const widths = cells.map((cell) => boxOf(cell).width);
  const isSpacer = (/** @type {number} */ i) => widths[i] > MIN_SPACER_WIDTH && !holdsText(cells[i]) && !cells[i].firstElementChild;
  const spacing = row instanceof HTMLTableRowElement ? MIN_SPACER_WIDTH + 2 * cells.length : MIN_SPACER_WIDTH;
  return cells.some((_, i) => isSpacer(i)) || widths.reduce((sum, width) => sum + width, 0) < box.scrollWidth - spacing;
}

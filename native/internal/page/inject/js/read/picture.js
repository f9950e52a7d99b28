// What a picture needs to know of how the page scrolls.
import { scrolls } from '../describe/describe.js';
import { elementAt } from '../actions/locate.js';
import { elementOf } from '../capture/mirror.js';
import { lineage } from '../dom/facts.js';

/** @typedef {{shown: number, whole: number, area: number}} InnerScroll the heights of a box and of its content, and its area in view */

// A box that takes a fair share of the viewport lies under one of these points.
const SHARES = [0.1, 0.3, 0.5, 0.7, 0.9];

/** @param {Element} el */
const overflows = (el) => el.scrollHeight > el.clientHeight + 2;

/** @param {Element} el @returns {InnerScroll} */
function measure(el) {
  const area = Math.min(el.clientWidth, innerWidth) * Math.min(el.clientHeight, innerHeight);
  return { shown: el.clientHeight, whole: el.scrollHeight, area };
}

/** The largest box in view that scrolls up and down. A frame's document counts as one. @returns {InnerScroll | null} */
export function largestInnerScroll() {
  const under = SHARES.flatMap((x) => SHARES.flatMap((y) => lineage(elementAt(x * innerWidth, y * innerHeight))));
  const boxes = [...new Set(under)].filter(scrolls);
  if (window !== top && document.scrollingElement) boxes.push(document.scrollingElement);
  return boxes.filter(overflows).map(measure).sort((a, b) => b.area - a.area)[0] ?? null;
}

/** The part of an element that shows, if it scrolls, or is taller than a box in which it does. @param {number} id @returns {InnerScroll | null} */
export function innerScrollOf(id) {
  const el = elementOf(id);
  const box = lineage(el).find((around) => scrolls(around) && overflows(around));
  if (!box) return null;
  const whole = box === el ? el.scrollHeight : Math.round(el.getBoundingClientRect().height);
  return whole > box.clientHeight + 2 ? { ...measure(box), whole } : null;
}

/** How far the page reaches to the left of scrollX 0, as one that is read from the right does. */
export function overflowToTheLeft() {
  const page = document.scrollingElement ?? document.documentElement;
  if (!page) return 0;
  const { direction, writingMode } = getComputedStyle(document.body ?? page);
  const startsAtRight = writingMode === 'horizontal-tb' ? direction === 'rtl' : writingMode.endsWith('-rl');
  return startsAtRight ? Math.max(0, page.scrollWidth - page.clientWidth) : 0;
}

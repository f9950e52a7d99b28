// Finds what scrolls a list, and moves it. A position counts from the top, or from where the lines begin.
import { askProbe, lineage } from '../dom/facts.js';
import { styleOf } from '../dom/style.js';

// A box that overflows by no more than this has only a border or a shadow to show.
const SLACK = 8;
// A wheel's listener is on the box that clips the rows, within it, or this many levels above it.
const WHEEL_LEVELS = 2;
// A scrollbar that stands in for a box's own is at most this high, and among this many elements near the rows.
const MAX_BAR_HEIGHT = 30;
const MAX_BAR_CANDIDATES = 300;
const BAR_LEVELS = 6;

const page = () => document.scrollingElement ?? document.documentElement;

/** The boxes whose scrolling may move an element, the nearest first. The last is the page, unless one is fixed. @param {Element} el */
export function boxesAround(el) {
  const above = lineage(el).slice(1);
  const fixed = above.findIndex((box) => styleOf(box).position === 'fixed');
  if (fixed >= 0) return above.slice(0, fixed + 1);
  // The overflow of the root goes to the viewport, and so does the body's unless the root has its own.
  const bodyScrolls = styleOf(document.documentElement).overflow !== 'visible';
  return [...above.filter((box) => box !== document.documentElement && (box !== document.body || bodyScrolls)), page()];
}

/** A box that the browser scrolls. */
export class Scroller {
  /** Whether its position is only a guess. */
  isUnmeasured = false;

  /** @param {Element} box */
  constructor(box) {
    this.box = box;
    const { display, flexDirection } = styleOf(box);
    this.isPage = box === page();
    this.startsAtBottom = !this.isPage && display.endsWith('flex') && flexDirection === 'column-reverse';
  }

  /** Where its viewport begins in the window. */
  get edge() {
    return this.isPage ? 0 : this.box.getBoundingClientRect().top + this.box.clientTop;
  }

  get view() {
    return this.box.clientHeight;
  }

  get range() {
    return this.box.scrollHeight - this.box.clientHeight;
  }

  get position() {
    return this.box.scrollTop + (this.startsAtBottom ? this.range : 0);
  }

  /** Whether the page may do something when it scrolls. */
  get isHeard() {
    return askProbe('late') || (this.isPage ? [window, document] : [this.box]).some((target) => askProbe('scrolls', /** @type {Node} */ (target)));
  }

  /** @param {number} position */
  moveTo(position) {
    this.box.scrollTo({ top: position - (this.startsAtBottom ? this.range : 0), behavior: 'instant' });
  }
}

/** A box that clips its rows, which a script moves when the wheel turns. */
class WheelScroller extends Scroller {
  /** @param {Element} box @param {Element[]} within the elements between it and a row, the innermost first @param {number} drawn the height of the rows */
  constructor(box, within, drawn) {
    super(box);
    this.within = within;
    /** What is as high as all the rows would be, and moves with them. */
    this.sizer = within.findLast((el) => el.getBoundingClientRect().height > Math.max(drawn, box.clientHeight) + box.clientHeight / 2);
    this.isUnmeasured = !this.sizer;
  }

  get range() {
    return this.sizer ? this.sizer.getBoundingClientRect().height - this.view : 0;
  }

  get position() {
    return this.sizer ? this.edge - this.sizer.getBoundingClientRect().top : 0;
  }

  get isHeard() {
    return true;
  }

  /** @param {number} position */
  moveTo(position) {
    // An element that holds only some rows may have been replaced.
    const target = this.within.find((el) => el.isConnected) ?? this.box;
    const deltaY = position - this.position;
    const { left, top, width, height } = this.box.getBoundingClientRect();
    const turn = { deltaY, clientX: left + width / 2, clientY: top + height / 2, bubbles: true, cancelable: true, composed: true };
    if (deltaY) target.dispatchEvent(new WheelEvent('wheel', turn));
  }
}

/** @param {Element} row @param {{top: number, bottom: number}} drawn where the rows are in the window @returns {Scroller} */
export function scrollerOf(row, drawn) {
  const boxes = boxesAround(row);
  for (const [i, box] of boxes.entries()) {
    if (box === page()) break;
    const { overflowY } = styleOf(box);
    const range = box.scrollHeight - box.clientHeight;
    if (/auto|scroll/.test(overflowY) && range > SLACK) return new Scroller(box);
    if (!/hidden|clip/.test(overflowY)) continue;
    const { top, bottom, height } = box.getBoundingClientRect();
    const cutsRows = range > SLACK || drawn.top < top - SLACK || (height < innerHeight && drawn.bottom >= bottom - 1);
    const listeners = cutsRows ? boxes.slice(0, i + 1 + WHEEL_LEVELS) : height < innerHeight ? [box] : [];
    if (listeners.some((el) => el !== page() && askProbe('wheels', el))) return new WheelScroller(box, boxes.slice(0, i), drawn.bottom - drawn.top);
    if (overflowY === 'hidden' && range > box.clientHeight / 2) return new Scroller(box);
  }
  return new Scroller(boxes.at(-1) ?? page());
}

/** A box that scrolls sideways. */
export class SideScroller {
  /** @param {Element} box */
  constructor(box) {
    this.box = box;
    this.sign = styleOf(box).direction === 'rtl' ? -1 : 1;
  }

  get range() {
    return this.box.scrollWidth - this.box.clientWidth;
  }

  get position() {
    return this.sign * this.box.scrollLeft;
  }

  /** @param {number} position */
  moveTo(position) {
    this.box.scrollTo({ left: this.sign * position, behavior: 'instant' });
  }
}

/** @param {Element} box @param {RegExp} overflow */
const overflowsSideways = (box, overflow) => box.scrollWidth - box.clientWidth > SLACK && (box === page() || overflow.test(styleOf(box).overflowX));

/** Finds a scrollbar beside the boxes around some rows. @param {Element[]} boxes */
function barBeside(boxes) {
  const near = boxes.slice(0, BAR_LEVELS).flatMap((box) => [...(box.parentElement?.children ?? [])].filter((el) => el !== box));
  const low = near.filter((el) => el.clientHeight <= MAX_BAR_HEIGHT && !el.textContent?.trim());
  return low.flatMap((el) => [el, ...el.querySelectorAll('*')]).slice(0, MAX_BAR_CANDIDATES).find((el) => overflowsSideways(el, /auto|scroll/));
}

/** @param {Element} row */
export function sideScrollerOf(row) {
  const boxes = boxesAround(row);
  const inner = boxes.filter((box) => box !== page());
  const box = inner.find((el) => overflowsSideways(el, /auto|scroll/)) ?? barBeside(inner) ?? boxes.find((el) => overflowsSideways(el, /hidden/));
  return box && new SideScroller(box);
}

// Measures and scrolls the list that is being collected. lists.Layout and lists.Move describe the values.
import { nextFrame } from '../actions/settle.js';
import { isStale, live, recOf } from '../capture/mirror.js';
import { flushMutations } from '../changes/watch.js';
import { askProbe, flatParent, lineage } from '../dom/facts.js';
import { isPlaced, styleOf } from '../dom/style.js';
import { holdsText } from '../dom/text.js';
import { boxOf, lacksCells, roomBeyond } from './room.js';
import { boxesAround, scrollerOf, sideScrollerOf } from './scrollers.js';

// A page hears of scrolling only in a frame, which may come this late on a busy machine.
const FRAME_LIMIT_MS = 1000;
// The headings between placed rows are looked for among this many siblings.
const MAX_SIBLINGS = 2000;
// Scroll anchoring stays off for this long after a move. Settling would await a shorter animation.
const UNANCHORED_MS = 3000;

/**
 * The list as it was last measured with rows.
 * @type {{scroller: import('./scrollers.js').Scroller, side?: import('./scrollers.js').SideScroller, lastRow: Element, keepsRoom: boolean} | undefined}
 */
let list;
/** Puts the boxes back that were scrolled. @type {(() => void)[] | undefined} */
let undoings;
/** Resolves once the page has had a second frame to answer the last move. @type {Promise<void> | undefined} */
let secondFrame;
/** @type {Animation | undefined} */
let unanchoring;

/** Whether a row is put in its place by coordinates, so that the document's order may mean nothing. @param {Element} row @param {Element} holder */
function isPositioned(row, holder) {
  const above = lineage(row);
  return above.slice(0, above.indexOf(holder)).some((el) => isPlaced(el) || styleOf(el).transform !== 'none');
}

/** @param {Element[]} rows */
function holderOf(rows) {
  const above = new Set(lineage(rows[0]).slice(1));
  return lineage(rows[rows.length - 1]).find((el) => above.has(el)) ?? document.documentElement;
}

/** The boxes of the headings and the like among some rows. @param {Element[]} rows @param {Element} holder */
function fillersOf(rows, holder) {
  const taken = new Set(rows.flatMap((row) => (flatParent(row) === holder ? row : lineage(row))));
  return [...holder.children].slice(0, MAX_SIBLINGS).filter((el) => !taken.has(el) && holdsText(el)).map(boxOf);
}

/** @param {number[]} ids the rows of the last capture @param {boolean} isFirst whether they are of another list than the last ones */
export async function measureList(ids, isFirst) {
  if (isFirst) list = undoings = secondFrame = undefined;
  await secondFrame;
  flushMutations();
  const stale = ids.some(isStale);
  const rows = ids.flatMap((id) => live.get(id)?.el ?? []).filter((el) => el.isConnected);
  if (!rows.length || rows.length < ids.length) return { ...viewport(), stale };

  const boxes = rows.map(boxOf);
  const order = [...boxes.keys()].filter((i) => boxes[i].height > 0);
  const lowest = order.reduce((best, i) => (boxes[i].bottom >= boxes[best].bottom ? i : best), order[0] ?? 0);
  const top = order.reduce((least, i) => Math.min(least, boxes[i].top), boxes[lowest].top);
  // A box that was found to scroll is kept, since it may not look so at its end. The page only stands in until one overflows.
  const known = list && !list.scroller.isPage && lineage(rows[lowest]).includes(list.scroller.box) ? list.scroller : undefined;
  const scroller = known ?? scrollerOf(rows[lowest], { top, bottom: boxes[lowest].bottom });
  const side = isFirst || !list?.side?.box.isConnected ? sideScrollerOf(rows[lowest]) : list.side;

  const origin = scroller.edge - scroller.position;
  const holder = holderOf(rows);
  const placed = isPositioned(rows[lowest], holder);
  // A list that reuses its elements parks the spare ones above its top.
  const shown = order.filter((i) => !placed || scroller.isUnmeasured || boxes[i].bottom > origin);
  const highest = shown.reduce((best, i) => (boxes[i].top < boxes[best].top ? i : best), lowest);
  const [above, below] = [roomBeyond(rows[highest], -1, holder, scroller), roomBeyond(rows[lowest], 1, holder, scroller)];
  list = { scroller, side, lastRow: rows[lowest], keepsRoom: above + below > scroller.view / 2 };
  const [outer, isRTL] = [holder.getBoundingClientRect(), styleOf(holder).direction === 'rtl'];
  /** @param {DOMRect} box */
  const spotOf = (box) => ({ top: box.top - origin, bottom: box.bottom - origin, left: isRTL ? outer.right - box.right : box.left - outer.left });
  return {
    ...viewport(), placed,
    stale: stale || Boolean(recOf(holder)?.dirty),
    spots: boxes.map(spotOf),
    fillers: placed ? fillersOf(rows, holder).map(spotOf) : [],
    start: boxes[highest].top - origin - above,
    end: boxes[lowest].bottom - origin + below,
    lacksCells: isFirst && side !== undefined && lacksCells(rows[lowest], side.box),
  };
}

function viewport() {
  if (!list) return {};
  const { scroller, side } = list;
  return {
    top: scroller.position, view: scroller.view, maxTop: scroller.range, unmeasured: scroller.isUnmeasured,
    heard: scroller.isHeard, polls: askProbe('polls'), timer: askProbe('slowTimer'),
    left: side?.position ?? 0, width: side?.box.clientWidth ?? 0, maxLeft: side?.range ?? 0,
  };
}

/** Remembers where all boxes stand. @param {NonNullable<typeof list>} list */
function prepare({ scroller, side, lastRow }) {
  const { position, isUnmeasured } = scroller;
  const others = new Set([...boxesAround(lastRow), ...(side ? [side.box] : [])]);
  undoings = [...others].map((box) => {
    const { scrollLeft: left, scrollTop: top } = box;
    return () => box.scrollTo({ left, top: box === scroller.box ? undefined : top, behavior: 'instant' });
  });
  undoings.push(() => list?.scroller.moveTo(isUnmeasured ? -Number.MAX_SAFE_INTEGER : position));
  // The browser draws few frames for a frame that is out of view.
  if (window !== window.top) lastRow.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
}

/** Shows the last row, for a sentinel that follows it, and then the very end, for a listener that compares positions. @param {NonNullable<typeof list>} list */
async function moveToEnd({ scroller, lastRow }) {
  if (scroller.isUnmeasured) return scroller.moveTo(scroller.view / 2);
  const { range, view } = scroller;
  if (!lastRow.isConnected) return scroller.moveTo(range);
  const lastBottom = boxOf(lastRow).bottom - scroller.edge + scroller.position;
  const isFarFromEnd = lastBottom < range + view / 4;
  scroller.moveTo(isFarFromEnd ? lastBottom - view / 2 : range);
  const { bottom } = boxOf(lastRow);
  if (bottom < 0 || bottom > innerHeight || window !== window.top) lastRow.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
  if (scroller.position >= range - 1) return;
  await nextFrame(FRAME_LIMIT_MS);
  if (scroller.range === range) scroller.moveTo(range);
}

/**
 * Keeps the browser from following a row that a virtual list reuses further on. The list would answer that
 * by reusing it again, and so run to its end. An animation leaves the document as it is, and ends by itself.
 * @param {NonNullable<typeof list>} list
 */
function suspendAnchoring({ scroller, keepsRoom }) {
  unanchoring?.cancel();
  if (keepsRoom) unanchoring = scroller.box.animate({ overflowAnchor: ['none', 'none'] }, UNANCHORED_MS);
}

/** Resolves once the page has heard of the move. @param {{top?: number, left?: number, toEnd?: boolean, back?: boolean}} move */
export async function moveList({ top, left, toEnd, back }) {
  if (!list) return;
  if (!undoings) prepare(list);
  suspendAnchoring(list);
  if (back) for (const undo of undoings ?? []) undo();
  if (top !== undefined) list.scroller.moveTo(top);
  if (left !== undefined) list.side?.moveTo(left);
  if (toEnd) await moveToEnd(list);
  await nextFrame(FRAME_LIMIT_MS);
  secondFrame = nextFrame(FRAME_LIMIT_MS);
}

// What a list's markup and layout say of its rows and columns, and of those that it does not draw.
import { aria } from '../dom/facts.js';
import { PLACED, isFilled, isIconFont, styleOf } from '../dom/style.js';
import { holdsText, wordsIn } from '../dom/text.js';

// The numbers of ax.Flags in the core.
const FLAG = { head: 1 << 24, totals: 1 << 25, skeleton: 1 << 26, guessedIndex: 1 << 27, readerOnly: 1 << 28 };
const TABLE = /^(table|grid|treegrid)$/;
const CELL = /^(cell|gridcell|columnheader|rowheader)$/;
const ITEM = /^(listitem|article|option)$/;
// These count from 0.
const DATA_INDEXES = ['data-rowindex', 'data-row-index', 'row-index', 'data-item-index', 'data-index'];
const TOTALS = /(^|[\s_-])((sub|grand)?totals?|summary|calcs|footer|aggregates?|row-pinned)($|[\s_-])/i;
const SKELETONS = ['skeleton', 'shimmer', 'placeholder', 'pulse', 'loading'].map((word) => `[class*=${word} i]`).join();
// HTML allows no more.
const MAX_COLUMN_SPAN = 1000;
// A list that draws only a part of itself draws between this many rows, at most this deep in its scrolling box.
const [MIN_DRAWN, MAX_DRAWN] = [3, 300];
const MAX_WRAPPERS = 6;
const PICTURES = 'img,svg,canvas,video,iframe';

/** @param {string} text @returns {number} zero unless the text is a count that the core can hold */
function countIn(text) {
  const count = parseInt(text, 10);
  return count > 0 && count < 2 ** 31 - 1 ? count : 0;
}

/** The place from 1 that a data attribute gives a row, or zero. @param {Element} el */
function dataIndexOf(el) {
  const text = el.hasAttributes() && DATA_INDEXES.values().map((name) => el.getAttribute(name)).find(Boolean);
  return text && /^\d{1,9}$/.test(text) ? Number(text) + 1 : 0;
}

/** @param {Element} el @param {string} role */
function ariaIndexOf(el, role) {
  const attribute = role === 'row' ? 'aria-rowindex' : CELL.test(role) ? 'aria-colindex' : ITEM.test(role) ? 'aria-posinset' : '';
  return attribute ? countIn(aria(el, attribute)) : 0;
}

/** @param {Element} el @param {string} role */
function columnSpanOf(el, role) {
  if (TABLE.test(role)) return countIn(aria(el, 'aria-colcount'));
  if (!CELL.test(role)) return 0;
  return Math.min(el instanceof HTMLTableCellElement && el.colSpan > 1 ? el.colSpan : countIn(aria(el, 'aria-colspan')), MAX_COLUMN_SPAN);
}

/** -1 is unknown. @param {Element} el @param {string} role @param {boolean} scrolls */
function setSizeOf(el, role, scrolls) {
  const stated = TABLE.test(role) ? aria(el, 'aria-rowcount') : ITEM.test(role) ? aria(el, 'aria-setsize') : '';
  return countIn(stated) || (stated === '-1' || (scrolls && hasUndrawnRows(el)) ? -1 : 0);
}

/**
 * The flags of an element as a part of a list, and the numbers that travel among its states, as keys and values in turn.
 * @param {Element} el
 * @param {string} role
 * @param {number} look
 * @param {boolean} scrolls
 */
export function listFacts(el, role, look, scrolls) {
  const [columns, size, stated] = [columnSpanOf(el, role), setSizeOf(el, role, scrolls), ariaIndexOf(el, role)];
  const guessed = !stated && (!role || role === 'row' || ITEM.test(role)) ? dataIndexOf(el) : 0;
  /** @type {string[]} */
  const states = [];
  if (columns > 1) states.push('colspan', String(columns));
  if (size) states.push('setsize', String(size));
  if (stated || guessed) states.push('index', String(stated || guessed));
  // A script that places each row by itself does so by that number.
  let flags = guessed && !(look & PLACED) ? FLAG.guessedIndex : 0;
  if (el.localName === 'thead') flags |= FLAG.head;
  if (role === 'row' && isNamedTotals(el)) flags |= FLAG.totals;
  if (CELL.test(role) && isSkeleton(el)) flags |= FLAG.skeleton;
  if (look & PLACED && isForScreenReaders(el)) flags |= FLAG.readerOnly;
  return { flags, states };
}

/** Whether listFacts may say something of an element with no attributes of ARIA. @param {Element} el */
export function hasListFacts(el) {
  if (el instanceof HTMLTableCellElement) return el.colSpan > 1 || isSkeleton(el);
  return el.localName === 'tr' && isNamedTotals(el);
}

/** Whether an attribute may give a row its place. @param {string} name */
export const isIndexAttribute = (name) => DATA_INDEXES.includes(name);

/** @param {Element} row */
const isNamedTotals = (row) => TOTALS.test(row.getAttribute('class') ?? '');

/** Whether a cell has nothing but the bar that a page draws while it loads. @param {Element} cell */
function isSkeleton(cell) {
  if (!cell.firstElementChild || holdsText(cell) || cell.querySelector(`${PICTURES},input,button,a`)) return false;
  return [...cell.querySelectorAll(SKELETONS)].some((bar) => {
    const style = styleOf(bar);
    const isPainted = isFilled(style) || style.backgroundImage !== 'none' || style.animationName !== 'none';
    // A dot may pulse for good, and a square stand for a picture that there is none of.
    return isPainted && (/skeleton|shimmer/i.test(bar.getAttribute('class') ?? '') || bar.clientWidth > 2 * bar.clientHeight) && bar.checkVisibility();
  });
}

/** @param {Element} el */
function isForScreenReaders(el) {
  const { clip, clipPath, width, height, overflowX } = styleOf(el);
  const isCutAway = /^rect\(([01]px,? ?){4}\)$/.test(clip) || clipPath === 'inset(50%)' || (overflowX === 'hidden' && parseFloat(width) <= 1 && parseFloat(height) <= 1);
  if (!isCutAway) return false;
  // A capture keeps this text in the place of its visible twin.
  return ![el.previousElementSibling, el.nextElementSibling].some((twin) => twin && aria(twin, 'aria-hidden') === 'true' && wordsIn(twin.textContent ?? '').length && !isIconFont(styleOf(twin).fontFamily));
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

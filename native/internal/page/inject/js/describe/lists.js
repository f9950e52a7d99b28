// What a list's markup and layout say of its rows and columns, and of those that it does not draw.
import { aria } from '../dom/facts.js';
import { PLACED, isFilled, isIconFont, styleOf } from '../dom/style.js';
import { holdsText, wordsIn } from '../dom/text.js';

// The numbers of ax.Flags in the core.
const FLAG = { head: 1 << 24, skeleton: 1 << 25, guessedIndex: 1 << 26, readerOnly: 1 << 27 };
const TABLE = /^(table|grid|treegrid)$/;
const CELL = /^(cell|gridcell|columnheader|rowheader)$/;
const ITEM = /^(listitem|article|option)$/;
// These count from 0.
const DATA_INDEXES = ['data-rowindex', 'data-row-index', 'row-index', 'data-item-index', 'data-index'];
const SKELETONS = ['skeleton', 'shimmer', 'placeholder', 'pulse', 'loading'].map((word) => `[class*=${word} i]`).join();
// HTML allows no more.
const MAX_COLUMN_SPAN = 1000;
// A list that draws only a part of itself draws between this many rows, at most this deep in its scrolling box.
const [MIN_DRAWN, MAX_DRAWN] = [3, 300];
const MAX_WRAPPERS = 6;
const PICTURES = 'img,svg,canvas,video,iframe';
/** Nothing is added to these states. @type {{flags: number, states: string[]}} */
const NO_FACTS = { flags: 0, states: [] };

/** Whether a list has been read in this document. No view needs indexes or skeletons, so they are looked for only from then on. */
let readsRows = false;

/** Says whether this call is the one that has started it. */
export function startReadingRows() {
  const starts = !readsRows;
  readsRows = true;
  return starts;
}

/** @param {string} text @returns {number} zero unless the text is a count that the core can hold */
function countIn(text) {
  const count = parseInt(text, 10);
  return count > 0 && count < 2 ** 31 - 1 ? count : 0;
}

/** The place from 1 that a data attribute gives a row, or zero. @param {Element} el @param {string} role */
function dataIndexOf(el, role) {
  if (role && role !== 'row' && !ITEM.test(role)) return 0;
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
  if (!role && !scrolls && !(look & PLACED) && el.localName !== 'thead' && !readsRows) return NO_FACTS;
  const [columns, size] = [columnSpanOf(el, role), setSizeOf(el, role, scrolls)];
  /** @type {string[]} */
  const states = [];
  if (columns > 1) states.push('colspan', String(columns));
  if (size) states.push('setsize', String(size));
  let flags = el.localName === 'thead' ? FLAG.head : 0;
  if (look & PLACED && isForScreenReaders(el)) flags |= FLAG.readerOnly;
  if (!readsRows) return { flags, states };

  const stated = ariaIndexOf(el, role);
  const guessed = stated ? 0 : dataIndexOf(el, role);
  if (stated || guessed) states.push('index', String(stated || guessed));
  // A script that places each row by itself does so by that number.
  if (guessed && !(look & PLACED)) flags |= FLAG.guessedIndex;
  if (standsIn(el, role)) flags |= FLAG.skeleton;
  return { flags, states };
}

/** Whether an element has an index or is a skeleton, once those are looked for. @param {Element} el @param {string} role */
export function hasRowFacts(el, role) {
  return readsRows && (ariaIndexOf(el, role) > 0 || dataIndexOf(el, role) > 0 || standsIn(el, role));
}

/** Whether a cell, or what may be a card after others, is a skeleton. @param {Element} el @param {string} role */
function standsIn(el, role) {
  const mayBeCard = (!role || ITEM.test(role)) && el.previousElementSibling?.localName === el.localName;
  return (CELL.test(role) || mayBeCard) && isSkeleton(el);
}

/** Whether a box has nothing but the bars that a page draws while it loads. @param {Element} box */
function isSkeleton(box) {
  if (!box.firstElementChild || holdsText(box) || box.querySelector(`${PICTURES},input,button,a[href]`)) return false;
  return [...box.querySelectorAll(SKELETONS)].some((bar) => {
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

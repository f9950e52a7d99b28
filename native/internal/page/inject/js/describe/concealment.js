// Content that is rendered but that a person cannot see: faded out, folded to
// nothing, or placed where no scrolling reaches.
import { flatParent, lineage } from '../dom/facts.js';
import { scriptOf } from './raised.js';
import { IN_FADED, IN_PARKED, IN_SHUT } from './roles.js';
import { LAYOUT, noteSource } from '../dom/sources.js';
import { CLIPS, FADED, PARKED, PLACED, SHIFTED, SHUT, SLIDES_IN, styleOf } from '../dom/style.js';

// A box no larger than this holds text for screen readers, or a widget's own input.
export const MAX_TINY = 4;
const MIN_DRAWER = 100;
const FAR = 999;
const MAX_CLIP_DEPTH = 6;
// A slide counts as away though this much of its margin or shadow shows.
const MAX_PEEK = 12;
const ROWS = 'tr,li,article,[role=row],[role=listitem],[role=treeitem],[role=option]';

/**
 * An element's look, with what its box adds. Only the few elements whose style can conceal them are measured.
 * @param {Element} el
 * @param {number} look what its style says
 */
export function measuredLook(el, look) {
  if (look & SHIFTED) look |= scriptOf(el);
  if (!(look & (CLIPS | PLACED | FADED))) return look;
  if (el === document.body || el === document.documentElement) return look & ~FADED;
  if (!(el instanceof HTMLElement)) return look;
  const style = styleOf(el);
  if (look & FADED && !(look & PLACED) && slidesIn(el, style)) look |= SLIDES_IN;
  if (look & SLIDES_IN && el.getBoundingClientRect().top >= innerHeight) look &= ~FADED;
  if (look & CLIPS && isFolded(el, style)) look |= SHUT;
  return look & PLACED ? look | placement(el, style) : look;
}

/** Pages slide their sections in as the reader comes to them. @param {HTMLElement} el @param {CSSStyleDeclaration} style */
function slidesIn(el, style) {
  return style.transform !== 'none' || style.translate !== 'none' || el.hasAttribute('data-aos');
}

/** @param {HTMLElement} el @param {CSSStyleDeclaration} style */
export function isFolded(el, style) {
  if (!((!el.clientHeight && style.overflowY !== 'visible') || (!el.clientWidth && style.overflowX !== 'visible'))) return false;
  // Editors and upload buttons keep their input in a box of no size.
  const input = el.childElementCount === 1 && el.firstElementChild?.matches('textarea,input') && el.clientWidth <= MAX_TINY;
  return !input && !el.matches('input,textarea,select');
}

/**
 * The side of the viewport beyond which a box lies, if any.
 * @param {{left: number, right: number, top: number, bottom: number}} box
 * @param {number} width
 * @param {number} height
 */
export function sideBeyond(box, width, height) {
  if (box.right <= 0.5) return 'left';
  if (box.left >= width - 0.5) return 'right';
  if (box.bottom <= 0.5) return 'top';
  return box.top >= height - 0.5 ? 'bottom' : '';
}

/** A drawer is shut. Something smaller is parked, and may come back on hover or focus. @param {HTMLElement} el @param {CSSStyleDeclaration} style */
function placement(el, style) {
  const box = el.getBoundingClientRect();
  if (box.width <= MAX_TINY || box.height <= MAX_TINY || !innerWidth || !innerHeight) return 0;
  // What lies under the page's scrollbar is out of sight too.
  const side = sideBeyond(box, document.scrollingElement?.clientWidth || innerWidth, innerHeight);
  if (!side || el.matches('input,textarea,select')) return 0;
  if (style.position === 'fixed' && !el.offsetParent) return Math.min(box.width, box.height) >= MIN_DRAWER ? SHUT : PARKED | FADED;
  if (side === 'top' && isThrownAbove(el, style)) return PARKED;
  // Virtual lists move their rows up and down by script, so only the sides count here.
  if (side === 'top' || side === 'bottom' || scrollsTo(el, side === 'left' ? box.right : box.left)) return 0;
  return box.height >= innerHeight / 2 ? SHUT : PARKED;
}

/** Forms put fields that only a password manager should fill far above the page. @param {HTMLElement} el @param {CSSStyleDeclaration} style */
function isThrownAbove(el, style) {
  if (!(parseFloat(style.top) <= -FAR) || !el.querySelector('input') || el.textContent?.trim()) return false;
  return lineage(el).reduce((bottom, box) => bottom + box.scrollTop, el.getBoundingClientRect().bottom) < 0;
}

/** Whether scrolling sideways can bring a point beside the viewport into it. @param {Element} el @param {number} x */
function scrollsTo(el, x) {
  const page = document.scrollingElement;
  for (let box = flatParent(el); box; box = flatParent(box)) {
    const { overflowX, direction, position } = styleOf(box);
    const scrolls = box === page ? !/hidden|clip/.test(overflowX + styleOf(document.body ?? box).overflowX) : /auto|scroll/.test(overflowX);
    const range = scrolls ? box.scrollWidth - box.clientWidth : 0;
    const leftward = direction === 'rtl' ? range + box.scrollLeft : box.scrollLeft;
    if (range > 0 && (x < 1 ? leftward > -x : range - leftward > 0)) return true;
    // What is fixed stays where it is while the page scrolls.
    if (position === 'fixed') return false;
  }
  return false;
}

/**
 * The context of an element with its own concealment added, and without any that it escapes.
 * @param {Element} el
 * @param {number} look
 * @param {number} context
 */
export function concealedContext(el, look, context) {
  if (look & PLACED && context & (IN_FADED | IN_SHUT | IN_PARKED) && el instanceof HTMLElement) {
    if (el.matches(':popover-open')) context &= ~(IN_FADED | IN_SHUT | IN_PARKED);
    else if (context & (IN_SHUT | IN_PARKED) && escapes(el)) context &= ~(IN_SHUT | IN_PARKED | (el.checkVisibility({ opacityProperty: true }) ? IN_FADED : 0));
  }
  return context | (look & FADED ? IN_FADED : 0) | (look & SHUT ? IN_SHUT : 0) | (look & PARKED ? IN_PARKED : 0);
}

/** A positioned box is cut off only by the box that it is placed in, and by those around that one. @param {HTMLElement} el */
function escapes(el) {
  if (sideBeyond(el.getBoundingClientRect(), innerWidth, innerHeight)) return false;
  return !lineage(el.offsetParent).some((box) => box instanceof HTMLElement && box !== document.body && box !== document.documentElement && (isFolded(box, styleOf(box)) || isSlideAway(box)));
}

/** Whether an element lies beside the nearest box that cuts its content off, as a carousel's other slides do. @param {Element} el */
export function isSlideAway(el) {
  let around = flatParent(el);
  for (let depth = 0; around && around !== document.body && depth < MAX_CLIP_DEPTH; depth++, around = flatParent(around)) {
    const { overflowX } = styleOf(around);
    if (overflowX === 'visible') continue;
    const [box, frame] = [el.getBoundingClientRect(), around.getBoundingClientRect()];
    const peek = Math.min(MAX_PEEK, box.width / 10);
    return /hidden|clip/.test(overflowX) && box.width > 0 && (box.right <= frame.left + peek || box.left >= frame.right - peek);
  }
  return false;
}

/** Whether an element lies on a row, where hovering brings out what is faded. @param {Element} el */
export function liesOnRow(el) {
  noteSource(LAYOUT);
  const row = el.parentElement?.closest(ROWS);
  if (!row?.checkVisibility({ opacityProperty: true }) || el.closest('[role=menu],[role=dialog],[role=tooltip]')?.checkVisibility({ opacityProperty: true }) === false) return false;
  const [own, around] = [el.getBoundingClientRect(), row.getBoundingClientRect()];
  return own.top < around.bottom && own.bottom > around.top;
}

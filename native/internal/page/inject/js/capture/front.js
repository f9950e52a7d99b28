// Which elements lie in front of the page, whatever their role.
import { isContextMenu } from './context-menu.js';
import { lineage } from '../dom/facts.js';
import { recOf, restless } from './mirror.js';
import { FADED, PLACED, UNSEEN, styleOf } from '../dom/style.js';
import { holdsText } from '../dom/text.js';

// Layers are added last, so only this many of the latest placed elements are measured, and fewer are hit-tested.
const MAX_MEASURED = 500;
const MAX_TESTED = 40;
// This many of the blocks beside a backdrop are tested for lying below it.
const MAX_BESIDE = 6;
// A backdrop spans this share of the viewport both ways, and a drawer one way.
const SPANS = 0.9;

/** @typedef {{el: Element, box: DOMRect}} Measured */

/** @param {Element} el @returns {Measured} */
const measure = (el) => ({ el, box: el.getBoundingClientRect() });

/** @param {Measured} measured */
const isInView = ({ box }) => box.width > 1 && box.height > 1 && box.bottom > 0 && box.top < innerHeight && box.right > 0 && box.left < innerWidth;

/** @param {Element | undefined} el @param {Element} outer */
const isWithin = (el, outer) => Boolean(el && lineage(el).includes(outer));

/**
 * Returns the numbers of the elements that are in or above a backdrop over the page, or else of a context menu.
 * With neither, it returns those of the dialogs, menus and drawers that float above it.
 * @param {boolean} wantsFloating
 */
export function inFront(wantsFloating) {
  const placed = [...restless].filter((rec) => rec.look & PLACED && !(rec.look & UNSEEN)).slice(-MAX_MEASURED).map(({ el }) => measure(el)).filter(isInView);
  const modal = aboveBackdrop(placed);
  const covering = modal.length ? modal : placed.filter(isContextMenu).slice(-MAX_TESTED).filter(isOnTop).map(({ el }) => el);
  const floating = covering.length || !wantsFloating ? [] : placed.filter(isLayer).slice(-MAX_TESTED).filter(isOnTop).map(({ el }) => el);
  const ids = (/** @type {Element[]} */ elements) => elements.flatMap((el) => recOf(el)?.id ?? []);
  return { covering: ids(covering), floating: ids(floating) };
}

/** @param {Measured[]} placed */
function aboveBackdrop(placed) {
  const spanning = placed.filter(({ box }) => box.width >= SPANS * innerWidth && box.height >= SPANS * innerHeight);
  const backdrop = spanning.length ? stackAt(spanning[spanning.length - 1]).find((hit) => spanning.some(({ el }) => el === hit)) : undefined;
  if (!backdrop || scrollsAway(backdrop)) return [];
  const around = lineage(backdrop);
  const beside = around.slice(1).flatMap((el, i) => (recOf(el)?.kids ?? []).filter((kid) => kid.about && !(kid.look & FADED) && kid.el !== around[i]));
  const front = [backdrop];
  let coversText = false;
  // An application's frame has no text below it, and its background has it all above.
  for (const block of largestWithText(beside.map(({ el }) => el))) {
    const stack = stackAt(block);
    const depth = stack.findIndex((hit) => isWithin(hit, block.el));
    const backdropDepth = stack.findIndex((hit) => isWithin(hit, backdrop));
    if (depth >= 0 && depth < backdropDepth) front.push(block.el);
    else coversText ||= backdropDepth >= 0 && (depth >= 0 || styleOf(block.el).pointerEvents === 'none');
  }
  if (!coversText) return [];
  const others = placed.filter(({ el }) => !around.includes(el) && !front.some((outer) => isWithin(el, outer)));
  return [...front, ...others.slice(-MAX_TESTED).filter(isOnTop).map(({ el }) => el)];
}

/** Whether a person can scroll past a box, as past a slide that fills the first screen. @param {Element} el */
function scrollsAway(el) {
  const isLocked = [document.documentElement, document.body].some((page) => page && /hidden|clip/.test(styleOf(page).overflowY));
  if (isLocked || lineage(el).some((box) => styleOf(box).position === 'fixed')) return false;
  return el.getBoundingClientRect().height < SPANS * (document.scrollingElement?.scrollHeight ?? 0);
}

/** A box with no height of its own stands for its children. @param {Element[]} blocks @returns {Measured[]} */
function largestWithText(blocks, depth = 0) {
  const area = (/** @type {Measured} */ { box }) => box.width * box.height;
  const measured = blocks.slice(0, MAX_MEASURED).filter(holdsText).map(measure);
  const inner = measured.filter(({ box }) => !box.height && depth < MAX_BESIDE).flatMap(({ el }) => (recOf(el)?.kids ?? []).filter((kid) => kid.about).map((kid) => kid.el));
  return [...measured.filter(isInView), ...(inner.length ? largestWithText(inner, depth + 1) : [])].sort((a, b) => area(b) - area(a)).slice(0, MAX_BESIDE);
}

/** What is hit in the middle of the part of an element that is in view, the topmost first. @param {Measured} measured */
function stackAt({ el, box }) {
  const x = (Math.max(box.left, 0) + Math.min(box.right, innerWidth)) / 2;
  const y = (Math.max(box.top, 0) + Math.min(box.bottom, innerHeight)) / 2;
  return /** @type {Document | ShadowRoot} */ (el.getRootNode()).elementsFromPoint(x, y);
}

/** @param {Measured} measured */
function isOnTop(measured) {
  return isWithin(stackAt(measured)[0], measured.el);
}

/** A dialog, a menu, a box around only one of them, or a drawer. @param {Measured} measured */
function isLayer({ el, box }) {
  const hasRole = (/** @type {Element | null} */ layer) => Boolean(layer && /^(dialog|alertdialog|menu)$/.test(recOf(layer)?.about?.role ?? ''));
  const isDrawer = box.height >= SPANS * innerHeight && box.width < SPANS * innerWidth && styleOf(el).position === 'fixed';
  return hasRole(el) || (el.childElementCount === 1 && hasRole(el.firstElementChild)) || isDrawer;
}

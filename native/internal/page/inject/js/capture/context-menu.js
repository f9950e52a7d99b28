// Tells a context menu by where and when it came up, since many have no role and no backdrop.
import { lineage } from '../dom/facts.js';

// A corner of the menu is at most this many pixels from the pointer, both ways.
const MAX_GAP = 16;
const RIGHT_BUTTON = 2;

/** The last press if it was of the right button, and the elements that lay around it then. @type {{x: number, y: number, around: WeakSet<Element>} | undefined} */
let rightPress;

/** @param {PointerEvent} event */
function notePress({ button, clientX: x, clientY: y, isTrusted }) {
  if (!isTrusted) return;
  rightPress = undefined;
  if (button !== RIGHT_BUTTON) return;
  const steps = [-MAX_GAP - 1, 0, MAX_GAP + 1];
  const hits = steps.flatMap((dx) => steps.flatMap((dy) => hitAt(document, x + dx, y + dy)));
  rightPress = { x, y, around: new WeakSet(hits.flatMap((hit) => lineage(hit))) };
}

/** The topmost element at a point, and those within its shadow roots. @param {Document | ShadowRoot} root @param {number} x @param {number} y @returns {Element[]} */
function hitAt(root, x, y) {
  const hit = root.elementFromPoint(x, y);
  return hit?.getRootNode() === root ? [hit, ...(hit.shadowRoot ? hitAt(hit.shadowRoot, x, y) : [])] : [];
}

/** Listens until the signal aborts. @param {AbortSignal} signal */
export function listenForRightClicks(signal) {
  addEventListener('pointerdown', notePress, { capture: true, passive: true, signal });
}

/** Whether a box has come up with a corner at the pointer since the last press, which was a right click. @param {{el: Element, box: DOMRect}} measured */
export function isContextMenu({ el, box }) {
  if (!rightPress || rightPress.around.has(el) || Math.min(box.width, box.height) <= 2 * MAX_GAP) return false;
  const isNear = (/** @type {number} */ at, /** @type {number[]} */ edges) => edges.some((edge) => Math.abs(edge - at) <= MAX_GAP);
  return isNear(rightPress.x, [box.left, box.right]) && isNear(rightPress.y, [box.top, box.bottom]);
}

// Knows a tooltip that only repeats the name of the control that raised it.
import { aria, facts } from '../dom/facts.js';
import { tooltipOf } from './hints.js';
import { ariaLabelOf, tidy } from './names.js';
import { styleOf } from '../dom/style.js';

const MAX_TEXT = 200;
const MAX_CHILDREN = 3;
// A tooltip's control lies at most this many levels above what the pointer is on.
const MAX_LEVELS = 4;
// A tooltip may still fade out while the pointer has moved on over this many elements.
const MAX_ARRIVALS = 4;
// A tooltip lies at most this many pixels from its control.
const MAX_GAP = 32;
const CONTROLS = 'a[href],button,input,select,textarea,[role=button],[role=link],[role^=menuitem],[role=option],[tabindex]:not([tabindex^="-"])';

/** Where the pointer and the focus last came, the latest first. @type {{path: Element[], pressed: boolean}[]} */
let arrivals = [];
/** What a box was found to be, which holds for as long as its text does. @type {WeakMap<Element, {text: string, isEcho: boolean}>} */
const verdicts = new WeakMap();

/** Listens until the signal aborts. @param {AbortSignal} signal */
export function listenForArrivals(signal) {
  const options = { capture: true, passive: true, signal };
  /** @param {Event} event */
  const arrive = (event) => {
    const path = event.composedPath().slice(0, MAX_LEVELS).filter((node) => node instanceof Element && !(node instanceof HTMLFormElement));
    arrivals = [{ path: /** @type {Element[]} */ (path), pressed: event.type === 'focusin' }, ...arrivals.slice(0, MAX_ARRIVALS - 1)];
  };
  for (const type of ['pointerover', 'focusin']) addEventListener(type, arrive, options);
  addEventListener('pointerdown', () => arrivals.forEach((arrival) => Object.assign(arrival, { pressed: true })), options);
}

/** Whether a visible, positioned box is such a tooltip. @param {Element} box @param {string} role */
export function isEcho(box, role) {
  if ((role && role !== 'tooltip') || box.childElementCount > MAX_CHILDREN || box.querySelector(CONTROLS)) return false;
  const raw = box.textContent ?? '';
  const text = raw.length > 4 * MAX_TEXT ? '' : tidy(raw);
  if (!text || text.length > MAX_TEXT) return false;
  const marked = role === 'tooltip' || /tooltip|tippy/i.test(box.getAttribute('class') ?? '') || Boolean(box.querySelector('[role=tooltip]'));
  const known = verdicts.get(box);
  // A box that was there before the pointer came is a part of the page.
  if (known?.text === text && (known.isEcho || !marked)) return known.isEcho;
  const found = arrivals.some(({ path, pressed }) => path.some((el) => isNamed(el, text) && !el.contains(box) && !box.contains(el) && (marked || actsAsTooltip(box, el, pressed))));
  verdicts.set(box, { text, isEcho: found });
  return found;
}

/** @param {Element} el @param {string} text */
function isNamed(el, text) {
  const own = el.childElementCount <= MAX_CHILDREN ? (el.textContent ?? '').slice(0, 4 * MAX_TEXT) : '';
  // An element's title is shown as its name only if it has no other.
  return el.isConnected && [ariaLabelOf(el), own].map(tidy).filter(Boolean).concat(tidy(own) || ariaLabelOf(el) ? [] : tidy(tooltipOf(el))).includes(text);
}

/** What a press has brought out may be the next thing to press. @param {Element} box @param {Element} control @param {boolean} pressed */
function actsAsTooltip(box, control, pressed) {
  const { cursor, pointerEvents } = styleOf(box);
  if (box.id && aria(control, 'aria-describedby').split(' ').includes(box.id)) return true;
  if (pointerEvents !== 'none' && (pressed || (cursor === 'pointer' && facts.listening.has(box)))) return false;
  const [a, b] = [box.getBoundingClientRect(), control.getBoundingClientRect()];
  return Math.max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom) <= MAX_GAP;
}

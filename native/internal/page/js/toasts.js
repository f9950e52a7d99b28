// Messages that come and go between two captures.
import { lifetime } from './facts.js';
import { recOf } from './mirror.js';
import { contentText, nameOf, tidy } from './names.js';
import { styleOf } from './style.js';

const LIVE = '[role=status],[role=alert],[aria-live]:not([aria-live=off]),output,[class*=toast i],[class*=snackbar i]';
const MAX_TOASTS = 20;
const MAX_TOAST_CHARS = 500;

/** The last text of each element that showed one. @type {Map<Element, string>} */
const spotted = new Map();
/** The browser's own bubble on a field that stopped a form. */
let complaint = '';

addEventListener('invalid', ({ target }) => {
  if (!(target instanceof HTMLInputElement) || complaint) return;
  // A script's checkValidity() fires the event too, but shows no bubble and moves no focus.
  setTimeout(() => {
    if (target.matches(':focus') && target.type !== 'password') complaint ||= `${nameOf(target, 'textbox')[0]}: ${target.validationMessage}`;
  });
}, { capture: true, signal: lifetime.signal });

/** @param {MutationRecord[]} records */
export function spotToasts(records) {
  /** @type {Set<Element>} */
  const candidates = new Set();
  for (const { target, type, addedNodes } of records.slice(0, 200)) {
    const el = target instanceof Element ? target : target.parentElement;
    const news = type === 'characterData' || addedNodes.length > 0 || (type === 'attributes' && !recOf(target)?.about);
    if (!news) continue;
    const region = el?.closest(LIVE);
    const added = [...addedNodes].slice(0, 20).filter((node) => node instanceof Element);
    if (region && !added.length) candidates.add(region);
    for (const node of added) {
      const toast = region || node.matches(LIVE) ? node : node.querySelector(LIVE);
      if (toast) candidates.add(toast);
      else if (target === document.body && /fixed|absolute/.test(styleOf(node).position)) candidates.add(node);
    }
  }
  for (const el of candidates) {
    const text = shownText(el);
    if (text && (spotted.size < MAX_TOASTS || spotted.has(el))) spotted.set(el, text);
  }
}

/** @param {Element} el */
function shownText(el) {
  if ((el.textContent ?? '').length > MAX_TOAST_CHARS || !el.checkVisibility({ visibilityProperty: true })) return '';
  return tidy(contentText(el, new Set(), false, 0));
}

/** Returns the texts that have gone, and starts afresh. */
export function takeToasts() {
  // A line that a live region redraws gave way to a newer one; it did not just go.
  const redrawn = (/** @type {Element} */ el) => !el.isConnected && !el.matches(LIVE) && [...spotted.keys()].some((other) => other.isConnected && !other.matches(LIVE));
  const gone = [...spotted].filter(([el]) => !shownText(el) && !redrawn(el)).map(([, text]) => text);
  if (complaint) gone.push(complaint);
  spotted.clear();
  complaint = '';
  return gone;
}

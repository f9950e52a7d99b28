// Messages that come and go between two captures.
import { recOf } from './mirror.js';
import { contentText, nameOf, tidy } from './names.js';

const LIVE = '[role=status],[role=alert],[aria-live]:not([aria-live=off]),output,[class*=toast i],[class*=snackbar i]';
const ITEMS = 'tr,td,tbody,ul,li:not([role=status]),a,button,[role=row],[role=option],[role=listbox],[role=menu],[role=tooltip]';
// Once it has gone, this says nothing that the diff does not.
const PROGRESS = /^(loading|please wait)\W*$/i;
const MAX_TOASTS = 20;
const MAX_TOAST_CHARS = 500;

/** The last message in each place. @type {Map<Node, {el: Element, text: string}>} */
const spotted = new Map();
/** The browser's own bubble on a field that stopped a form. */
let complaint = '';

/** Those that captures have reported, until the daemon has logged them. @type {string[]} */
let reported = [];

/** @param {AbortSignal} signal */
export function listenForComplaints(signal) {
  addEventListener('invalid', ({ target }) => {
    if (!(target instanceof HTMLInputElement) || complaint) return;
    // A script's checkValidity() fires the event too, but shows no bubble and moves no focus.
    setTimeout(() => {
      if (target.matches(':focus') && target.type !== 'password') complaint ||= `${nameOf(target, 'textbox')[0]}: ${target.validationMessage}`;
    });
  }, { capture: true, signal });
}

/**
 * @param {MutationRecord[]} records
 * @param {boolean} acting during an action any short text may be a message; otherwise only a live region's
 */
export function spotToasts(records, acting) {
  /** @type {Map<Node, Element | undefined>} */
  const latest = new Map();
  for (const { target, type, addedNodes } of records.slice(-200)) {
    const el = target instanceof Element ? target : target.parentElement;
    const news = type === 'characterData' || addedNodes.length > 0 || (type === 'attributes' && !recOf(target)?.about);
    if (!news || !el || el instanceof HTMLFormElement) continue;
    const anything = acting || Boolean(el.closest(LIVE));
    const added = [...addedNodes].slice(0, 20).filter((node) => node instanceof Element && !(node instanceof HTMLFormElement));
    // What comes later in the same place replaces a message; that one did not just go.
    if (anything) latest.set(el, added.length > 1 ? undefined : /** @type {Element} */ (added[0] ?? el));
    for (const node of /** @type {Element[]} */ (added)) {
      const toast = node.matches(LIVE) || (acting && el === document.body) ? node : node.querySelector(LIVE);
      if (toast) latest.set(toast, toast);
    }
  }
  for (const [place, el] of latest) {
    const text = el && !el.matches(ITEMS) ? shownText(el) : '';
    if (el && text && !PROGRESS.test(text) && (spotted.size < MAX_TOASTS || spotted.has(place))) spotted.set(place, { el, text });
    else if (el !== place) spotted.delete(place);
  }
}

/** @param {Element} el */
function shownText(el) {
  if ((el.textContent ?? '').length > MAX_TOAST_CHARS || !el.checkVisibility({ visibilityProperty: true })) return '';
  return tidy(contentText(el, new Set(), false, 0));
}

/** Returns the texts that have gone, and starts afresh. @param {boolean} logged whether the last capture's have arrived */
export function takeToasts(logged) {
  const gone = [...spotted].filter(([, { el }]) => !shownText(el)).map(([, { text }]) => text);
  if (complaint) gone.push(complaint);
  spotted.clear();
  complaint = '';
  reported = [...(logged ? [] : reported), ...gone].slice(-MAX_TOASTS);
  return reported;
}

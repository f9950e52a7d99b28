// Messages that come and go between two captures.
import { focused } from '../dom/facts.js';
import { messageKind } from '../describe/messages.js';
import { recOf } from './mirror.js';
import { contentText, nameOf, tidy } from '../describe/names.js';
import { styleOf } from '../dom/style.js';
import { squeezed } from '../dom/text.js';

const LIVE = '[role=status],[role=alert],[aria-live]:not([aria-live=off]),output,[class*=toast i],[class*=snackbar i]';
const ITEMS = 'tr,td,tbody,ul,li:not([role=status]),a,button,[role=row],[role=option],[role=listbox],[role=menu],[role=tooltip]';
// What these hold is drawn again and again, and is no message even in a live region.
const REDRAWN = `[contenteditable]:not([contenteditable=false]),[role=textbox],.monaco-editor,.CodeMirror,.cm-editor,.ace_editor,svg,[role=listbox],[role=tooltip],
  [role=progressbar],[class*=spinner i],[class*=skeleton i]`;
// Within these, only what the page marks as a message is one.
const CONTENT = 'pre,code,tr,label,nav,h1,h2,h3,[role=row],[role=grid],[role=tree],[role=menu],[role=tablist],[aria-busy=true],[class*=tooltip i],[class*=loading i],[class*=loader i]';
// Text that goes sooner than this was never drawn.
const FRAME_MS = 12;
const MAX_TOASTS = 20;
const MAX_TOAST_CHARS = 500;

/**
 * @typedef {object} Candidate
 * @property {Element} el
 * @property {string} text
 * @property {Element | null} parent
 * @property {boolean} marked whether its role, class, colour or position says that it is a message
 * @property {boolean} lasted whether it stayed for a frame
 */

/** The last message in each place. @type {Map<Node, Candidate>} */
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
  /** @type {Candidate[]} */
  const fresh = [];
  // The timer starts ahead of the layout that follows, which on a busy machine may outlast a short toast.
  if (latest.size) setTimeout(() => fresh.forEach((candidate) => (candidate.lasted = shownText(candidate.el) !== '')), FRAME_MS);
  for (const [place, el] of latest) {
    const text = el && !el.matches(ITEMS) ? shownText(el) : '';
    const candidate = el && text && (spotted.size < MAX_TOASTS || spotted.has(place)) ? candidateOf(el, text) : undefined;
    if (candidate) {
      fresh.push(candidate);
      spotted.set(place, candidate);
    } else if (el !== place) {
      spotted.delete(place);
    }
  }
}

/** Whether a text only says that work is under way. Once it has gone, the diff says more. @param {string} text */
export function isProgress(text) {
  if (!/\p{L}/u.test(text)) return true;
  if (/fail|error|cannot|could not|unable|lost|denied|invalid|complete|finished|done/i.test(text)) return false;
  return /^(loading|please wait|one moment|processing|saving|searching|fetching)\b/i.test(text) || /^\S+( \S+){0,4} ?(\.\.\.|…)$/.test(text);
}

/** @param {Element} el @param {string} text @returns {Candidate | undefined} */
function candidateOf(el, text) {
  if (isProgress(text) || el.closest(REDRAWN)) return undefined;
  const marked = Boolean(el.closest(LIVE) || messageKind(el) || (el.firstElementChild && messageKind(el.firstElementChild))) || styleOf(el).position === 'fixed';
  if (el.querySelector('input,select,textarea,table,[role=row],[role=option],[role=menuitem]')) return undefined;
  if (!marked && (el.closest(CONTENT) || el.querySelector(CONTENT))) return undefined;
  // An announcement for screen readers is one pixel wide, and a ruler for text lies off the page.
  const box = (el.closest('[aria-live]') ?? el).getBoundingClientRect();
  if ((box.width > 0 && box.width <= 1 && box.height <= 1) || (!marked && (box.right + scrollX < 0 || box.bottom + scrollY < 0))) return undefined;
  return { el, text, parent: el.parentElement, marked, lasted: false };
}

/** Whether a text is a part of what was typed. @param {string} text @param {string} typed */
export const isEcho = (text, typed) => squeezed(typed).includes(squeezed(text));

/** Whether a candidate is a message that has gone, and not text that was drawn again. @param {Candidate} candidate @param {() => string} pageText */
function cameAndWent({ el, text, parent, marked, lasted }, pageText) {
  const field = focused();
  if (shownText(el) || ((field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) && isEcho(text, field.value))) return false;
  // Plain text that went with all around it was a state of the page on its way to another.
  return marked || (lasted && Boolean(parent?.isConnected) && !pageText().includes(squeezed(text)));
}

/** @param {Element} el */
function shownText(el) {
  if ((el.textContent ?? '').length > MAX_TOAST_CHARS || !el.checkVisibility({ visibilityProperty: true })) return '';
  return tidy(contentText(el, new Set(), false, 0));
}

/** Returns the texts that have gone, and starts afresh. @param {boolean} logged whether the last capture's have arrived */
export function takeToasts(logged) {
  /** @type {string | undefined} */
  let shown;
  const pageText = () => (shown ??= squeezed(document.body?.innerText ?? ''));
  const gone = [...spotted.values()].filter((candidate) => cameAndWent(candidate, pageText)).map(({ text }) => text);
  if (complaint) gone.push(complaint);
  spotted.clear();
  complaint = '';
  reported = [...(logged ? [] : reported), ...gone].slice(-MAX_TOASTS);
  return reported;
}

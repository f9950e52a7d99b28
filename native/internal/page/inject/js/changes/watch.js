// Watches a document between captures, and marks what mutates.
import { facts, lifetime, parentOf } from '../dom/facts.js';
import { Journal } from './journal.js';
import { mark, markAll, markDeep, recOf } from '../capture/mirror.js';
import { secretFields } from '../secrets/secrets.js';
import { spotToasts } from '../capture/toasts.js';

// Past this many mutations between captures, watching costs the page more than
// a whole walk costs us. A busy page thus runs unwatched until the next call.
const MUTATION_BUDGET = 1000;
const OPTIONS = { subtree: true, childList: true, characterData: true, attributes: true, attributeOldValue: true };

/** Counts what the page does, for settling. */
export const activity = { count: 0, acting: false };

let budget = MUTATION_BUDGET;
let journal = new Journal();
let scrolled = false;
/** Whether the document was parsed to its end at the last capture. */
let parsed = false;
/** @type {WeakSet<Node>} */
let observed = new WeakSet();
/** @type {MutationObserver} */
let observer;
/** This one is never paused: a password must not be shown because a page was busy. @type {MutationObserver} */
let typeObserver;

/** Makes the observers, which stop with the signal. @param {AbortSignal} signal */
export function startWatching(signal) {
  observer = new MutationObserver(onMutations);
  typeObserver = new MutationObserver((records) => {
    for (const { target, oldValue } of records) if (oldValue === 'password') secretFields.add(target);
  });
  signal.addEventListener('abort', () => [observer, typeObserver].forEach((o) => o.disconnect()));
}

/** Marks what has mutated and is not yet delivered. */
export const flushMutations = () => onMutations(observer.takeRecords());

/** @param {MutationRecord[]} records */
function onMutations(records) {
  activity.count += records.length;
  budget -= records.length;
  if (budget < 0) markAll();
  else records.forEach(markMutated);
  if (budget >= 0 || activity.acting) spotToasts(records, activity.acting);
  if (budget < 0 && !activity.acting) {
    observer.disconnect();
    observed = new WeakSet();
  }
}

/** @param {MutationRecord} record */
function markMutated(record) {
  const { target, type, addedNodes, attributeName } = record;
  journal.note(record);
  // What happened to a node while it was out of the document went unseen.
  for (const node of addedNodes) markDeep(recOf(node));
  /** @type {Node | null} */
  let node = target;
  while (node && !recOf(node)) node = node instanceof ShadowRoot ? node.host : parentOf(node);
  const rec = node ? recOf(node) : undefined;
  // A fieldset disables the controls within it, even those of a modal dialog.
  if (attributeName === 'disabled' && target instanceof HTMLFieldSetElement) markAll();
  // A host's own text is rendered by a slot somewhere within it.
  if (rec?.shadow && type !== 'attributes' && (target === node || target.parentNode === node)) markDeep(rec);
  else mark(rec);
  strays ||= !rec;
}

/** Whether something changed outside the rendered part, where a label may be. */
let strays = false;

/** Watches every root that is not yet watched. */
export function observe() {
  for (const root of facts.roots) {
    if (observed.has(root)) continue;
    observed.add(root);
    observer.observe(root, OPTIONS);
    typeObserver.observe(root, { subtree: true, attributeFilter: ['type'], attributeOldValue: true });
    root.addEventListener('slotchange', onSlotChange, { signal: lifetime.signal });
    root.addEventListener('scroll', onScroll, { capture: true, passive: true, signal: lifetime.signal });
  }
}

/** Has the next call of observe add the document's listeners anew. */
export const observeAgain = () => observed.delete(document);

/** @param {Event} event */
function onSlotChange(event) {
  const slot = /** @type {Element} */ (event.target);
  mark(recOf(slot));
  journal.rearranged.add(slot);
  journal.mutated = true;
}

function onScroll() {
  activity.count++;
  scrolled = true;
}

/** Returns what has happened since the last call. There is no journal if some of it went unseen. */
export function takeTraces() {
  flushMutations();
  // A parser attaches declared shadow roots with no mutation.
  const traces = { journal: budget >= 0 && parsed ? journal : undefined, strays, scrolled };
  [journal, strays, scrolled, budget, parsed] = [new Journal(), false, false, MUTATION_BUDGET, document.readyState !== 'loading'];
  return traces;
}

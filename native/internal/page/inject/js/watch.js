// Finds the elements that may have changed since the last capture: from
// mutations as they happen, and from a sweep for all that leaves none.
import { forgetOverlays } from './ariahidden.js';
import { measuredLook } from './concealment.js';
import { describe, withheld } from './describe.js';
import { changedEditors } from './editors.js';
import { facts, gatherFacts, lifetime, parentOf, shadowOf } from './facts.js';
import { anyMarked, decorationOf, live, mark, markAll, markDeep, recOf } from './mirror.js';
import { IN_FADED } from './roles.js';
import { secretFields } from './secrets.js';
import { liveState } from './states.js';
import { findGenerators } from './style.js';
import { spotToasts } from './toasts.js';

// Past this many mutations between captures, watching costs the page more than
// a whole walk costs us. A busy page thus runs unwatched until the next call.
const MUTATION_BUDGET = 1000;
const OPTIONS = { subtree: true, childList: true, characterData: true, attributes: true };

/** Counts what the page does, for settling. */
export const activity = { count: 0, acting: false };

let budget = MUTATION_BUDGET;
/** @type {WeakSet<Node>} */
let observed = new WeakSet();
/** @type {MutationObserver} */
let observer;
/** This one is never paused: a password must not be shown because a page was busy. @type {MutationObserver} */
let typeObserver;

/** Makes the observers, counts scrolling as activity, and stops with the signal. @param {AbortSignal} signal */
export function startWatching(signal) {
  observer = new MutationObserver(onMutations);
  typeObserver = new MutationObserver((records) => {
    for (const { target, oldValue } of records) if (oldValue === 'password') secretFields.add(target);
  });
  addEventListener('scroll', () => activity.count++, { capture: true, passive: true, signal });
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
function markMutated({ target, type, addedNodes, attributeName }) {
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
  }
}

/** @param {Event} event */
function onSlotChange(event) {
  mark(recOf(/** @type {Node} */ (event.target)));
}

/** Marks all that differs from the mirror. */
export function findChanges() {
  flushMutations();
  budget = MUTATION_BUDGET;
  const { listening, internals } = facts;
  gatherFacts();
  observe();
  findGenerators();
  forgetOverlays();
  for (const box of changedEditors()) markDeep(recOf(box));
  for (const el of listening.symmetricDifference(facts.listening)) mark(recOf(el));
  for (const [el, own] of facts.internals) if (JSON.stringify(own) !== JSON.stringify(internals.get(el))) mark(recOf(el));
  for (const root of facts.roots) {
    const host = root instanceof ShadowRoot ? recOf(root.host) : undefined;
    if (host?.about && host.shadow !== shadowOf(host.el)) markDeep(host);
  }

  const restless = [];
  for (const rec of live.values()) {
    if (rec.dirty) continue;
    if (measuredLook(rec.el, rec.style) !== rec.look || (rec.about && decorationOf(rec.el) !== rec.decoration)) mark(rec);
    else if (rec.ariaHidden && withheld(rec.el, rec.look, rec.context) === Boolean(rec.about)) mark(rec);
    else if (rec.about?.restless) restless.push(rec);
  }
  for (const rec of restless) if (liveState(rec.el) !== rec.state) mark(rec);
  // With nothing else changed, a field's name has not changed either.
  const quiet = !anyMarked() && !strays;
  for (const rec of restless) {
    if (rec.dirty || (quiet && rec.state && !(rec.context & IN_FADED))) continue;
    const { head, inner } = describe(rec.el, rec.look, rec.context);
    if (head !== rec.about?.head || inner !== rec.about.inner) mark(rec);
  }
  strays = false;
}

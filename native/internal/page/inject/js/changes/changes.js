// Marks all that differs from the mirror. On a large page it looks only where the
// mutations, the style sheets and the browser's counts leave room for a change.
//
// Mutations mark their elements as they happen, in watch.js. CSS, popovers and values
// leave none, so a sweep reads the style again. What it covers on a large page depends
// on what is known:
// - If nothing has mutated or scrolled and the counts stand still, only the values of fields.
// - If the sheets and the media are as they were, what restyled.js finds, the measured
//   boxes, and the descriptions whose sources have changed.
// - Otherwise, everything.
import { shareLooks } from './alike.js';
import { changedEditors } from '../editors/editors.js';
import { facts, gatherFacts, shadowOf, updateFacts } from '../dom/facts.js';
import { live, mark, markDeep, recOf } from '../capture/mirror.js';
import { Restyling } from './restyled.js';
import { countSecretValues } from '../secrets/secrets.js';
import { LAYOUT, SECRETS } from '../dom/sources.js';
import { countedRules, findGenerators, matchGenerators } from '../dom/style.js';
import { checkFields, sweepAll, sweepSome } from './sweep.js';
import { observe, takeTraces } from './watch.js';

/** A page with fewer elements than this is swept sooner than its sheets are read. Each of their rules adds one. */
const LARGE = 2000;

/** @param {number} count */
const hasElements = (count) => live.size >= count || Boolean(document.getElementsByTagName('*')[count]);
export const isLarge = () => hasElements(LARGE);

/** Undefined while the page is swept whole. @type {Restyling | undefined} */
let restyling;
let last = { counts: '', secrets: 0 };

/** @param {string} counts how often the browser has worked out style and layout, or empty if that is not known */
export function findChanges(counts) {
  const { journal, strays, scrolled } = takeTraces();
  const followed = journal && isLarge() && updateFacts(journal);
  if (!followed) gatherFacts();
  observe();
  markChangedFacts();
  checkFields();
  const before = last;
  last = { counts, secrets: countSecretValues() };
  const ids = followed ? journal.ids() : new Set();
  if (last.secrets !== before.secrets) ids.add(SECRETS);
  if (followed && counts && counts === before.counts && !journal.mutated && !scrolled && !facts.newRoots.length) {
    sweepSome([], ids);
    return;
  }
  const begun = Boolean(restyling);
  if (!begun) findGenerators(); // It counts the rules too.
  restyling = hasElements(LARGE + countedRules()) ? (restyling ?? new Restyling()) : undefined;
  shareLooks(undefined);
  const restyled = restyling?.since(followed ? journal : undefined);
  if (restyled) {
    matchGenerators();
    sweepSome(restyled, ids.add(LAYOUT));
  } else {
    if (begun) findGenerators();
    sweepAll(strays);
  }
  facts.newRoots = [];
}

/** Gathers the facts ahead of the first capture, which then only updates them. */
export function gatherAhead() {
  takeTraces();
  gatherFacts();
  observe();
}

function markChangedFacts() {
  for (const box of changedEditors()) markDeep(recOf(box));
  for (const el of facts.changed) mark(recOf(el));
  facts.changed.clear();
  for (const root of facts.roots) {
    const host = root instanceof ShadowRoot ? recOf(root.host) : undefined;
    if (host?.about && host.shadow !== shadowOf(host.el)) markDeep(host);
  }
}

// Marks the elements that differ from the mirror with no mutation of their own.
import { kindOf } from './alike.js';
import { forgetOverlays } from '../describe/ariahidden.js';
import { isFolded, measuredLook } from '../describe/concealment.js';
import { describe, withheld } from '../describe/describe.js';
import { iconStyleOf } from '../describe/hints.js';
import { styleOfDrawings } from '../describe/icons.js';
import { lineage, parentOf } from '../dom/facts.js';
import { anyMarked, CHILDLESS, decorationOf, isStale, mark, recOf, restless, topRec } from '../capture/mirror.js';
import { IN_FADED } from '../describe/roles.js';
import { LAYOUT } from '../dom/sources.js';
import { liveState } from '../describe/states.js';
import { CLIPS, lookOf, PLACED, SHUT, SLIDES_IN } from '../dom/style.js';

/** @typedef {import('../capture/mirror.js').Rec} Rec */

/** Numbers the sweeps. */
let round = 0;

/** @param {Rec} rec @param {number} look what its style says now */
function checkLook(rec, look) {
  if (!rec.dirty && (measuredLook(rec.el, look) !== rec.look || (rec.about && decorationOf(rec.el) !== rec.decoration))) mark(rec);
  checkIcon(rec);
}

/** @param {Rec} rec */
function checkIcon(rec) {
  if (rec.dirty || !rec.about?.iconStyle) return;
  const { drawings, iconStyle } = rec.about;
  if ((drawings ? styleOfDrawings(drawings) : iconStyleOf(rec.el)) !== iconStyle) mark(rec);
}

/** The rest of the page decides whether an aria-hidden element counts. @param {Rec} rec */
function checkWithheld(rec) {
  if (!rec.dirty && rec.ariaHidden && withheld(rec.el, rec.look, rec.context) === Boolean(rec.about)) mark(rec);
}

/** @param {Rec} rec */
function checkDescription(rec) {
  const about = describe(rec.el, rec.look, rec.context);
  if (about.head !== rec.about?.head || about.inner !== rec.about.inner) mark(rec);
  else rec.about = about; // It may rest on other sources now.
}

/** A script sets a field's value without a trace. */
export function checkFields() {
  for (const rec of restless) if (rec.state && rec.about && !rec.dirty && liveState(rec.el) !== rec.state) mark(rec);
}

/** Looks at every element. @param {boolean} strays whether something has mutated outside the rendered part */
export function sweepAll(strays) {
  forgetOverlays();
  round++;
  sweepWithin(topRec());
  for (const rec of restless) checkWithheld(rec);
  // With nothing else changed, a field's name has not changed either.
  const quiet = !anyMarked() && !strays;
  for (const rec of restless) {
    if (rec.about?.restless && !rec.dirty && !(quiet && rec.state && !(rec.context & IN_FADED))) checkDescription(rec);
  }
}

/** @param {Rec | undefined} rec @param {import('./alike.js').Kind} [parent] */
function sweepWithin(rec, parent) {
  if (!rec || rec.deep || rec.swept === round) return;
  rec.swept = round;
  const kind = kindOf(rec, parent);
  checkLook(rec, kind.look);
  for (const kid of rec.kids) sweepWithin(kid, kind);
}

/** @param {Rec} rec */
function checkBox(rec) {
  const mayDiffer = rec.look & (PLACED | SLIDES_IN) || (rec.look & CLIPS && rec.el instanceof HTMLElement && isFolded(rec.el, rec.style) !== Boolean(rec.look & SHUT));
  if (mayDiffer) checkLook(rec, lookOf(rec.style));
}

/** What is not rendered is not followed, so it may always have changed. @param {Element} source */
function mayHaveChanged(source) {
  const rec = recOf(source);
  return !rec || (!rec.about && !CHILDLESS.test(source.localName)) || rec.swept === round || isStale(rec.id);
}

/** The controls whose hint may be drawn by one of some elements. @param {Iterable<Element>} elements */
function iconHolders(elements) {
  /** @type {Set<Rec>} */
  const holders = new Set();
  for (const el of elements) {
    // What is within an aria-hidden icon has no record.
    /** @type {Node | null} */
    let node = el;
    while (node && !recOf(node)) node = parentOf(node);
    for (let rec = node ? recOf(node) : undefined; rec; rec = rec.parent) if (rec.about?.iconStyle) holders.add(rec);
  }
  return holders;
}

/**
 * Looks only where something may have changed.
 * @param {Iterable<Element>} restyled with all within them
 * @param {Set<string>} ids those that have changed their meaning, as in sources.js
 */
export function sweepSome(restyled, ids) {
  round++;
  const moved = ids.has(LAYOUT);
  const above = lineage(topRec()?.el ?? null);
  // A modal dialog inherits from elements that have no record, and so does the content of some forms.
  for (const el of restyled) sweepWithin(recOf(el) ?? (el instanceof HTMLFormElement || above.includes(el) ? topRec() : undefined));
  for (const rec of iconHolders(restyled)) if (rec.swept !== round) checkIcon(rec);
  if (moved) {
    forgetOverlays();
    for (const rec of restless) {
      if (rec.swept !== round) checkBox(rec);
      checkWithheld(rec);
    }
  }
  /** @param {import('../dom/sources.js').Source} source */
  const changed = (source) => (typeof source === 'string' ? ids.has(source) : mayHaveChanged(source));
  for (const rec of restless) {
    if (rec.about?.restless && !rec.dirty && (rec.swept === round || rec.about.sources?.some(changed))) checkDescription(rec);
  }
}

// One capture of this document, in the layout that docs/wasm.md gives.
import { openOverlays } from '../describe/ariahidden.js';
import { findChanges } from '../changes/changes.js';
import { field } from '../describe/describe.js';
import { editorAround } from '../editors/editors.js';
import { facts, focused, lineage, queryAll, trackedMatches } from '../dom/facts.js';
import { noteCapture } from '../actions/guard.js';
import { inFront } from './front.js';
import { withGridsArranged } from '../grids/records.js';
import { inView } from './inview.js';
import { idOf, isVeiled, recOf, unveil, update } from './mirror.js';
import { tidy } from '../describe/names.js';
import { markRowFacts, tagRecords } from './tags.js';
import { takeToasts } from './toasts.js';

const MAX_ELEMENTS = 250_000;

let seq = 0;
/** Open modal dialogs, the topmost last. @type {Element[]} */
let modals = [];

/**
 * @param {number} doc this document's number
 * @param {{whole: boolean, selector: string, toastsLogged: boolean, inView: boolean, behindModal: boolean, tags: boolean, counts: string}} options
 */
export function capture(doc, { whole, selector, toastsLogged, inView: wantsView, behindModal, tags, counts }) {
  // Shadow roots are known only once the changes are.
  if (document.getElementsByTagName('*').length <= MAX_ELEMENTS) findChanges(counts);
  const refusal = excess();
  const base = whole ? 0 : seq;
  /** @type {string[]} */
  let records = [];
  if (!refusal) {
    if (tags) markRowFacts();
    records = withGridsArranged(() => update(topModal() ?? document.documentElement, base === 0), base === 0);
    seq++;
    noteCapture();
  }
  const unveiled = behindModal && !refusal && isAnythingVeiled() ? unveil().map((record) => `u${record.slice(1)}`) : [];
  const scope = selector && !refusal ? queryAll(selector).flatMap((el) => (unveiled.length ? idOf(el) : recOf(el)?.id) ?? []) : [];
  const toasts = takeToasts(toastsLogged);
  const shown = wantsView && !refusal ? inView(topModal() ?? document.documentElement) : [];
  const { covering, floating } = refusal ? { covering: [], floating: [] } : inFront(wantsView);
  const header = [
    doc, seq, base, innerWidth, innerHeight, canvasShare(), focusID(), field(location.href.slice(0, 8000)), field(tidy(document.title)), refusal,
    scope.length, ...scope, toasts.length, ...toasts.map(field), shown.length, ...shown, covering.length, ...covering, floating.length, ...floating,
    document.baseURI === location.href ? '' : field(document.baseURI.slice(0, 8000)),
  ];
  return [header.join('\t')].concat(records, tags && !refusal ? tagRecords() : [], unveiled).join('\n');
}

/** Says why the page is too large to capture, if it is. */
export function excess() {
  let count = document.getElementsByTagName('*').length;
  for (const root of facts.roots) if (root !== document && root.isConnected) count += root.querySelectorAll('*').length;
  return count > MAX_ELEMENTS ? `the page has ${count} elements, over the limit of ${MAX_ELEMENTS}; use evaluate to query it, or navigate elsewhere` : '';
}

/** While a modal dialog is open, the rest of the page is inert. */
function topModal() {
  const open = trackedMatches('dialog').filter((dialog) => dialog.matches(':modal'));
  const around = open.length > 1 ? lineage(focused()).find((el) => open.includes(el)) : undefined;
  modals = [...new Set([...modals.filter((el) => open.includes(el)), ...open])];
  return around ?? modals.at(-1);
}

/** Whether a modal dialog keeps a part of the page out of the mirror: one of the browser's, or a library's overlay. */
function isAnythingVeiled() {
  if (topModal()) return true;
  const around = new Set(openOverlays().flatMap((overlay) => lineage(overlay)));
  return [...around].some((el) => recOf(el)?.kids.some((kid) => !kid.about && isVeiled(kid)));
}

function focusID() {
  const el = focused();
  return (el && recOf(editorAround(el)?.box ?? el.ariaActiveDescendantElement ?? el)?.id) ?? 0;
}

function canvasShare() {
  let area = 0;
  for (const canvas of trackedMatches('canvas').slice(0, 100)) {
    const box = canvas.getBoundingClientRect();
    const [width, height] = [Math.min(box.right, innerWidth) - Math.max(box.left, 0), Math.min(box.bottom, innerHeight) - Math.max(box.top, 0)];
    if (recOf(canvas)?.about && width > 0 && height > 0) area += width * height;
  }
  return Math.min(100, Math.round((100 * area) / (innerWidth * innerHeight || 1)));
}

// Has a capture carry each grid as it is seen. The walk and the search for changes go on following the document,
// and only the engine's copy of a few elements gets other children.
import { isStale, recOf } from '../capture/mirror.js';
import { arrange } from './arrangement.js';
import { findGrids } from './grids.js';

/**
 * `walked` are the records that the walk made of the arranged elements, and `arranged` those that were sent after them.
 * @typedef {{arrangement: import('./arrangement.js').Arrangement, walked: string[], arranged: string[]}} Sent
 */

/** @type {Map<Element, Sent>} */
let sent = new Map();

/** The rendered ones of some elements. @param {Iterable<Element>} elements */
const recsOf = (elements) => [...elements].flatMap((el) => recOf(el) ?? []).filter((rec) => rec.about);

/** @param {Sent['arrangement']} arrangement @returns {Sent} */
function recordsOf(arrangement) {
  const parents = recsOf(arrangement.children.keys());
  const arranged = parents.map((rec) => ['e', rec.id, rec.about?.head, ...recsOf(arrangement.childrenOf(rec.el)).map((kid) => kid.id)].join('\t'));
  return { arrangement, walked: parents.map((rec) => rec.sent), arranged };
}

/**
 * Walks the page, and returns the walk's records followed by those that arrange its grids.
 * @param {() => string[]} walk
 * @param {boolean} whole whether the engine has no records yet
 */
export function withGridsArranged(walk, whole) {
  const grids = findGrids();
  const before = sent;
  const unchanged = new Set(whole ? [] : grids.filter((grid) => before.has(grid) && !isStale(recOf(grid)?.id ?? 0)));
  const records = walk();
  sent = new Map();
  for (const grid of grids) {
    const known = unchanged.has(grid) ? before.get(grid)?.arrangement : undefined;
    if (recOf(grid)?.about) sent.set(grid, recordsOf(known ?? arrange(grid)));
  }
  /** @param {Sent | undefined} a @param {Sent | undefined} b */
  const differ = (a, b) => whole || a?.walked.join() !== b?.walked.join() || a?.arranged.join() !== b?.arranged.join();
  // An element belongs to the last record that lists it. So the old arrangement is undone first, and the new one is sent whole.
  const undone = [...before].flatMap(([grid, old]) => (differ(old, sent.get(grid)) ? recsOf(old.arrangement.children.keys()).map((rec) => rec.sent) : []));
  const made = [...sent].flatMap(([grid, now]) => (differ(before.get(grid), now) ? now.arranged : []));
  return undone.length || made.length ? records.concat(undone, made) : records;
}

/** The numbers of the other pieces of the row around an element, as of the last capture. @param {Element | undefined} el */
export function otherPieces(el) {
  const row = el?.closest('tr,[role=row]');
  return row ? recsOf([...sent.values()].flatMap(({ arrangement }) => arrangement.pieces.get(row) ?? [])).map((rec) => rec.id) : [];
}

// Which elements are in the viewport.
import { recOf } from './mirror.js';

const MAX_IN_VIEW = 3000;
// Past this many children, they are taken to stand one below the other, and are searched by halves.
const MANY = 200;

/** @typedef {import('./mirror.js').Rec} Rec */

/** The numbers of the elements that the last capture saw and that reach into the viewport. @param {Element | null} root none in a document that was opened and is not yet written */
export function inView(root) {
  if (!root) return [];
  /** @type {number[]} */
  const ids = [];
  /** @param {Rec} rec @param {number} top @param {number} bottom the band that the boxes around it leave open */
  const visit = (rec, top, bottom) => {
    const box = rec.el.getBoundingClientRect();
    const within = box.bottom > top && box.top < bottom && box.right > 0 && box.left < innerWidth;
    // The content of a box with no height, or of a fixed one's parent, lies elsewhere.
    if (!within && box.height > 0 && rec !== recOf(root) && rec.el !== document.body && rec.kids.length > 0 && rec.el.scrollHeight <= box.height + 2) return;
    if (within && box.height < 2 * innerHeight) ids.push(rec.id);
    const clips = rec.el !== document.body && rec.el !== root && rec.style.overflowY !== 'visible' && box.height > 0;
    const band = clips ? [Math.max(top, box.top), Math.min(bottom, box.bottom)] : [top, bottom];
    for (const kid of nearBand(rec.kids.filter((k) => k.about), band[0], band[1])) if (ids.length < MAX_IN_VIEW) visit(kid, band[0], band[1]);
  };
  const rec = recOf(root);
  if (rec) visit(rec, 0, innerHeight);
  return ids;
}

/** @param {Rec[]} kids @param {number} top @param {number} bottom */
function nearBand(kids, top, bottom) {
  if (kids.length <= MANY) return kids;
  /** The first child whose lower edge is past a height. @param {number} y */
  const firstPast = (y) => {
    let [low, high] = [0, kids.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (kids[middle].el.getBoundingClientRect().bottom > y) high = middle;
      else low = middle + 1;
    }
    return low;
  };
  return kids.slice(firstPast(top), firstPast(bottom) + 10);
}

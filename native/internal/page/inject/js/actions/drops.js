// Where a drag can be dropped, and where its source has ended up.
import { lifetime, lineage, queryAll } from '../dom/facts.js';
import { visibleBoxes } from './locate.js';
import { elementOf, live, recOf } from '../capture/mirror.js';
import { activity } from '../changes/watch.js';

/** Where the source stood before the drag. @type {{ancestors: Element[], offset: string, heading: string} | undefined} */
let start;
/** @type {Event | undefined} */
let lastDragOver;
/** @param {Event} event */
const onDragOver = (event) => void (lastDragOver = event);

/** An element's place in its document, whatever is scrolled. @param {Element} el */
function offsetOf(el) {
  let { x, y } = el.getBoundingClientRect();
  for (const above of lineage(el).slice(1)) [x, y] = [x + above.scrollLeft, y + above.scrollTop];
  return `${Math.round(x / 2)} ${Math.round(y / 2)}`;
}

/** The name of the nearest named box around an element, or of the nearest heading before it. @param {Element} el */
function headingOver(el) {
  const headings = queryAll('h1,h2,h3,h4,h5,h6,[role=heading]').filter((h) => recOf(h)?.about && h.compareDocumentPosition(el) === Node.DOCUMENT_POSITION_FOLLOWING);
  for (const above of lineage(el).slice(1)) {
    // The heading of another card in the same list is no heading of this one.
    const own = headings.findLast((h) => above.contains(h) && !lineage(h).some((e) => e.parentElement === el.parentElement && e.localName === el.localName));
    const name = recOf(above)?.about?.name || (own && recOf(own)?.about?.name);
    if (name) return name;
  }
  return '';
}

/** @param {number} id */
export function noteDragStart(id) {
  const el = elementOf(id);
  start = { ancestors: lineage(el), offset: offsetOf(el), heading: headingOver(el) };
  lastDragOver = undefined;
  addEventListener('dragover', onDragOver, { capture: true, signal: lifetime.signal });
}

/** A count that rises with each change of the document. */
export const changesSoFar = () => activity.count;

/** Whether the page would take a native drop where the pointer is. One from another document is taken to. */
export const dropAccepted = () => lastDragOver?.defaultPrevented ?? true;

/** The offsets from a target that takes no drop to the middles of the boxes that it heads. @param {number} id */
export function otherDropPoints(id) {
  const el = elementOf(id);
  const [own] = visibleBoxes(el);
  if (dropAccepted() || !own) return [];
  const around = lineage(el).slice(1, 4).filter((above) => !start?.ancestors.includes(above));
  return around.flatMap((above) => visibleBoxes(above).slice(0, 1)).map((box) => ({ x: box.x + box.width / 2 - own.x - own.width / 2, y: box.y + box.height / 2 - own.y - own.height / 2 }));
}

/** @param {number} id @param {number} targetID zero for a point */
export function dragOutcome(id, targetID) {
  const el = elementOf(id);
  const [box, heading, target] = [el.getBoundingClientRect(), headingOver(el), live.get(targetID)?.el];
  const ancestors = lineage(el);
  const moved = offsetOf(el) !== start?.offset;
  let missed = false;
  if (targetID && target?.checkVisibility()) {
    const other = target.getBoundingClientRect();
    // A neighbour in a list is at most a row away.
    const gap = Math.max(box.left - other.right, other.left - box.right, box.top - other.bottom, other.top - box.bottom);
    const shared = lineage(target).find((above) => ancestors.includes(above));
    const joined = Boolean(shared && !start?.ancestors.includes(shared));
    missed = !joined && (gap > Math.min(box.height, 60) || (heading !== start?.heading && heading !== headingOver(target) && heading !== recOf(target)?.about?.name));
  }
  return { moved, missed, heading: heading === start?.heading ? '' : heading, x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

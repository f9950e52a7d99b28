// The value and the track of a slider or spin button that the page draws itself.
import { aria, focused, lineage } from '../dom/facts.js';
import { controlOf } from './fields.js';
import { nextFrame } from './settle.js';
import { styleOf } from '../dom/style.js';

// A track is at least this many times as long as its thumb.
const MIN_TRACK_SHAPE = 3;

/** @param {Element} el @param {string} name @param {number} standard */
const numberOf = (el, name, standard) => (Number.isFinite(parseFloat(aria(el, name))) ? parseFloat(aria(el, name)) : standard);

/**
 * A control's value, once the page has had a turn to update it. One that still has its former value gets some frames.
 * @param {number} id
 * @param {number | null} former
 */
export async function rangeValue(id, former) {
  const read = () => numberOf(controlOf(id), 'aria-valuenow', 0);
  await new Promise((resolve) => setTimeout(resolve));
  for (let frames = 0; frames < 2 && read() === former; frames++) await nextFrame();
  return read();
}

/** Gives a control the focus, and says whether it took it. @param {number} id */
export function focusRange(id) {
  const el = /** @type {HTMLElement} */ (controlOf(id));
  el.focus();
  return lineage(focused()).includes(el);
}

/**
 * Measures a slider: the pixels from its lowest value to its highest, and where to grip it, from its middle.
 * @param {number} id
 */
export function sliderTrack(id) {
  const el = controlOf(id);
  const [min, max] = [numberOf(el, 'aria-valuemin', 0), numberOf(el, 'aria-valuemax', 100)];
  const own = el.getBoundingClientRect();
  const thumb = Math.min(own.width, own.height);
  const boxes = lineage(el).slice(0, 5).map((above) => above.getBoundingClientRect());
  const track = boxes.find((box) => Math.max(box.width, box.height) >= Math.max(60, MIN_TRACK_SHAPE * thumb)) ?? own;
  const vertical = aria(el, 'aria-orientation') === 'vertical' || track.height > 2 * track.width;
  const span = vertical ? { x: 0, y: -track.height } : { x: styleOf(el).direction === 'rtl' ? -track.width : track.width, y: 0 };
  // Where the role is the track's own, the thumb stands at the value's share of it.
  const share = track === boxes[0] ? Math.max(0.01, Math.min(0.99, (numberOf(el, 'aria-valuenow', min) - min) / (max - min || 1))) - 0.5 : 0;
  return { min, max, span, grip: { x: span.x * share, y: span.y * share } };
}

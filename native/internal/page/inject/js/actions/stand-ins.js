// Decides whether a hit on one element reaches another, as a person's would.
import { facts, labelsOf, lineage, shadowOf } from '../dom/facts.js';
import { recOf } from '../capture/mirror.js';
import { CONTROLS } from '../describe/roles.js';
import { isField } from '../describe/states.js';
import { styleOf } from '../dom/style.js';

const TICK_BOXES = 'input:is([type=checkbox i],[type=radio i])';
// A widget's box lies within this many ancestors of its input, and is no taller than this.
const WIDGET_DEPTH = 3;
const MAX_WIDGET_HEIGHT = 80;

/** @param {Element} el */
export const isTickBox = (el) => el.matches(TICK_BOXES);

/** @param {Element} el */
export const isControl = (el) => CONTROLS.has(recOf(el)?.about?.role ?? '');

/** @param {Element} el */
const isPage = (el) => el === document.body || el === document.documentElement;

/** @param {Element} el */
const ignoresPointer = (el) => styleOf(el).pointerEvents === 'none';

/** @param {Element} el */
const takesClicks = (el) => !isPage(el) && (isControl(el) || facts.listening.has(el) || styleOf(el).cursor === 'pointer');

/** A card's stretched link lies over its title, which leads to the same place. @param {Element} el @param {Element[]} path */
function leadsToSamePlace(el, path) {
  if (!(el instanceof HTMLAnchorElement) || !el.href || el.matches('[href="#"],[href=""],[href^="javascript:"]')) return false;
  return path.some((e) => e instanceof HTMLAnchorElement && e.href === el.href);
}

/** Widgets draw their box or placeholder over their own input. @param {Element} el @param {Element[]} path */
function drawsInput(el, path) {
  if (!(el instanceof HTMLInputElement || el instanceof HTMLTextAreaElement)) return false;
  const widget = lineage(el).slice(1, WIDGET_DEPTH + 1).find((ancestor) => path.slice(1, WIDGET_DEPTH + 1).includes(ancestor));
  if (!widget || widget === document.body || widget.clientHeight > MAX_WIDGET_HEIGHT) return false;
  const drawing = path.slice(0, path.indexOf(widget));
  if (drawing.some((e) => isControl(e) || styleOf(e).position === 'fixed' || (e instanceof HTMLLabelElement && e.control))) return false;
  // The hidden inputs of a group may all lie in one corner, under the drawing of the first. Each has its own right beside it.
  return !isTickBox(el) || widget.querySelectorAll(TICK_BOXES).length === 1 || el.nextElementSibling === drawing.at(-1);
}

/** A tile may have an empty, clear layer that takes the clicks for its words and pictures. @param {Element} el @param {Element} hit */
function takesClicksForTile(el, hit) {
  if (!(hit instanceof HTMLElement) || hit.firstElementChild || hit.textContent?.trim() || isField(hit) || !takesClicks(hit)) return false;
  const { position, backgroundColor, backgroundImage } = styleOf(hit);
  const tile = hit.offsetParent;
  if (position !== 'absolute' || backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none' || !tile) return false;
  const above = lineage(el);
  const within = above.slice(0, Math.max(above.indexOf(tile), 0));
  const isSmall = tile.clientWidth * tile.clientHeight < (innerWidth * innerHeight) / 4;
  return !isPage(tile) && isSmall && within.length > 0 && !within.some((e) => isControl(e) || facts.listening.has(e));
}

/** Whether a hit on something else still reaches el. @param {Element} el @param {Element[]} path from the element that was hit upwards */
export function standsFor(el, path) {
  const [hit] = path;
  if (labelsOf(el).some((label) => path.includes(label)) || leadsToSamePlace(el, path)) return true;
  if (!lineage(el).includes(hit)) return drawsInput(el, path) || takesClicksForTile(el, hit);
  // Text in a slot is hit as its host.
  if (shadowOf(hit) && el.getRootNode() !== hit.getRootNode()) return true;
  // Some libraries switch the whole page off while a menu is open.
  return ignoresPointer(el) && !(isPage(hit) && ignoresPointer(document.body ?? hit)) && el.checkVisibility({ opacityProperty: true });
}

/** Whether a hit counts as one on el. @param {Element} el @param {Element[]} path from the element that was hit upwards */
export const hits = (el, path) => path.includes(el) || (path.length > 0 && standsFor(el, path));

/**
 * Whether a press that falls through an element to an ancestor is lost on a control. Words and icons leave their
 * clicks to what holds them, a field may leave them to its widget, and a button only to a box that is that button.
 * @param {Element} el
 * @param {Element[]} path from the element that was hit upwards
 */
export function losesPress(el, path) {
  const above = lineage(el);
  const passed = above.slice(0, Math.max(above.indexOf(path[0]), 0));
  const control = passed.find((e) => ignoresPointer(e) && (isControl(e) || facts.listening.has(e)));
  if (!control || labelsOf(control).some((label) => path.includes(label))) return false;
  if (styleOf(path[0]).cursor === 'not-allowed') return true;
  const holders = path.slice(0, WIDGET_DEPTH).filter((e) => takesClicks(e) || (e === path[0] && shadowOf(e) && control.getRootNode() === shadowOf(e)));
  if (isField(control) || /checkbox|radio|switch|combobox/.test(recOf(control)?.about?.role ?? '')) return holders.length === 0;
  const words = control.textContent?.trim();
  return !holders.some((e) => (shadowOf(e) ?? e).textContent?.trim() === words || (shadowOf(e) && e.textContent?.trim() === ''));
}

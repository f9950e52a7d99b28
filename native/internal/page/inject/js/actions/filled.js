// Follows the fields of one form to its end. A field may change as it loses the focus, or as a later one is filled.
import { essence } from './alteration.js';
import { live } from '../capture/mirror.js';
import { aria, focused, lineage } from '../dom/facts.js';
import { controlOf } from './fields.js';
import { awaitAnswer, forReply, lastInspection, widgetTextOf } from './typed.js';

/** @type {WeakMap<Element, () => import('./typed.js').Held | undefined>} */
const inspections = new WeakMap();
/** The field that had the focus of itself before it was filled. @type {Element | undefined} */
let selfFocused;
/** The fields that have been filled, whose focus is ours. @type {WeakSet<Element>} */
const filled = new WeakSet();

/** Takes note that a field is about to be filled. @param {Element} el */
export function noteFilling(el) {
  selfFocused = focused() === el && !filled.has(el) ? el : undefined;
}

/** @param {HTMLSelectElement} select */
function inspectionOfChoice(select) {
  const choice = () => [...select.selectedOptions].map((option) => option.label.trim()).join(' | ');
  const made = choice();
  return () => (select.isConnected && select.checkVisibility() && !select.disabled ? { value: choice(), same: true, altered: choice() !== made } : undefined);
}

/** A field for tags makes one of its text as it loses the focus. @param {Element} el */
function inspectionOfText(el) {
  const inspect = lastInspection();
  const text = el instanceof HTMLInputElement ? essence(el.value) : '';
  const before = text && widgetTextOf(el);
  return () => {
    const held = inspect?.();
    return held?.altered && held.value === '' && text !== '' && !before.includes(text) && widgetTextOf(el).includes(text) ? undefined : held;
  };
}

/** Remembers what a field has just been given. @param {number} id @param {boolean} typed */
export function keepFilled(id, typed) {
  const [el, control] = [live.get(id)?.el, controlOf(id)];
  if (!el) return;
  if (typed) inspections.set(el, inspectionOfText(control));
  else if (control instanceof HTMLSelectElement) inspections.set(el, inspectionOfChoice(control));
  else inspections.delete(el);
  if (control !== selfFocused) filled.add(control);
}

/** Suggestions close with the focus, and so does an editor that the page has opened in place of a text. @param {HTMLInputElement | HTMLTextAreaElement} el */
function needsItsFocus(el) {
  const suggests = el.type === 'search' || /combobox|searchbox/.test(aria(el, 'role')) || !/^(|none)$/.test(aria(el, 'aria-autocomplete'));
  return suggests || (el === selfFocused && !el.form) || (!el.form && lineage(el).some((box) => aria(box, 'role') === 'gridcell'));
}

/** Takes the focus from the field that has it and gives it back, so that a key can follow. */
export async function leaveAndReturn() {
  const el = focused();
  if (!(el instanceof HTMLInputElement || el instanceof HTMLTextAreaElement) || needsItsFocus(el)) return;
  el.blur();
  await awaitAnswer();
  if (focused() === document.body) el.focus({ preventScroll: true });
}

/** What a filled field holds now, or null if that cannot be told. @param {number} id */
export function filledOutcome(id) {
  const el = live.get(id)?.el;
  return forReply(el && inspections.get(el)?.());
}

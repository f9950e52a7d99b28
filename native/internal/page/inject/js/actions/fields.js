// The page's half of filling a field.
import { standsInFor } from '../describe/describe.js';
import { isDropdown, isOpener } from '../describe/dropdowns.js';
import { aria, flatChildren, lineage } from '../dom/facts.js';
import { elementOf, live } from '../capture/mirror.js';
import { noteFilling } from './filled.js';
import { isEditor } from '../describe/roles.js';
import { isField } from '../describe/states.js';

/** @param {Element} el @returns {Element[]} */
function fieldsWithin(el) {
  if (isField(el) || isEditor(el)) return [el];
  return flatChildren(el).flatMap((node) => (node instanceof Element ? fieldsWithin(node) : []));
}

/** The control that a ref stands for: itself, a label's input, or a widget's only field. @param {number} id */
export function controlOf(id) {
  const el = elementOf(id);
  const inner = fieldsWithin(el).filter((e) => e.checkVisibility());
  return standsInFor(el) ?? (inner.length === 1 && !/checkbox|switch|radio/.test(aria(el, 'role')) ? inner[0] : el);
}

/** The outermost of the nearest elements whose class says that they are a dropdown. @param {Element} el */
export const widgetAround = (el) => lineage(el).slice(0, 3).findLast((e) => /dropdown|(^|[\s_-])select\d?($|[\s_-])/i.test(e.getAttribute('class') ?? ''));

/** Says how an element takes a value, and whether it is ticked or takes several options or files. @param {number} id */
export function inspect(id) {
  const el = controlOf(id);
  noteFilling(el);
  const role = live.get(id)?.about?.role ?? '';
  const type = el instanceof HTMLInputElement ? el.type : '';
  if (type === 'checkbox' || type === 'radio' || /checkbox|radio$|switch/.test(role)) {
    return { kind: type === 'radio' || role.endsWith('radio') ? 'radio' : 'box', on: type ? /** @type {HTMLInputElement} */ (el).checked : aria(el, 'aria-checked') === 'true' };
  }
  if (el instanceof HTMLSelectElement) return { kind: 'select', on: el.multiple };
  if (type === 'file') return { kind: 'file', on: /** @type {HTMLInputElement} */ (el).multiple };
  const opens = isDropdown(live.get(id)?.about) || isOpener(live.get(id)?.about) || /^(combobox|listbox|menu|radiogroup|tablist)$/.test(role) || !/^(|false)$/.test(aria(elementOf(id), 'aria-haspopup'));
  const inWidget = Boolean(widgetAround(el));
  const editable = (isField(el) && !/** @type {HTMLInputElement} */ (el).readOnly) || isEditor(el);
  if (editable) return { kind: /^(text|search)$/.test(type) && !el.hasAttribute('list') && (opens || inWidget) ? 'suggesting' : 'text' };
  if (opens || inWidget) return { kind: 'picker' };
  return { kind: role === 'link' && !el.matches('[href="#"],[href^="javascript:"],[aria-expanded]') ? 'link' : 'text' };
}

/** @param {Element} el */
export function announce(el) {
  el.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  el.dispatchEvent(new Event('change', { bubbles: true }));
}

// The page's half of filling a field.
import { standsInFor } from './describe.js';
import { Refusal } from './errors.js';
import { aria, flatChildren, focused, lineage } from './facts.js';
import { confirmUnchanged } from './guard.js';
import { elementOf, live, recOf } from './mirror.js';
import { isEditor } from './roles.js';
import { PICKED_TYPES, isField } from './states.js';

const FORMS = /** @type {Record<string, string>} */ ({
  date: 'YYYY-MM-DD', time: 'HH:MM', 'datetime-local': 'YYYY-MM-DDTHH:MM', month: 'YYYY-MM', week: 'YYYY-Www', color: '#rrggbb', range: 'a number', number: 'a number',
});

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

/** Says how an element takes a value, and whether it is ticked or takes several options or files. @param {number} id */
export function inspect(id) {
  const el = controlOf(id);
  const role = live.get(id)?.about?.role ?? '';
  const type = el instanceof HTMLInputElement ? el.type : '';
  if (type === 'checkbox' || type === 'radio' || /checkbox|radio$|switch/.test(role)) {
    return { kind: type === 'radio' || role.endsWith('radio') ? 'radio' : 'box', on: type ? /** @type {HTMLInputElement} */ (el).checked : aria(el, 'aria-checked') === 'true' };
  }
  if (el instanceof HTMLSelectElement) return { kind: 'select', on: el.multiple };
  if (type === 'file') return { kind: 'file', on: /** @type {HTMLInputElement} */ (el).multiple };
  const opens = /^(combobox|listbox|menu|radiogroup|tablist)$/.test(role) || !/^(|false)$/.test(aria(elementOf(id), 'aria-haspopup'));
  const inWidget = lineage(el).slice(0, 3).some((e) => /dropdown|(^|[\s_-])select\d?($|[\s_-])/i.test(e.getAttribute('class') ?? ''));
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

/**
 * Focuses a field for new text. A picker gets its value here, since its keys depend on the locale.
 * @param {number} id
 * @param {string} text
 * @returns {{how: 'set' | 'keys' | 'editor' | 'slider', empty?: boolean}}
 */
export function prepare(id, text) {
  confirmUnchanged();
  const el = /** @type {HTMLElement} */ (controlOf(id));
  if (el instanceof HTMLSelectElement) throw new Refusal('is a select; use the select tool');
  const native = el instanceof HTMLTextAreaElement || (el instanceof HTMLInputElement && !/^(checkbox|radio|file|button|submit|reset|image)$/.test(el.type));
  if (!native && aria(el, 'role') === 'slider') {
    if (!text.trim() || Number.isNaN(Number(text))) throw new Refusal('is a slider and takes a number');
    takeFocus(el);
    return { how: 'slider' };
  }
  if (!native && !el.isContentEditable && !isEditor(el) && !/textbox|searchbox|spinbutton/.test(aria(el, 'role'))) {
    throw new Refusal('takes no text; click it, or use the keyboard tool');
  }
  if (native && el.readOnly) throw new Refusal('is read-only');
  const value = el instanceof HTMLInputElement && el.type in FORMS ? checked(el, text) : text;
  takeFocus(el);
  if (!native) return { how: 'editor', empty: !el.innerText.trim() };
  if (!PICKED_TYPES.has(el.type)) {
    el.select();
    return { how: 'keys', empty: el.value === '' && !el.validity.badInput };
  }
  el.value = value;
  announce(el);
  return { how: 'set' };
}

/** Keys go to the focus, so it must be in the field, or in an input that the field has opened in its place. @param {HTMLElement} el */
function takeFocus(el) {
  el.focus();
  const now = focused() ?? document.body;
  const opened = (isField(now) || isEditor(now)) && !recOf(now)?.about;
  const inEditor = el.isContentEditable && now.contains(el);
  if (!lineage(now).includes(el) && !opened && !inEditor) throw new Refusal('does not take the focus; a dialog may hold it');
}

/** A slider's value, once the page has had a turn to update it. @param {number} id */
export async function sliderValue(id) {
  await new Promise((resolve) => setTimeout(resolve));
  return Number(aria(elementOf(id), 'aria-valuenow'));
}

/** Returns text in the form that a typed input takes, or refuses it. @param {HTMLInputElement} input @param {string} text */
function checked(input, text) {
  const { type } = input;
  const value = text.trim();
  const trial = Object.assign(document.createElement('input'), { type: type === 'range' ? 'number' : type, value });
  const fits = type === 'color' ? /^#[\da-f]{6}$/i.test(value) : trial.value !== '' || (value === '' && type !== 'range');
  if (!fits) throw new Refusal(`is a ${type} field and takes ${FORMS[type]}`);
  return value;
}

/**
 * Gives a file input files by their content, where the browser may not read the paths.
 * @param {HTMLInputElement} input
 * @param {{name: string, type: string, data: string}[]} files data in base64
 */
export function giveFiles(input, files) {
  const transfer = new DataTransfer();
  for (const { name, type, data } of files) transfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name, { type }));
  input.files = transfer.files;
  announce(input);
}

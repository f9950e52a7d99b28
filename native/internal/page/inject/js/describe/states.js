// An element's states and value.
import { maskCards } from '../secrets/cards.js';
import { hasGap, textWithin } from '../editors/editor-lines.js';
import { capturedContent, editorOf } from '../editors/editors.js';
import { aria } from '../dom/facts.js';
import { treeLevelOf } from '../grids/items.js';
import { tidy } from './names.js';
import { placeholderIn, promptOf } from './placeholders.js';
import { CONTROLS, isEditor, words } from './roles.js';
import { shownValue } from '../secrets/secrets.js';
import { styleOf } from '../dom/style.js';

const CHECKABLE = words('checkbox radio switch menuitemcheckbox menuitemradio option treeitem');
const SELECTABLE = words('option tab treeitem row gridcell');
const RANGES = words('slider spinbutton progressbar meter');
export const PICKED_TYPES = words('date time datetime-local month week color range');
const MAX_URL = 2000;
// HTML allows no more.
const MAX_ROW_SPAN = 65534;

/** @param {Element} el */
export const isField = (el) => el instanceof HTMLInputElement || el instanceof HTMLTextAreaElement || el instanceof HTMLSelectElement;

/**
 * @param {Element} el
 * @param {string} role
 * @param {string} name
 * @param {boolean} inDisabled
 * @returns {string[]} keys and values in turn; an empty value means "on"
 */
export function statesOf(el, role, name, inDisabled) {
  /** @type {string[]} */
  const states = [];
  /** @param {string} key @param {string | boolean} value */
  const add = (key, value) => {
    if (value && value !== 'false' && value !== 'undefined') states.push(key, value === true || value === 'true' ? '' : value);
  };
  /** @param {string} key */
  const flag = (key) => !/^(|false|undefined)$/.test(aria(el, `aria-${key}`));
  const input = el instanceof HTMLInputElement ? el : undefined;
  const field = isField(el) ? /** @type {HTMLInputElement} */ (el) : undefined;
  const control = CONTROLS.has(role) || Boolean(field);

  if (input?.type === 'checkbox' || input?.type === 'radio') add('checked', input.type === 'checkbox' && input.indeterminate ? 'mixed' : input.checked);
  else if (CHECKABLE.has(role)) add('checked', /radio|switch/.test(role) ? aria(el, 'aria-checked') === 'true' : aria(el, 'aria-checked'));
  add('disabled', (control && (inDisabled || el.matches(':disabled'))) || flag('disabled'));
  add('expanded', el.localName === 'summary' ? Boolean(el.parentElement?.hasAttribute('open')) : flag('expanded'));
  // A field with suggestions is closed nearly always, so that is not worth a word.
  if (!/^(combobox|textbox|searchbox)$/.test(role)) add('collapsed', el.localName === 'summary' ? !el.parentElement?.hasAttribute('open') : aria(el, 'aria-expanded') === 'false');
  add('busy', aria(el, 'aria-busy') === 'true');
  if (role === 'heading') add('level', aria(el, 'aria-level') || (el.localName.match(/^h(\d)$/)?.[1] ?? '2'));
  add('level', treeLevelOf(el, role));
  if (role === 'button') add('pressed', aria(el, 'aria-pressed'));
  if (SELECTABLE.has(role)) add('selected', flag('selected'));
  add('current', flag('current'));
  if (role === 'columnheader') add('sort', aria(el, 'aria-sort').replace('none', ''));
  if (role === 'link') add('url', linkTarget(el));
  if (!control) return states;

  const invalid = field?.willValidate && !field.validity.valid && (!field.validity.valueMissing || field.matches(':user-invalid'));
  add('invalid', Boolean(invalid) || flag('invalid'));
  add('required', Boolean(field?.required) || flag('required'));
  const editor = editorOf(el);
  const content = editor && capturedContent(editor);
  add('readonly', Boolean(field?.readOnly || content?.readOnly) || flag('readonly'));
  add('partial', content ? content.partial : role === 'textbox' && !field && hasGap(el));
  if (input && (input.type === 'file' || (PICKED_TYPES.has(input.type) && input.type !== 'range'))) add('type', input.type);
  if (role === 'slider') {
    add('min', input ? input.min || '0' : aria(el, 'aria-valuemin'));
    add('max', input ? input.max || '100' : aria(el, 'aria-valuemax'));
  }
  const placeholder = tidy(field ? (field.placeholder ?? '') : isEditor(el) && !editor ? promptOf(el, !valueOf(el, role)) : '');
  if (placeholder !== name) add('placeholder', placeholder);
  if (el instanceof HTMLSelectElement && (el.length > 1 || el.selectedIndex < 0)) add('options', [...el.options].filter((o) => !o.hidden).map(optionText).join(' | '));
  return states;
}

/** How many rows a cell spans. A span of 0 means the rest of its section. @param {Element} el @param {string} role */
export function rowSpanOf(el, role) {
  const isNative = el instanceof HTMLTableCellElement;
  if (!isNative && !/(cell|header)$/.test(role)) return 1;
  const rows = isNative && el.hasAttribute('rowspan') ? el.rowSpan : parseInt(aria(el, 'aria-rowspan'), 10);
  return rows === 0 ? MAX_ROW_SPAN : Math.min(rows || 1, MAX_ROW_SPAN);
}

/** @param {HTMLOptionElement} option */
export const optionText = (option) => tidy(option.label) + (option.disabled ? ' (disabled)' : '');

/** The target as the page wrote it, without the page's own origin. @param {Element} el */
function linkTarget(el) {
  let href = (el.getAttribute('href') ?? el.getAttribute('xlink:href') ?? '').trim();
  if (href === '#' || /^javascript:/i.test(href)) return '';
  if (href.startsWith(`${location.origin}/`) && href[location.origin.length + 1] !== '/') href = href.slice(location.origin.length);
  const limit = /^(data|blob):/i.test(href) ? 24 : MAX_URL;
  return href.length > limit ? `${href.slice(0, limit)}…` : href;
}

/** @param {Element} el @param {string} role */
export function valueOf(el, role) {
  const editor = editorOf(el);
  if (editor) return maskCards(capturedContent(editor).text);
  if (el instanceof HTMLSelectElement) return [...el.selectedOptions].map((option) => tidy(option.label)).join(' | ');
  if (el instanceof HTMLTextAreaElement) return shownValue(el);
  if (el instanceof HTMLInputElement) {
    if (el.type === 'file') return [...(el.files ?? [])].map((file) => file.name).join(' | ');
    return /^(checkbox|radio|button|submit|reset|image)$/.test(el.type) ? '' : shownValue(el);
  }
  if (el instanceof HTMLProgressElement || el instanceof HTMLMeterElement) return el.matches(':indeterminate') ? '' : `${el.value} of ${el.max}`;
  if (RANGES.has(role)) return aria(el, 'aria-valuetext') || aria(el, 'aria-valuenow');
  if (el instanceof HTMLElement && (role === 'textbox' || role === 'searchbox' || (role === 'combobox' && isEditor(el)))) {
    const { editContext } = /** @type {any} */ (el);
    if (editContext && (el instanceof HTMLCanvasElement || !el.hasChildNodes())) return maskCards(editContext.text);
    if (styleOf(el).whiteSpaceCollapse !== 'collapse' || placeholderIn(el)) return maskCards(textWithin([el]).trimEnd());
    return maskCards(el.innerText.replace(/\u00a0/g, ' ').replace(/[\u200b\ufeff]/g, '').replace(/\n{2,}/g, '\n').trim());
  }
  return '';
}

/** What can change in a field, or in a label's, without a mutation, cheaply. @param {Element} el @returns {string} */
export function liveState(el) {
  if (el instanceof HTMLLabelElement) return el.control instanceof HTMLInputElement ? liveState(el.control) : '';
  if (el instanceof HTMLSelectElement) return `${[...el.selectedOptions].map((option) => option.index)}${el.validity.valid || `!${el.matches(':user-invalid')}`}`;
  if (!isField(el)) return el instanceof HTMLCanvasElement && isEditor(el) ? `'${valueOf(el, 'textbox')}` : '';
  const { value, checked, indeterminate, validity, files } = /** @type {HTMLInputElement} */ (el);
  return `${checked}${indeterminate}${validity.valid || `!${el.matches(':user-invalid')}`}${files?.length}${value}`;
}

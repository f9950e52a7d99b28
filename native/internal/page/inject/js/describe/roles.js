// An element's role, after HTML-AAM and ARIA.
import { aria } from '../dom/facts.js';
import { noteSource } from '../dom/sources.js';
import { INLINE, LOWERED, PLACED, RAISED, SPACED, STRUCK } from '../dom/style.js';

/** @param {string} list */
export const words = (list) => new Set(list.trim().split(/\s+/));

export const CONTROLS = words(`button checkbox combobox link menuitem menuitemcheckbox menuitemradio option radio
  searchbox slider spinbutton switch tab textbox treeitem`);
export const NAMED_BY_CONTENT = words('button checkbox heading link menuitem menuitemcheckbox menuitemradio option radio switch tab treeitem');
const STRUCTURE = words(`alert alertdialog application article banner blockquote cell columnheader complementary contentinfo
  dialog document feed figure form grid gridcell group heading img list listbox listitem log main menu menubar meter
  navigation note progressbar radiogroup region row rowheader search status table tablist tabpanel timer toolbar tooltip tree treegrid`);
const SILENT = words('generic none presentation paragraph rowgroup separator');

const BY_TAG = new Map(Object.entries({
  article: 'article', aside: 'complementary', blockquote: 'blockquote', button: 'button', canvas: 'canvas',
  details: 'group', dialog: 'dialog', fieldset: 'group', figure: 'figure', form: 'form', frame: 'iframe', h1: 'heading',
  h2: 'heading', h3: 'heading', h4: 'heading', h5: 'heading', h6: 'heading', iframe: 'iframe', li: 'listitem', main: 'main',
  menu: 'list', meter: 'meter', nav: 'navigation', ol: 'list', output: 'status', progress: 'progressbar',
  search: 'search', section: 'region', summary: 'button', table: 'table', textarea: 'textbox', ul: 'list', img: 'img',
  video: 'video', audio: 'audio',
}));
const BY_TYPE = new Map(Object.entries({
  button: 'button', checkbox: 'checkbox', file: 'button', image: 'button', number: 'spinbutton', radio: 'radio',
  range: 'slider', reset: 'button', search: 'searchbox', submit: 'button',
}));

export const TEXT_LOOKS = STRUCK | RAISED | LOWERED;

// What an element's ancestors mean for it.
export const IN_SECTION = 1;
export const IN_GRID = 2;
export const IN_LAYOUT = 4;
export const IN_BUTTON = 8;
export const IN_EDITOR = 16;
export const IN_DISABLED = 32;
export const IN_DELEGATE = 64;
export const UNDER_POINTER = 128;
export const UNDER_ROW = 256;
export const UNDER_TABS = 512;
export const IN_CONTROL = 1024;
export const IN_FADED = 2048;
export const IN_SHUT = 4096;
export const IN_PARKED = 8192;
export const UNDER_LISTENER = 16384;
export const UNDER_DIV_LIST = 32768;
export const UNDER_TRACK = 65536;
export const IN_TICK_BOX = 1 << 17;
// The bits between these two are those of TEXT_LOOKS.
export const IN_SERVED_DRAWING = 1 << 22;
// The cell around it says what is drawn there.
export const IN_DRAWN_CELL = 1 << 23;

/**
 * The bits of a look that reach an element's text: its own, and those that its context passes on.
 * @param {Element} el
 * @param {number} look
 * @param {number} context
 */
export function textLookOf(el, look, context) {
  const struck = el.localName === 'del' || el.getAttribute('role') === 'deletion' ? STRUCK : 0;
  // A line is not drawn through a box that stands apart within a struck text.
  const apart = look & PLACED || (look & SPACED && el.localName !== 'td' && el.localName !== 'th');
  const inherited = context & ((apart ? 0 : STRUCK) | (look & INLINE ? RAISED | LOWERED : 0));
  return struck | inherited | (look & TEXT_LOOKS);
}

/**
 * @param {Element} el
 * @param {number} context
 * @returns {string} empty for an element that is only a wrapper
 */
export function roleOf(el, context) {
  const own = aria(el, 'role');
  const native = nativeRole(el, context);
  for (const role of own ? own.split(/\s+/) : []) {
    if (SILENT.has(role)) return CONTROLS.has(native) || native === 'iframe' ? native : '';
    // Some grids call their corner cell a row.
    if (role === 'row' && el instanceof HTMLTableCellElement) return el.localName === 'th' ? 'columnheader' : native;
    if (CONTROLS.has(role) || STRUCTURE.has(role)) return native === 'iframe' ? native : role;
    if (role === 'image') return 'img';
  }
  return native;
}

/** @param {Element} el @param {number} context */
function nativeRole(el, context) {
  const tag = el.localName;
  if (el instanceof HTMLInputElement) noteSource(el.getAttribute('list'));
  if (el instanceof HTMLInputElement) return BY_TYPE.get(el.type) ?? (el.list ? 'combobox' : 'textbox');
  if (el instanceof HTMLSelectElement) return el.multiple || el.size > 1 ? 'listbox' : 'combobox';
  if (!(context & IN_EDITOR) && isEditor(el)) return 'textbox';
  switch (tag) {
    case 'a':
    case 'area':
      return el.hasAttribute('href') || el.hasAttribute('xlink:href') ? 'link' : '';
    case 'header':
      return context & IN_SECTION ? '' : 'banner';
    case 'footer':
      return context & IN_SECTION ? '' : 'contentinfo';
    case 'tr':
      return context & IN_LAYOUT ? '' : 'row';
    case 'td':
      return context & IN_LAYOUT ? '' : context & IN_GRID ? 'gridcell' : 'cell';
    case 'th':
      return context & IN_LAYOUT ? '' : el.getAttribute('scope') === 'row' ? 'rowheader' : 'columnheader';
    case 'li':
      return context & UNDER_TABS ? '' : 'listitem';
    case 'svg':
      return el.hasAttribute('aria-label') || el.firstElementChild?.localName === 'title' ? 'img' : '';
  }
  return BY_TAG.get(tag) ?? '';
}

/** @param {Element} el @returns {boolean} */
export function isEditor(el) {
  if (el instanceof HTMLBodyElement && document.designMode === 'on') return true;
  return el instanceof HTMLElement && ((el.hasAttribute('contenteditable') && el.isContentEditable) || Boolean(/** @type {any} */ (el).editContext));
}

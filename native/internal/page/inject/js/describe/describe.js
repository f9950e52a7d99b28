// Everything that a capture says of one element, apart from its children.
import { hasHiddenWords, hasSubstance, showsAnyway } from './ariahidden.js';
import { captionOf } from './captions.js';
import { concealedContext, isSlideAway, liesOnRow } from './concealment.js';
import { identityOf, isServedShape, servesShapes, tileUnder } from './delegated.js';
import { FIELD_FLAGS, dropdownKind, isDropdownFrame } from './dropdowns.js';
import { editorOf, isEditorDrawing, nameOfEditor } from '../editors/editors.js';
import { aria, facts, flatChildren, labelsOf } from '../dom/facts.js';
import { hintOf, iconStyleOf, wrapperWord } from './hints.js';
import { colourOfDot, drawingsIn, isDot, styleOfDrawings, titleOfSymbol, wordsFor } from './icons.js';
import { listFacts } from './lists.js';
import { isPickable } from '../grids/items.js';
import { messageKind } from './messages.js';
import { NEVER_RENDERED, ariaLabelOf, contentText, nameOf, tidy } from './names.js';
import { isPlaceholder } from './placeholders.js';
import { plainKey } from './plain.js';
import { formSentBy, purposeOf } from './purpose.js';
import { scripted } from './raised.js';
import {
  CONTROLS, IN_BUTTON, IN_CONTROL, IN_DELEGATE, IN_DISABLED, IN_DRAWN_CELL, IN_EDITOR, IN_FADED, IN_GRID, IN_LAYOUT, IN_PARKED, IN_SECTION, IN_SERVED_DRAWING,
  IN_SHUT, IN_TICK_BOX, TEXT_LOOKS, UNDER_DIV_LIST, UNDER_LISTENER, UNDER_POINTER, UNDER_ROW, UNDER_TABS, UNDER_TRACK, isEditor, roleOf, textLookOf,
} from './roles.js';
import { replacedLabel } from '../editors/replaced.js';
import { headsGrid } from '../grids/grids.js';
import { steadyName } from './search-names.js';
import { LAYOUT, noteSource, startNoting, takeSources } from '../dom/sources.js';
import { isField, rowSpanOf, statesOf, valueOf } from './states.js';
import { BOLD, FADED, GONE, INLINE, OVERFLOWS, PLACED, POINTER, PRESERVES, ROW, SPACED, STRUCK, TRACK, UNSEEN, isIconFont, lookOf, styleOf } from '../dom/style.js';
import { isEcho } from './tooltips.js';

// The numbers of ax.Flags in the core.
const FLAG = { inline: 1, spaced: 2, verbatim: 4, control: 8, pointer: 16, listens: 32, scrolls: 64, namedByOwnText: 128, term: 256, bold: 512, struck: 4096, footer: 8192, echo: 1 << 19, submits: 1 << 20 };
const OWN_CONTROLS = ['a[href],button,input,select,[tabindex]:not([tabindex^="-"])', ...[...CONTROLS, 'gridcell'].map((role) => `[role=${role}]`)].join();
const MIN_LIST_ITEMS = 3;
const MAX_SHOWN_LABEL = 80;
const MESSAGE_FLAGS = { named: 1024, coloured: 1024 | 2048, '': 0 };
const MAX_TEXT = 100_000;

/**
 * @typedef {object} Description
 * @property {string} head the record's fields up to its children
 * @property {string} role
 * @property {string} name
 * @property {number} inner the context of its children
 * @property {boolean} inline
 * @property {boolean} [unseen] whether its own text cannot be seen
 * @property {boolean} [isHinted] whether it has a hint in the place of words
 * @property {string} [iconStyle] the style that its hint, its icon or its dot rests on
 * @property {Element[]} [drawings] those whose style that is, for an icon or a dot
 * @property {boolean} restless whether it can change with no mutation within it
 * @property {import('../dom/sources.js').Source[]} [sources] what it rests on outside the element
 */

/** By the keys of plain.js. @type {Map<number, Description>} */
const plainDescriptions = new Map();

/** Makes a text one field of a record, cut at the limit. @param {string} text */
export function field(text) {
  if (text.length > MAX_TEXT) text = `${text.slice(0, MAX_TEXT)}… (${text.length - MAX_TEXT} more characters are not shown)`;
  if (!/[\\\t\n\0\ud800-\udfff]/.test(text)) return text;
  // A NUL would separate two captures.
  return text.replace(/[\\\t\n\0]/g, (c) => ({ '\\': '\\\\', '\t': '\\t', '\n': '\\n' })[c] ?? '').toWellFormed();
}

/** The hidden box or file input for which a visible label stands in. @param {Element} el */
export function standsInFor(el) {
  if (!(el instanceof HTMLLabelElement)) return undefined;
  const { control } = el;
  noteSource(el.htmlFor);
  noteSource(control);
  if (!(control instanceof HTMLInputElement) || !/^(checkbox|radio|file)$/.test(control.type)) return undefined;
  return lookOf(styleOf(control)) & (GONE | UNSEEN) || !control.checkVisibility() || aria(control, 'aria-hidden') === 'true' ? control : undefined;
}

/**
 * @param {Element} el
 * @param {number} look
 * @param {number} context
 * @returns {Description}
 */
export function describe(el, look, context) {
  const key = plainKey(el, look, context);
  const known = key === undefined ? undefined : plainDescriptions.get(key);
  if (known) return known;
  startNoting();
  const about = readElement(el, look, context);
  const sources = takeSources();
  if (about.restless) about.sources = sources;
  // What a pointer cursor makes of an element depends on its content.
  if (key !== undefined && (!(look & POINTER) || context & UNDER_POINTER)) plainDescriptions.set(key, about);
  return about;
}

/** @param {Element} el @param {number} look @param {number} context @returns {Description} */
function readElement(el, look, context) {
  let flags = look & INLINE ? FLAG.inline : look & SPACED || context & UNDER_ROW ? FLAG.spaced : 0;
  if (el.localName === 'br' || el.localName === 'text') flags = 0;
  if (look & PRESERVES) flags |= FLAG.verbatim;
  const inline = Boolean(flags & (FLAG.inline | FLAG.spaced));
  const mayEscape = Boolean(look & PLACED && context & (IN_FADED | IN_SHUT | IN_PARKED));
  const transparentField = Boolean(look & FADED) && !(context & IN_FADED) && isField(el);
  context = concealedContext(el, look, context);
  const slide = Boolean(context & UNDER_TRACK);
  const away = slide && isSlideAway(el);
  if (away) context |= IN_PARKED;
  if (mayEscape || slide || look & OVERFLOWS) noteSource(LAYOUT);
  const layout = flags;
  /** @param {boolean} restless @returns {Description} */
  const unseen = (restless) => ({ head: `${layout}\t\t\t\t0`, role: '', name: '', inner: innerContext(el, '', look, context), inline, unseen: true, restless });
  if (look & UNSEEN || context & IN_SHUT) return unseen(mayEscape);

  const proxied = context & IN_TICK_BOX ? undefined : standsInFor(el);
  const editor = editorOf(el);
  const subject = proxied ?? el;
  const role = editor ? 'textbox' : roleOf(subject, context);
  const control = CONTROLS.has(role) || isField(el) || role === 'canvas' || (el instanceof HTMLMediaElement && el.controls) || isDropdown(el, role, look);
  flags |= control ? FLAG.control : clickFlags(el, role, look, context);
  const tile = look & PLACED && !(context & (IN_CONTROL | IN_EDITOR | UNDER_POINTER)) ? tileUnder(el) : '';
  if (tile && !control) flags |= FLAG.listens;
  if (look & PLACED && !(context & (IN_CONTROL | IN_EDITOR | IN_FADED)) && !control && isEcho(el, role)) flags = layout | FLAG.echo;
  const clickable = Boolean(flags & (FLAG.pointer | FLAG.listens));
  const faded = Boolean(context & IN_FADED);
  if (faded) {
    const operable = control || role === 'iframe' || (clickable && (!hasText(el) || (Boolean(look & POINTER) && liesOnRow(el))));
    if (!operable || !(transparentField || styleOf(el).pointerEvents !== 'none' || liesOnRow(el))) return unseen(mayEscape || control || clickable);
    context &= ~IN_FADED;
  }
  const blank = (clickable || control) && flatChildren(el).every((node) => node instanceof Text && !node.data.trim());
  if (blank && clickable && isFlat(el)) flags &= ~(FLAG.pointer | FLAG.listens);
  if (look & OVERFLOWS && !control && scrolls(el)) flags |= FLAG.scrolls;

  let [name, fromContent] = editor ? nameOfEditor(editor) : role || clickable || flags & FLAG.scrolls ? nameOf(subject, role) : ['', false];
  const replaced = role === 'textbox' && !editor && isEditor(el) ? replacedLabel(el) : '';
  if (replaced) name = replaced;
  const value = role && valueOf(subject, role);
  if (control) name = steadyName(el, role, name, value);
  if (!name && role === 'menu' && control) name = shownLabel(el);
  const ownText = proxied && tidy(contentText(el, new Set([proxied]), false, 0));
  if (ownText && !proxied.hasAttribute('aria-label')) [name, fromContent] = [ownText, true];
  const textLook = textLookOf(el, look, context);
  if (fromContent) name = scripted(name, textLook);
  if (textLook & STRUCK) flags |= FLAG.struck;
  if (look & BOLD) flags |= FLAG.bold;
  if (el.localName === 'dt' || aria(el, 'role') === 'term') flags |= FLAG.term;
  if (el.localName === 'tfoot') flags |= FLAG.footer;
  if (fromContent && !hasHiddenWords(el)) flags |= FLAG.namedByOwnText;
  if (!control && !(context & (IN_CONTROL | IN_EDITOR))) flags |= MESSAGE_FLAGS[messageKind(el)];
  flags |= FIELD_FLAGS[fieldKind(el, role, name, look, control || clickable)];
  const states = role || clickable || el.hasAttribute('aria-current') || el.hasAttribute('aria-busy') ? statesOf(subject, role, name, Boolean(context & IN_DISABLED)) : [];
  const rows = rowSpanOf(el, role);
  if (rows > 1) states.push('rowspan', String(rows));
  if (!(context & IN_EDITOR)) {
    const inList = listFacts(el, role, look, Boolean(flags & FLAG.scrolls));
    flags |= inList.flags;
    states.push(...inList.states);
  }
  if (el.getAttribute('draggable') === 'true') states.push('draggable', '');
  if (context & IN_PARKED && (control || flags & FLAG.pointer || (away && hasText(el)))) states.push('offscreen', '');
  const wordless = !name && (role === 'button' || (role === 'menu' && control) || (role === 'link' && !states.includes('url')) || Boolean(flags & (FLAG.pointer | FLAG.listens))) && !hasText(el);
  const { drawings, iconStyle, icon, dot } = readDrawings(el, role, control || clickable, context);
  if (icon && !wordless) states.push('icon', icon);
  if (dot) states.push('dot', dot);
  const hint = (name ? '' : tile) || (wordless ? icon || identityOf(el) || hintOf(el) : hintBeside(el, name, control || clickable));
  if (hint) states.push('hint', hint);
  const purpose = control ? purposeOf(el, role) : '';
  if (purpose) states.push('purpose', purpose);
  if (control && formSentBy(el)) flags |= FLAG.submits;

  const head = [flags, role, field(name), field(value), states.length / 2, ...states.map(field)].join('\t');
  const restless = Boolean(look & OVERFLOWS) || mayEscape || slide || faded || (blank && clickable) || isField(el) || el instanceof HTMLLabelElement || Boolean(replaced || editor) || (el === document.body && role === 'textbox')
    || Boolean(tile) || (role === 'textbox' && el instanceof HTMLCanvasElement)
    || el.hasAttribute('aria-labelledby') || el.localName === 'summary' || (Boolean(role) && el.localName.includes('-')) || (control && el.hasAttribute('id') && 'labels' in el);
  const inner = innerContext(el, role, look, context) | (drawings ? IN_DRAWN_CELL : 0);
  return { head, role, name, inner, inline, restless, drawings, isHinted: wordless, iconStyle: iconStyle ?? (wordless ? iconStyleOf(el) : undefined) };
}

/**
 * What a cell of icons or a lone dot shows, with the elements that draw it and their style.
 * @param {Element} el
 * @param {string} role
 * @param {boolean} actionable
 * @param {number} context
 * @returns {{drawings?: Element[], iconStyle?: string, icon?: string, dot?: string}}
 */
function readDrawings(el, role, actionable, context) {
  if (!actionable && !(context & IN_DRAWN_CELL) && isDot(el)) return { drawings: [el], iconStyle: styleOfDrawings([el]), dot: colourOfDot(el) };
  const drawings = role === 'cell' || role === 'gridcell' ? drawingsIn(el) : [];
  if (!drawings.length) return {};
  const iconStyle = styleOfDrawings(drawings);
  return { drawings, iconStyle, icon: wordsFor(drawings, el, iconStyle) };
}

/** The hint of a field with no name, or of a control whose name is only a symbol. @param {Element} el @param {string} name @param {boolean} actionable */
function hintBeside(el, name, actionable) {
  if (isField(el)) return name ? '' : captionOf(el) || wrapperWord(el);
  return actionable && !/[\p{L}\p{N}]/u.test(name) ? titleOfSymbol(el) : '';
}

/**
 * Whether an aria-hidden element stays out. An icon that takes clicks comes in: a person sees and uses it.
 * @param {Element} el
 * @param {number} look
 * @param {number} context
 */
export function withheld(el, look, context) {
  if (isEditorDrawing(el)) return true;
  if (context & IN_EDITOR && isPlaceholder(el)) return true;
  if (context & IN_TICK_BOX && isHiddenTickBox(el, look)) return true;
  if (aria(el, 'aria-hidden') !== 'true') return false;
  if (context & IN_EDITOR) return true;
  if (!(context & IN_DRAWN_CELL) && isDot(el)) return false;
  if (hasSubstance(el)) return !showsAnyway(el, look);
  return Boolean(context & IN_CONTROL) || !clickFlags(el, '', look, context) || el.matches('a[href]') || Boolean(el.querySelector('a[href]'));
}

/** @param {Element} el @param {number} look */
const isHiddenTickBox = (el, look) => el.matches('input[type=checkbox],input[type=radio]') && Boolean(look & (FADED | PLACED));

/** Whether an element has no height to be clicked on. The box of a level SVG line leaves out its stroke. @param {Element} el */
function isFlat(el) {
  noteSource(LAYOUT);
  const { width, height } = el.getBoundingClientRect();
  return !height && !(width && el instanceof SVGGeometryElement);
}

/** @param {Element} el @param {string} role @param {string} name @param {number} look @param {boolean} takesClicks */
function fieldKind(el, role, name, look, takesClicks) {
  if (isField(el)) return name && name === tidy(el.getAttribute('placeholder') ?? '') && !ariaLabelOf(el) && !labelsOf(el).length && !el.hasAttribute('aria-labelledby') ? 'placeholder' : '';
  if (isDropdownFrame(el, look)) return 'dropdown';
  return takesClicks ? dropdownKind(el, role) : '';
}

/** The text of a dropdown's box, without that of its popup. @param {Element} el */
function shownLabel(el) {
  const popups = [...el.querySelectorAll('[role^=menuitem],[role=option]'), ...[...el.children].filter((child) => lookOf(styleOf(child)) & PLACED)];
  const text = tidy(contentText(el, new Set(popups), false, 0));
  return text.length <= MAX_SHOWN_LABEL ? text : '';
}

/** Some libraries give the role of a popup to the box that opens it. @param {Element} el @param {string} role @param {number} look */
function isDropdown(el, role, look) {
  return (role === 'menu' || role === 'listbox') && /^\d/.test(el.getAttribute('tabindex') ?? '') && (facts.listening.has(el) || Boolean(look & POINTER));
}

/** Stops at the first rendered text, where textContent would read it all. An icon's ligature is no text. @param {Node} node @returns {boolean} */
function hasText(node, depth = 0) {
  if (node instanceof Text) return tidy(node.data.slice(0, 1000)) !== '' && !(node.parentElement?.matches('[aria-hidden]') && isIconFont(styleOf(node.parentElement).fontFamily));
  return node instanceof Element && depth < 50 && !NEVER_RENDERED.test(node.localName) && styleOf(node).display !== 'none' && flatChildren(node).some((child) => hasText(child, depth + 1));
}

/** @param {Element} el @param {string} role @param {number} look @param {number} context */
function clickFlags(el, role, look, context) {
  if (context & (IN_BUTTON | IN_EDITOR) || el instanceof HTMLBodyElement || el instanceof HTMLHtmlElement) return 0;
  if ((el instanceof HTMLLabelElement && el.control) || role === 'iframe') return 0;
  // A grid has such a handle at each cell's edge, and they only change widths.
  if (facts.listening.has(el) && !(look & POINTER) && /resiz/i.test(el.getAttribute('class') ?? '') && !hasText(el)) return 0;
  // Within a tab or an option, only a listener of its own makes something a second control.
  if (context & IN_CONTROL) return facts.listening.has(el) && !hasText(el) ? FLAG.listens : 0;
  const pointer = (look & POINTER && !(context & UNDER_POINTER)) || el.getAttribute('draggable') === 'true';
  const tabIndex = el.getAttribute('tabindex');
  const focusable = tabIndex !== null && (role === 'gridcell' || role === 'columnheader' || (!role && !tabIndex.startsWith('-') && el.localName !== 'pre'));
  const item = role === 'listitem' || role === 'row';
  // A list's listener serves its items, unless they have controls to serve.
  const delegated = (item ? context & IN_DELEGATE : !role && context & UNDER_DIV_LIST) && !el.querySelector(OWN_CONTROLS);
  // An empty list is where things are dropped or added.
  const vacant = role === 'listbox' && !el.querySelector('[role=option]') && (tabIndex !== null || !hasText(el));
  if (vacant || (context & IN_SERVED_DRAWING && isServedShape(el))) return FLAG.listens;
  const listens = facts.listening.has(el) && (item || !role || /cell|header|heading|img|article|region|menu$|figure/.test(role));
  return (pointer ? FLAG.pointer : 0) | (listens || focusable || delegated || isPickable(el, role) ? FLAG.listens : 0);
}

/** @param {Element} el */
export function scrolls(el) {
  if (el === document.documentElement || (el === document.body && styleOf(document.documentElement).overflow === 'visible')) return false;
  const style = styleOf(el);
  return (el.scrollHeight > el.clientHeight + 2 && /auto|scroll/.test(style.overflowY)) || (el.scrollWidth > el.clientWidth + 2 && /auto|scroll/.test(style.overflowX));
}

/** @param {Element} el @param {string} role @param {number} look @param {number} context */
function innerContext(el, role, look, context) {
  const tag = el.localName;
  let inner = context & ~(UNDER_POINTER | UNDER_ROW | UNDER_TABS | IN_DELEGATE | UNDER_LISTENER | UNDER_DIV_LIST | UNDER_TRACK | TEXT_LOOKS);
  inner |= textLookOf(el, look, context);
  if (servesShapes(el, Boolean(look & POINTER && !(context & UNDER_POINTER)))) inner |= IN_SERVED_DRAWING;
  if (look & TRACK && el.childElementCount > 1) inner |= UNDER_TRACK;
  if (look & POINTER) inner |= UNDER_POINTER;
  if (look & ROW) inner |= UNDER_ROW;
  inner |= delegation(el, role, look, context);
  if (/^(ul|ol|table|tbody)$/.test(tag) && role !== 'list') inner |= UNDER_TABS;
  // A dropdown's popup may lie within its box, and its items are controls of their own.
  if (look & PLACED && context & IN_CONTROL && el.childElementCount > 1 && el.parentElement && aria(el.parentElement, 'role') === 'combobox') inner &= ~IN_CONTROL;
  if (tag === 'table') inner = (inner & ~(IN_GRID | IN_LAYOUT)) | (role === 'table' ? 0 : role === '' && !headsGrid(el) ? IN_LAYOUT : IN_GRID);
  if (/^(article|aside|main|nav|section|dialog)$/.test(tag) || role === 'main' || role === 'dialog') inner |= IN_SECTION;
  if (role === 'button' || role === 'link' || role === 'checkbox' || role === 'radio' || role === 'switch' || tag === 'label') inner |= IN_BUTTON;
  if (CONTROLS.has(role)) inner |= IN_CONTROL;
  // A box that states its own tick is the control, and an input within it only serves the form.
  if (/(checkbox|radio|switch)$/.test(role) && aria(el, 'aria-checked')) inner |= IN_TICK_BOX;
  if (isEditor(el) || editorOf(el)) inner |= IN_EDITOR;
  if (aria(el, 'aria-disabled') === 'true') inner |= IN_DISABLED;
  return inner;
}

/** What a listener on an element, or just above it, means for its children. @param {Element} el @param {string} role @param {number} look @param {number} context */
function delegation(el, role, look, context) {
  const listens = facts.listening.has(el) && el !== document.body && el !== document.documentElement;
  if (!listens && !(context & (UNDER_LISTENER | IN_DELEGATE))) return 0;
  // A framework listens at the root of the whole page, so a listener above counts only where the list is all that it holds.
  const served = listens || (Boolean(context & UNDER_LISTENER) && (el.parentElement?.childElementCount === 1 || styleOf(el).userSelect === 'none'));
  if (el.localName === 'tbody' || aria(el, 'role') === 'rowgroup') return listens || context & IN_DELEGATE ? IN_DELEGATE : 0;
  if (/^(ul|ol|table)$/.test(el.localName) || role === 'list') return served ? IN_DELEGATE : 0;
  if (role || !served) return 0;
  return listens && !(look & (POINTER | ROW)) && holdsLikeItems(el) ? UNDER_DIV_LIST : UNDER_LISTENER;
}

/** Whether an element's children are blocks of one class, or with one data attribute. @param {Element} el */
function holdsLikeItems(el) {
  if (el.childElementCount < MIN_LIST_ITEMS || styleOf(el).display === 'grid') return false;
  const kind = (/** @type {Element} */ item) => item.classList[0] ?? item.getAttributeNames().find((name) => /^data-(?!v-)/.test(name));
  const items = [...el.children];
  return Boolean(kind(items[0])) && items.every((item) => item.localName === 'div' && kind(item) === kind(items[0]));
}

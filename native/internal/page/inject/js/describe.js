// Everything that a capture says of one element, apart from its children.
import { aria, facts, flatChildren } from './facts.js';
import { NEVER_RENDERED, contentText, hintOf, nameOf, tidy } from './names.js';
import {
  CONTROLS, IN_BUTTON, IN_CONTROL, IN_DELEGATE, IN_DISABLED, IN_EDITOR, IN_GRID, IN_LAYOUT, IN_SECTION, UNDER_POINTER, UNDER_ROW, UNDER_TABS, isEditor, roleOf,
} from './roles.js';
import { isField, statesOf, valueOf } from './states.js';
import { GONE, INLINE, OVERFLOWS, POINTER, PRESERVES, ROW, SPACED, UNSEEN, lookOf, styleOf } from './style.js';

// The numbers of ax.Flags in the core.
const FLAG = { inline: 1, spaced: 2, verbatim: 4, control: 8, pointer: 16, listens: 32, scrolls: 64, namedByOwnText: 128 };
const MAX_TEXT = 100_000;

/**
 * @typedef {object} Description
 * @property {string} head the record's fields up to its children
 * @property {string} role
 * @property {string} name
 * @property {number} inner the context of its children
 * @property {boolean} inline
 * @property {boolean} restless whether it can change with no mutation within it
 */

/** Makes a text one field of a record, cut at the limit. @param {string} text */
export function field(text) {
  if (text.length > MAX_TEXT) text = `${text.slice(0, MAX_TEXT)}… (${text.length - MAX_TEXT} more characters are not shown)`;
  // A NUL would separate two captures.
  return text.replace(/[\\\t\n\0]/g, (c) => ({ '\\': '\\\\', '\t': '\\t', '\n': '\\n' })[c] ?? '').toWellFormed();
}

/** The hidden box or file input for which a visible label stands in. @param {Element} el */
export function standsInFor(el) {
  const control = el instanceof HTMLLabelElement ? el.control : null;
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
  let flags = look & INLINE ? FLAG.inline : look & SPACED || context & UNDER_ROW ? FLAG.spaced : 0;
  if (el.localName === 'br' || el.localName === 'text') flags = 0;
  if (look & PRESERVES) flags |= FLAG.verbatim;
  const inline = Boolean(flags & (FLAG.inline | FLAG.spaced));
  if (look & UNSEEN) return { head: `${flags}\t\t\t\t0`, role: '', name: '', inner: innerContext(el, '', look, context), inline, restless: false };

  const proxied = standsInFor(el);
  const subject = proxied ?? el;
  const role = roleOf(subject, context);
  const control = CONTROLS.has(role) || isField(el) || role === 'canvas' || (el instanceof HTMLMediaElement && el.controls);
  flags |= control ? FLAG.control : clickFlags(el, role, look, context);
  const clickable = Boolean(flags & (FLAG.pointer | FLAG.listens));
  const blank = (clickable || control) && flatChildren(el).every((node) => node instanceof Text && !node.data.trim());
  if (blank && clickable && !el.getBoundingClientRect().height) flags &= ~(FLAG.pointer | FLAG.listens);
  if (look & OVERFLOWS && !control && scrolls(el)) flags |= FLAG.scrolls;

  let [name, fromContent] = role || clickable || flags & FLAG.scrolls ? nameOf(subject, role) : ['', false];
  const ownText = proxied && tidy(contentText(el, new Set([proxied]), false, 0));
  if (ownText && !proxied.hasAttribute('aria-label')) [name, fromContent] = [ownText, true];
  if (fromContent) flags |= FLAG.namedByOwnText;
  const states = role || clickable || el.hasAttribute('aria-current') ? statesOf(subject, role, name, Boolean(context & IN_DISABLED)) : [];
  if (el.getAttribute('draggable') === 'true') states.push('draggable', '');
  const wordless = !name && (role === 'button' || (role === 'link' && !states.includes('url')) || flags & (FLAG.pointer | FLAG.listens)) && !hasText(el);
  if (wordless && hintOf(el)) states.push('hint', hintOf(el));

  const head = [flags, role, field(name), field(role && valueOf(subject, role)), states.length / 2, ...states.map(field)].join('\t');
  const restless = Boolean(look & OVERFLOWS) || (blank && clickable) || isField(el) || el instanceof HTMLLabelElement
    || el.hasAttribute('aria-labelledby') || el.localName === 'summary' || (Boolean(role) && el.localName.includes('-')) || (control && el.hasAttribute('id') && 'labels' in el);
  return { head, role, name, inner: innerContext(el, role, look, context), inline, restless };
}

/**
 * Whether the page hides an element from assistive technology. An icon that takes clicks stays: a person sees and uses it.
 * @param {Element} el
 * @param {number} look
 * @param {number} context
 */
export function withheld(el, look, context) {
  if (aria(el, 'aria-hidden') !== 'true') return false;
  return Boolean(context & IN_CONTROL) || !clickFlags(el, '', look, context) || hasText(el) || Boolean(el.querySelector('a[href],button,input,select,textarea'));
}

/** Stops at the first text, where textContent would read it all. @param {Node} node @returns {boolean} */
function hasText(node, depth = 0) {
  if (node instanceof Text) return tidy(node.data.slice(0, 1000)) !== '';
  return node instanceof Element && depth < 50 && !NEVER_RENDERED.test(node.localName) && flatChildren(node).some((child) => hasText(child, depth + 1));
}

/** @param {Element} el @param {string} role @param {number} look @param {number} context */
function clickFlags(el, role, look, context) {
  if (context & (IN_BUTTON | IN_EDITOR) || el === document.body || el === document.documentElement) return 0;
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
  const delegated = item && context & IN_DELEGATE && !el.querySelector('a[href],button,input,select,[role],[tabindex]');
  const listens = facts.listening.has(el) && (item || !role || /cell|header|heading|img|article|region/.test(role));
  return (pointer ? FLAG.pointer : 0) | (listens || focusable || delegated ? FLAG.listens : 0);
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
  let inner = context & ~(UNDER_POINTER | UNDER_ROW | UNDER_TABS | IN_DELEGATE);
  if (look & POINTER) inner |= UNDER_POINTER;
  if (look & ROW) inner |= UNDER_ROW;
  if (/^(ul|ol|table|tbody)$/.test(tag)) {
    if (facts.listening.has(el) || (tag === 'tbody' && context & IN_DELEGATE)) inner |= IN_DELEGATE;
    if (role !== 'list') inner |= UNDER_TABS;
  }
  if (tag === 'table') inner = (inner & ~(IN_GRID | IN_LAYOUT)) | (role === '' ? IN_LAYOUT : role === 'table' ? 0 : IN_GRID);
  if (/^(article|aside|main|nav|section|dialog)$/.test(tag) || role === 'main' || role === 'dialog') inner |= IN_SECTION;
  if (role === 'button' || role === 'link' || role === 'checkbox' || role === 'radio' || role === 'switch' || tag === 'label') inner |= IN_BUTTON;
  if (CONTROLS.has(role)) inner |= IN_CONTROL;
  if (isEditor(el)) inner |= IN_EDITOR;
  if (aria(el, 'aria-disabled') === 'true') inner |= IN_DISABLED;
  return inner;
}

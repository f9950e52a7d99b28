// An element's accessible name, after the accname algorithm.
import { maskCards, shownText } from '../secrets/cards.js';
import { aria, flatChildren, labelsOf } from '../dom/facts.js';
import { scriptOf, scripted } from './raised.js';
import { CONTROLS, NAMED_BY_CONTENT } from './roles.js';
import { shownValue } from '../secrets/secrets.js';
import { noteSource } from '../dom/sources.js';
import { GONE, INLINE, SHIFTED, UNSEEN, generated, lookOf, styleOf } from '../dom/style.js';
import { isLabelledByTooltip, titleOf } from './titles.js';

export const NEVER_RENDERED = /^(script|style|noscript|template|head|title|desc|defs|metadata|symbol|clipPath|mask|datalist|option|optgroup)$/;
const CAPTIONS = new Map([['fieldset', 'legend'], ['table', 'caption'], ['figure', 'figcaption']]);
const MAX_NAME_DEPTH = 200;

/** One line, without the glyphs of icon fonts. @param {string} text */
export const tidy = (text) => maskCards(text.replace(/[\s\u200b\ue000-\uf8ff]+/g, ' ').trim());

/** @param {Element} el */
export const ariaLabelOf = (el) => (isLabelledByTooltip(el) ? '' : aria(el, 'aria-label'));

/**
 * @param {Element} el
 * @param {string} role
 * @returns {[name: string, fromContent: boolean]}
 */
export function nameOf(el, role) {
  const seen = new Set([el]);
  const given = tidy(referenced(el, seen)) || tidy(ariaLabelOf(el)) || tidy(labelled(el, seen)) || tidy(nativeName(el));
  if (given) return [given, false];
  const content = NAMED_BY_CONTENT.has(role) && !(el instanceof HTMLInputElement) ? tidy(contentText(el, seen, false, 0)) : '';
  if (content) return [content, true];
  if (!role || (role === 'img' && el.hasAttribute('alt')) || role.endsWith('cell')) return ['', false];
  return [tidy(titleOf(el) || el.getAttribute('placeholder') || aria(el, 'aria-placeholder')), false];
}

/** @param {Element} el @param {Set<Element>} seen */
function referenced(el, seen) {
  if (!el.hasAttribute('aria-labelledby')) return '';
  el.getAttribute('aria-labelledby')?.split(/\s+/).forEach(noteSource);
  return (el.ariaLabelledByElements ?? []).map((source) => {
    noteSource(source);
    const hidden = !source.checkVisibility({ visibilityProperty: true }) || aria(source, 'aria-hidden') === 'true';
    return aria(source, 'aria-label') || nativeName(source) || (source === el ? '' : embedded(source)) || contentText(source, seen, hidden, 0) || titleOf(source);
  }).join(' ');
}

/** @param {Element} el @param {Set<Element>} seen */
function labelled(el, seen) {
  if (!('labels' in el) && !el.localName.includes('-')) return '';
  return labelsOf(el).map((label) => aria(label, 'aria-label') || contentText(label, seen, false, 0)).join(' ');
}

/** @param {Element} el */
function nativeName(el) {
  if (el instanceof HTMLInputElement) {
    if (el.type === 'file') return 'Choose File';
    if (el.type === 'image') return el.alt || el.value || titleOf(el) || 'Submit';
    if (el.type === 'submit' || el.type === 'reset') return el.value || (el.type === 'submit' ? 'Submit' : 'Reset');
    return el.type === 'button' ? el.value : '';
  }
  if (el.localName === 'img' || el.localName === 'area') return el.getAttribute('alt') ?? '';
  const caption = el instanceof SVGElement ? 'title' : CAPTIONS.get(el.localName);
  const child = caption && flatChildren(el).find((node) => node instanceof Element && node.localName === caption);
  if (!(child instanceof Element)) return '';
  return caption === 'title' ? (child.textContent ?? '') : contentText(child, new Set(), false, 0);
}

/** The value of a control that stands within a name. @param {Element} el */
function embedded(el) {
  const role = aria(el, 'role');
  if (/^(slider|spinbutton|progressbar|meter)$/.test(role) && !(el instanceof HTMLInputElement)) return aria(el, 'aria-valuetext') || aria(el, 'aria-valuenow');
  if (role === 'listbox') return [...el.querySelectorAll('[aria-selected=true i]')].map((option) => option.textContent).join(' ');
  if (/^(textbox|searchbox|combobox)$/.test(role) && el instanceof HTMLElement && !('value' in el)) return el.innerText;
  if (el instanceof HTMLSelectElement) return el.selectedOptions[0]?.label ?? '';
  if (el instanceof HTMLTextAreaElement) return shownValue(el);
  return el instanceof HTMLInputElement && !/^(checkbox|radio|file|hidden)$/.test(el.type) ? shownValue(el) : '';
}

/** @param {Element} el */
const isDecorative = (el) => el.getAttribute('alt') === '' || /^(none|presentation)$/.test(aria(el, 'role'));

/**
 * @param {Element} el
 * @param {Set<Element>} seen
 * @param {boolean} hidden whether hidden text counts
 * @param {number} depth
 * @returns {string}
 */
export function contentText(el, seen, hidden, depth) {
  let text = generated(el, '::before');
  const unseen = !hidden && depth > 0 && styleOf(el).visibility !== 'visible';
  for (const node of depth < MAX_NAME_DEPTH ? flatChildren(el) : []) {
    if (node instanceof Text && !unseen) text += shownText(node);
    if (!(node instanceof Element) || seen.has(node) || NEVER_RENDERED.test(node.localName)) continue;
    const look = lookOf(styleOf(node));
    if (node.localName === 'rt' || (!hidden && (look & GONE || aria(node, 'aria-hidden') === 'true'))) continue;
    if (!hidden && look & UNSEEN) {
      if (node.firstElementChild) text += contentText(node, seen, hidden, depth + 1);
      continue;
    }
    // A submenu or a branch is no part of its parent's name.
    if (/^(menu|group|tree)$/.test(aria(node, 'role')) || (aria(node, 'role') === 'listbox' && !(el.closest('label') && embedded(node)))) continue;
    const stated = (depth < 20 && referenced(node, new Set([...seen, node]))) || embedded(node) || ariaLabelOf(node) || (node.localName === 'img' && isDecorative(node) ? '' : nativeName(node));
    const content = stated || (node instanceof HTMLTextAreaElement ? '' : contentText(node, seen, hidden, depth + 1));
    const title = content.trim() || isDecorative(node) ? '' : titleOf(node);
    const inner = title || (look & SHIFTED && !stated ? scripted(content, scriptOf(node)) : content);
    const joins = look & INLINE && !stated && !title && node.localName !== 'br' && !CONTROLS.has(aria(node, 'role'));
    text += joins ? inner : ` ${inner} `;
  }
  return text + generated(el, '::after');
}

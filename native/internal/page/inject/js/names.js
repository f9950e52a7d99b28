// An element's accessible name, after the accname algorithm.
import { aria, flatChildren, labelsOf } from './facts.js';
import { CONTROLS, NAMED_BY_CONTENT } from './roles.js';
import { maskCards, shownValue } from './secrets.js';
import { GONE, INLINE, UNSEEN, generated, lookOf, styleOf } from './style.js';

export const NEVER_RENDERED = /^(script|style|noscript|template|head|title|desc|defs|metadata|symbol|clipPath|mask|datalist|option|optgroup)$/;
const CAPTIONS = new Map([['fieldset', 'legend'], ['table', 'caption'], ['figure', 'figcaption']]);
const MAX_NAME_DEPTH = 200;

/** One line, without the glyphs of icon fonts. @param {string} text */
export const tidy = (text) => maskCards(text.replace(/[\s\u200b\ue000-\uf8ff]+/g, ' ').trim());

/**
 * @param {Element} el
 * @param {string} role
 * @returns {[name: string, fromContent: boolean]}
 */
export function nameOf(el, role) {
  const seen = new Set([el]);
  const given = tidy(referenced(el, seen)) || tidy(aria(el, 'aria-label')) || tidy(labelled(el, seen)) || tidy(nativeName(el));
  if (given) return [given, false];
  const content = NAMED_BY_CONTENT.has(role) && !(el instanceof HTMLInputElement) ? tidy(contentText(el, seen, false, 0)) : '';
  if (content) return [content, true];
  if (!role || (role === 'img' && el.hasAttribute('alt')) || role.endsWith('cell')) return ['', false];
  return [tidy(el.getAttribute('title') || el.getAttribute('placeholder') || aria(el, 'aria-placeholder')), false];
}

/** @param {Element} el @param {Set<Element>} seen */
function referenced(el, seen) {
  if (!el.hasAttribute('aria-labelledby')) return '';
  return (el.ariaLabelledByElements ?? []).map((source) => {
    const hidden = !source.checkVisibility({ visibilityProperty: true });
    return aria(source, 'aria-label') || nativeName(source) || (source === el ? '' : embedded(source)) || contentText(source, seen, hidden, 0);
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
    if (el.type === 'image') return el.alt || el.value || 'Submit';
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
  if (el instanceof HTMLSelectElement) return el.selectedOptions[0]?.label ?? '';
  if (el instanceof HTMLTextAreaElement) return shownValue(el);
  return el instanceof HTMLInputElement && !/^(checkbox|radio|file|hidden)$/.test(el.type) ? shownValue(el) : '';
}

/**
 * @param {Element} el
 * @param {Set<Element>} seen
 * @param {boolean} hidden whether hidden text counts
 * @param {number} depth
 * @returns {string}
 */
export function contentText(el, seen, hidden, depth) {
  let text = generated(el, '::before');
  for (const node of depth < MAX_NAME_DEPTH ? flatChildren(el) : []) {
    if (node instanceof Text) text += node.data;
    if (!(node instanceof Element) || seen.has(node) || NEVER_RENDERED.test(node.localName)) continue;
    const look = lookOf(styleOf(node));
    if (!hidden && (look & (GONE | UNSEEN) || aria(node, 'aria-hidden') === 'true')) continue;
    // A submenu or a branch is no part of its parent's name.
    if (/^(menu|group|listbox|tree)$/.test(aria(node, 'role'))) continue;
    const stated = (depth < 20 && referenced(node, new Set([...seen, node]))) || embedded(node) || aria(node, 'aria-label') || nativeName(node);
    const inner = stated || (node instanceof HTMLTextAreaElement ? '' : contentText(node, seen, hidden, depth + 1)) || node.getAttribute('title') || '';
    const joins = look & INLINE && !stated && node.localName !== 'br' && !CONTROLS.has(aria(node, 'role'));
    text += joins ? inner : ` ${inner} `;
  }
  return text + generated(el, '::after');
}

/** A word from the markup that hints at what a control without a name does. @param {Element} el */
export function hintOf(el) {
  const inner = [el, ...[...el.querySelectorAll('i,svg,span,use,img')].slice(0, 3)];
  const markup = inner.map((e) => `${e.getAttribute('class')} ${e.getAttribute('href')}`).join(' ');
  const icon = markup.match(/\b(?:fa|bi|icon|lucide|mdi)-(?!(?:fw|sm|lg|xs|solid|regular|\dx)\b)([a-z][a-z-]+)/)?.[1];
  const word = el.getAttribute('title') || icon || el.getAttribute('data-testid') || el.getAttribute('name') || el.id || el.classList[0];
  return tidy(word ?? '').slice(0, 30);
}

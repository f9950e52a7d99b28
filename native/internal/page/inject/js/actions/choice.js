// What a dropdown holds, which says whether a choice was taken.
import { aria, flatChildren, lineage } from '../dom/facts.js';
import { controlOf, widgetAround } from './fields.js';
import { MAX_LABEL, isNew, itemsIn, labelOf, listButtons, roleOf, widget } from './list.js';
import { live, recOf } from '../capture/mirror.js';
import { NEVER_RENDERED, tidy } from '../describe/names.js';
import { declaresField, isDropdown, isDropdownTag } from '../describe/dropdowns.js';

const MAX_BOX_DEPTH = 6;
const MAX_TEXTS = 500;
const PROMPT = /^\W*(please )?(select|choose|pick|none)\b/i;

/** The outermost box of the dropdown that an element belongs to, or else the element. @param {Element} el */
export function boxOf(el) {
  const around = lineage(el).slice(0, MAX_BOX_DEPTH);
  const box = around.findLast((outer) => isDropdownTag(outer) || isDropdown(recOf(outer)?.about));
  return box ?? (el instanceof HTMLInputElement ? widgetAround(el) : undefined) ?? el;
}

/** Whether the widget is a field, and no menu of commands. */
function holdsValue() {
  const { el, box } = widget;
  return Boolean(el && box) && (box !== el || isDropdown(recOf(/** @type {Element} */ (el))?.about) || el instanceof HTMLInputElement);
}

/** Adds the texts and the values that show in an element, outside the list. @param {Element} el @param {string[]} texts @param {Set<Element>} items */
function addTexts(el, texts, items) {
  if (items.has(el) || NEVER_RENDERED.test(el.localName) || (el !== widget.box && widget.lists.includes(el) && !el.contains(widget.el ?? null)) || texts.length > MAX_TEXTS) return texts;
  if (el !== widget.box && (/^(listbox|menu|log|status|alert)$/.test(aria(el, 'role')) || el.hasAttribute('aria-live'))) return texts;
  if (!el.checkVisibility({ visibilityProperty: true }) && getComputedStyle(el).display !== 'contents') return texts;
  if (el instanceof HTMLInputElement) texts.push(el.value);
  for (const node of flatChildren(el)) {
    if (node instanceof Text) texts.push(node.data);
    if (node instanceof Element) addTexts(node, texts, items);
  }
  return texts;
}

/** What the widget shows, as input.holding has it. @returns {{field: boolean, unsure?: boolean, texts: string[]}} */
export function heldTexts() {
  const { el, box } = widget;
  if (!el?.isConnected || !box) return { field: false, texts: [] };
  const texts = [...addTexts(box, [], new Set(itemsIn(widget.lists))), aria(el, 'aria-label'), aria(el, 'aria-valuetext')];
  const shown = texts.map((text) => tidy(text.replace(/[▾▼▿▽⌄˅⏷⯆▴▲]/g, ''))).filter(Boolean);
  const unsure = box === el && !(el instanceof HTMLInputElement) && !declaresField(box) && !shown.some((text) => PROMPT.test(text));
  return { field: holdsValue(), unsure, texts: shown };
}

/** Whether a label has come to show outside the list, as a tag beside the field or in a list that it adds to. @param {string} label */
export function showsElsewhere(label) {
  const inList = new Set(itemsIn(widget.lists));
  const says = (/** @type {Element} */ el) => [...el.childNodes].some((node) => node instanceof Text && node.length < 2 * MAX_LABEL && tidy(node.data) === label);
  return live.values().some((rec) => isNew(rec) && says(rec.el) && !lineage(rec.el).some((el) => inList.has(el)));
}

/** The button that the open list waits for, if any. Where a command has opened the list, a dialog and a button that does not say OK are the agent's to confirm. */
export function confirmation() {
  const { all, confirm, guessed } = listButtons();
  const inDialog = lineage(confirm ?? null).some((el) => /dialog/.test(roleOf(el)) && isNew(recOf(el)));
  return { buttons: all.length, id: confirm ? recOf(confirm)?.id : 0, label: confirm ? labelOf(confirm) : '', ours: holdsValue() || !(inDialog || guessed) };
}

/**
 * What a native select holds, if it lacks an option that it was given. Some go back to their prompt
 * once they have served: a menu, which has no label, and one that adds the option to a list beside it.
 * @param {number} id
 * @param {string} label
 * @param {string} value
 * @returns {string | null}
 */
export function heldInsteadOf(id, label, value) {
  const select = live.get(id)?.el.isConnected && controlOf(id);
  if (!(select instanceof HTMLSelectElement)) return null;
  const held = [...select.selectedOptions];
  if (held.some((option) => option.value === value || tidy(option.label) === label)) return null;
  const prompts = held.length === 1 && held[0].index === 0 && (!held[0].value || held[0].disabled || held[0].hidden);
  const around = lineage(select).slice(0, 3).findLast((el) => el !== document.documentElement) ?? select;
  const isMenu = !select.required && !select.labels.length;
  if (prompts && (isMenu || addTexts(around, [], new Set()).some((text) => tidy(text) === label))) return null;
  return held.map((option) => tidy(option.label)).join(' | ');
}

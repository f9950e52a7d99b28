// Which values are secret, and what stands in their place.
import { maskCards } from './cards.js';
import { labelsOf } from '../dom/facts.js';
import { namesKey, namesSecret } from './secret-words.js';
import { noteSource, SECRETS } from '../dom/sources.js';
import { styleOf } from '../dom/style.js';

/** A field stays secret when a "show password" switch changes its type. @type {WeakSet<Node>} */
export const secretFields = new WeakSet();
/** Some switches swap the field for another with the same value. @type {Set<string>} */
const secretValues = new Set();

export const countSecretValues = () => secretValues.size;

const SECRET_AUTOCOMPLETE = /password|cc-number|cc-csc|one-time-code/;
// This many fields at each side of one tell what kind of form it is in.
const NEARBY_FIELDS = 3;

/** @typedef {HTMLInputElement | HTMLTextAreaElement} TextField */

/** @param {TextField} field */
const labelTexts = (field) => [field.ariaLabel ?? '', ...[...labelsOf(field), ...(field.ariaLabelledByElements ?? [])].map((label) => label.textContent ?? '')];

/** @param {TextField} field */
const otherWords = (field) => [field.name, field.id, field.placeholder ?? '', field.getAttribute('autocomplete') ?? ''];

/** @param {TextField} field */
function wordsAround(field) {
  const fields = /** @type {TextField[]} */ ([...(field.form ?? document).querySelectorAll('input:not([type=hidden]),textarea,select')]);
  const at = fields.indexOf(field);
  return fields.slice(Math.max(0, at - NEARBY_FIELDS), at + NEARBY_FIELDS + 1).map((other) => [...labelTexts(other), ...otherWords(other)].join(' ').slice(0, 70)).join(' ');
}

/** @param {TextField} field */
function looksSecret(field) {
  if (field.type === 'password' || SECRET_AUTOCOMPLETE.test(field.getAttribute('autocomplete') ?? '')) return true;
  if (!/^(text|tel|number)$/.test(field.type)) return false;
  return namesSecret(labelTexts(field), otherWords(field), () => wordsAround(field)) || /^(disc|circle|square)$/.test(styleOf(field).getPropertyValue('-webkit-text-security'));
}

/** The values from a secrets file that were typed into each field. @type {WeakMap<Element, string[]>} */
const typedSecrets = new WeakMap();

/** @param {Element} field @param {string[]} values */
export const noteTyped = (field, values) => void typedSecrets.set(field, [...new Set([...(typedSecrets.get(field) ?? []), ...values])]);
/** @param {Element} field */
export const forgetTyped = (field) => void typedSecrets.delete(field);

/** Whether a text is a part of a secret or starts as it does, in any case and spacing, but lacks the whole. @param {string} text @param {string} secret */
export function isAltered(text, secret) {
  const [held, typed] = [text, secret].map((value) => value.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '') || value);
  return text !== '' && !text.includes(secret) && (typed.includes(held) || held.includes(typed.slice(0, 4)));
}

/** The daemon masks only whole values, so a field that has cut or reformatted one is hidden here. @param {Element} field */
export const holdsPartOfSecret = (field) => 'value' in field && Boolean(typedSecrets.get(field)?.some((secret) => isAltered(String(field.value), secret)));

/** A field's value, or a star for each character of a secret one. @param {HTMLInputElement | HTMLTextAreaElement} field */
export function shownValue(field) {
  const { value } = field;
  if (value) noteSource(SECRETS);
  if (field.type === 'password' || (value && looksSecret(field))) secretFields.add(field);
  if (!secretFields.has(field) && !secretValues.has(value)) return holdsPartOfSecret(field) ? stars(value) : maskCards(value);
  if (value.length >= 4 && secretValues.size < 1000) secretValues.add(value);
  return stars(value);
}

/** @param {string} value */
const stars = (value) => '*'.repeat(Math.min(value.length, 64));

/** What to call a text that goes into an element, if it is secret there, or else nothing. @param {Element | null | undefined} el @param {string} text */
export function secretLabel(el, text) {
  const isField = el instanceof HTMLInputElement || el instanceof HTMLTextAreaElement;
  if (!isField || !(secretFields.has(el) || looksSecret(el) || namesKey(labelTexts(el), otherWords(el)))) return maskCards(text) === text ? '' : 'card number';
  const labels = [...labelsOf(el).map((label) => label.textContent), el.ariaLabel, el.placeholder, el.name, el.id];
  return (labels.find((label) => /[a-z]{2}/i.test(label ?? '')) ?? 'password').slice(0, 80);
}

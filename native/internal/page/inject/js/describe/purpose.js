// What a control does, where its markup says all of that. Two with one name and one purpose are one match.
import { aria, facts } from '../dom/facts.js';

// These tell a server or a script which submit button was pressed.
const TELLING_ATTRIBUTE = /^(name|value|form.+|on.+|data-(?!v-|test).+|hx-.+)$/;
const MAX_PURPOSE = 2000;

/** @type {WeakMap<HTMLFormElement, number>} */
const formNumbers = new WeakMap();
let lastForm = 0;

/** The form that a press on an element sends, if any. @param {Element} el */
export const formSentBy = (el) => ((el instanceof HTMLButtonElement || el instanceof HTMLInputElement) && el.type === 'submit' ? el.form : null);

/** Returns a text that is equal for controls that do the same, or nothing. A link with an address needs none. @param {Element} el @param {string} role */
export function purposeOf(el, role) {
  const purpose = role === 'button' ? submission(el) : role === 'tab' || role === 'link' ? destination(el, role) : '';
  return purpose.length <= MAX_PURPOSE ? purpose : '';
}

/** @param {Element} el */
function submission(el) {
  const form = formSentBy(el);
  if (!form || facts.listening.has(el)) return '';
  if (!formNumbers.has(form)) formNumbers.set(form, ++lastForm);
  const telling = [...el.attributes].filter(({ name }) => TELLING_ATTRIBUTE.test(name)).map(({ name, value }) => `${name}=${value}`);
  return JSON.stringify([formNumbers.get(form), ...telling.sort()]);
}

/** The address of a tab, or the part of the page that a tab or a link shows, spelt as an address. @param {Element} el @param {string} role */
function destination(el, role) {
  const href = (el.getAttribute('href') ?? '').trim();
  if (href && !/^(#!?$|javascript:)/i.test(href)) return role === 'tab' ? href : '';
  const panel = aria(el, 'aria-controls');
  if (!panel || (role === 'link' && el.hasAttribute('onclick'))) return '';
  // Tabs that filter one panel all control it.
  const sharesPanel = (el.closest('[role=tablist]') ?? el.parentElement)?.querySelectorAll(`[aria-controls="${CSS.escape(panel)}"]`)[1];
  return sharesPanel ? '' : `#${panel}`;
}

// Says what a field made of the text that was typed into it.
import { altersText, essence } from './alteration.js';
import { languageOf } from '../dates/calendar.js';
import { UNKNOWN_ORDER, mayShow, notationsOf, parseISO, shows } from '../dates/notation.js';
import { textWithin } from '../editors/editor-lines.js';
import { editorAround, modelContent, shownContent } from '../editors/editors.js';
import { refuseExcerpt } from './excerpts.js';
import { aria, focused, lineage } from '../dom/facts.js';
import { maskCards } from '../secrets/cards.js';
import { secretLabel, shownValue } from '../secrets/secrets.js';
import { pauseWhileBusy } from './settle.js';

/**
 * `same` is exact, and `altered` says that more than the form differs. `advice` says what to do then.
 * @typedef {{value: string, same: boolean, altered: boolean, lines?: number, advice?: string}} Held
 * @typedef {HTMLInputElement | HTMLTextAreaElement} TextField
 */

const MAX_TOLD_CHARS = 400;
// A page's answer to the last key is awaited for this many pauses.
const MAX_PAUSES = 5;
// The tags of a field, and the other boxes of its value, lie within this many of its ancestors.
const WIDGET_DEPTH = 4;
// A longer text is no list of tags.
const MAX_TAGS_CHARS = 2000;
// An input that is no wider than this only takes the keys for a terminal or a canvas.
const MAX_SINK_WIDTH = 14;

/** @type {(() => Held | undefined) | undefined} */
let inspectTyped;

/** @param {typeof inspectTyped} inspect says what the field holds, if it is still there to ask */
export const noteTyping = (inspect) => void (inspectTyped = inspect);

export const lastInspection = () => inspectTyped;

/** Gives the page a moment to answer the last input. */
export const awaitAnswer = () => pauseWhileBusy(MAX_PAUSES);

/** @param {Held | undefined} held */
export const forReply = (held) => (held ? { ...held, value: held.value.slice(0, MAX_TOLD_CHARS).toWellFormed() } : null);

/** What the field that was last typed into holds. @param {boolean} settled whether the page has had time to answer */
export async function typedOutcome(settled) {
  if (!settled && inspectTyped) await awaitAnswer();
  return forReply(inspectTyped?.());
}

/** @param {Element} field */
const widgetsOf = (field) => lineage(field).slice(0, WIDGET_DEPTH + 1);

/** The letters and digits that are shown around a field, up to the next one. @param {Element} field */
export function widgetTextOf(field) {
  const widget = widgetsOf(field).findLast((el) => el.querySelectorAll('input:not([type=hidden]),textarea').length <= 1);
  return essence(widget instanceof HTMLElement ? widget.innerText : '');
}

/** Whether a field holds the last words of a text, and shows the others beside it. @param {Element} field @param {string} typed @param {string} held */
export function becameTags(field, typed, held) {
  if (typed.length > MAX_TAGS_CHARS || !/[\s,;]/.test(typed)) return false;
  const words = typed.split(/[\s,;]+/).map(essence);
  const tags = words.findIndex((_, i) => words.slice(i + 1).join('') === essence(held)) + 1;
  const shown = widgetTextOf(field);
  return tags > 0 && words.slice(0, tags).every((word) => shown.includes(word));
}

/** Whether the text that a field lacks has gone where it should: into tags, the next boxes, or a check of a code. @param {TextField} field @param {string} typed */
function passedOn(field, typed) {
  const [held, wanted] = [field.value, typed].map(essence);
  if (!held && (field.disabled || !field.checkVisibility() || field.autocomplete === 'one-time-code')) return true;
  if (focused() !== field && held.length < wanted.length) {
    const inputs = [...(widgetsOf(field).at(-1)?.querySelectorAll('input') ?? [])];
    if (essence(inputs.slice(inputs.findIndex((input) => input === field)).map((input) => input.value).join('')).startsWith(wanted)) return true;
  }
  return becameTags(field, typed, field.value);
}

/** Whether a field has completed the text, and offers the rest. @param {TextField} field @param {string} typed */
function completed(field, typed) {
  const { value, selectionStart: start, selectionEnd: end } = field;
  const offersRest = Boolean(start) && start !== end && end === value.length && essence(value.slice(0, start ?? 0)) === essence(typed);
  const suggests = aria(field, 'role') === 'combobox' || /inline|list|both/.test(aria(field, 'aria-autocomplete'));
  return offersRest || (suggests && /\p{L}/u.test(typed) && essence(value).includes(essence(typed)));
}

/**
 * Whether a field holds a date that was typed, in a notation of its own.
 * @param {TextField} field
 * @param {string} typed
 * @param {string} before its earlier value, which may give the order of the day and the month
 * @returns {'yes' | 'no' | 'maybe'}
 */
function rewroteDate(field, typed, before) {
  const moment = parseISO(typed);
  if (!moment) return 'no';
  const language = languageOf(field);
  const notations = notationsOf(before, language);
  const notation = notations.length === 1 ? notations[0] : '';
  if (shows(field.value, moment, language, notation)) return 'yes';
  return mayShow(field.value, moment, language, notation) ? 'maybe' : 'no';
}

/** @param {TextField} field @param {string} typed all that it should hold @param {string} before @returns {Held | undefined} */
export function heldIn(field, typed, before) {
  if (!field.isConnected) return undefined;
  const { value, type } = field;
  const same = value === typed || (/^(number|range)$/.test(type) && value !== '' && Number(value) === Number(typed)) || (type === 'color' && value === typed.toLowerCase());
  const holdsDate = rewroteDate(field, typed, before);
  const altered = !same && altersText(typed, value, before) && holdsDate !== 'yes' && !completed(field, typed) && !passedOn(field, typed);
  return { value: shownValue(field), same, altered, advice: holdsDate === 'maybe' ? UNKNOWN_ORDER : undefined };
}

/**
 * Takes note of a text that is about to be entered at the focus, or refuses it.
 * @param {string} text
 */
export function expectAtFocus(text) {
  inspectTyped = undefined;
  const el = focused();
  const editor = el && editorAround(el);
  if (editor) {
    const shown = shownContent(editor);
    // Its selection is its own affair, so any text may replace all of it.
    refuseExcerpt(text, shown.partial ? { whole: modelContent(editor)?.text, drawn: shown.text } : { whole: shown.text });
  } else if (el instanceof HTMLTextAreaElement || (el instanceof HTMLInputElement && /^(text|search|url|tel|email|password|number)$/.test(el.type))) {
    if (el.offsetWidth > MAX_SINK_WIDTH && !el.closest('.xterm') && !(el.readOnly && aria(el, 'role'))) expectInField(el, text);
  } else if (el instanceof HTMLElement && el.isContentEditable && aria(el, 'role') !== 'spinbutton') {
    const before = textWithin([el]);
    if (essence(String(getSelection())) === essence(before)) refuseExcerpt(text, { whole: before });
    // Rich text turns keys into lists, mentions and emoji, so only a text that it cut short or refused counts.
    inspectTyped = () => {
      const now = el.isConnected && focused() === el && /^[\p{L}\p{N} ]+$/u.test(text) ? textWithin([el]) : undefined;
      return now === undefined ? undefined : { value: maskCards(now), same: true, altered: !essence(now).includes(essence(text)) && !becameTags(el, text, now) };
    };
  }
}

/** @param {TextField} field @param {string} text */
function expectInField(field, text) {
  const { value: before, selectionStart: start, selectionEnd: end } = field;
  // An email or a number field tells no caret, but the document has its selected text.
  const replacesAll = start === null ? String(getSelection()) === before : end === before.length && start === 0;
  if (replacesAll) refuseExcerpt(text, { whole: before, masked: shownValue(field), secret: secretLabel(field, '') !== '' });
  const whole = replacesAll ? text : before.slice(0, start ?? before.length) + text + before.slice(end ?? before.length);
  inspectTyped = () => {
    const held = heldIn(field, whole, before);
    // A mask may type over its old characters, and some carets are not known.
    const wentWithin = !replacesAll && field.value !== before && (start === null || field.value.length === before.length) && essence(field.value).includes(essence(text));
    const isUnfinished = field.type === 'number' && /^[-+.]*$|[.,e]$/.test(text);
    return held && { ...held, altered: held.altered && !wentWithin && !isUnfinished };
  };
}

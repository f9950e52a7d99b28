// A date or a time that has a field for each of its parts.
import { announce } from '../actions/fields.js';
import { nextFrame } from '../actions/settle.js';
import { noteTyping } from '../actions/typed.js';
import { Refusal } from '../dom/errors.js';
import { aria, flatChildren, focused, labelsOf, lineage } from '../dom/facts.js';
import { wordsIn } from '../dom/text.js';
import { languageOf } from './calendar.js';
import { monthIn } from './notation.js';

/**
 * @typedef {keyof import('./notation.js').Moment | 'half'} Unit `half` is AM or PM
 * @typedef {{el: HTMLElement, unit: Unit}} Segment
 */

const FIELDS = '[role=spinbutton],select,input:is(:not([type]),[type=text],[type=number],[type=tel])';
// The parts of one date lie within this many ancestors of each, among at most this many fields.
const GROUP_DEPTH = 5;
const MAX_FIELDS = 16;
const MAX_PART_CHARS = 4;
/** @type {[Unit, RegExp][]} */
const UNIT_WORDS = [
  ['year', /^(year|yyyy|yy|jahr|jjjj|année|año|ano|anno|jaar|aaaa|1i|год|年|년)$/],
  ['month', /^(month|monat|mois|mes|mês|mese|maand|2i|месяц|月|월)$/],
  ['day', /^(day|dd|tag|tt|jour|día|dia|giorno|dag|3i|день|日|일)$/],
  ['hour', /^(hours?|hh|stunden?|heures?|horas?|ore|uur|4i|時|时|시)$/],
  ['minute', /^(minutes?|minuten|minutos?|minuti|minuut|5i|分|분)$/],
  ['second', /^(seconds?|ss|sekunden?|secondes?|segundos?|秒|초)$/],
  ['half', /^(meridiem|dayperiod|period|ampm|am|aa)$/],
];

/** @param {Element} el @returns {Unit | undefined} */
function unitOf(el) {
  const attributes = (/** @type {string[]} */ ...names) => names.map((name) => el.getAttribute(name) ?? '');
  const labels = labelsOf(el).map((label) => label.textContent ?? '');
  const unitNamed = (/** @type {string} */ word) => UNIT_WORDS.find(([, pattern]) => pattern.test(word))?.[0];
  const shown = [...attributes('data-type', 'autocomplete', 'aria-label'), ...labels, ...attributes('placeholder')].flatMap(wordsIn);
  // The part's own word comes last in a name such as birth_day_month.
  const written = attributes('name', 'id').flatMap((name) => wordsIn(name.replace(/(?<=[a-z])(?=[A-Z])/g, ' ')).slice(-1));
  const placeholder = /** @type {Record<string, Unit>} */ ({ MM: 'month', mm: 'month' })[el.getAttribute('placeholder') ?? ''];
  const byRange = /** @type {Record<string, Unit>} */ ({ 31: 'day', 9999: 'year', 23: 'hour' })[aria(el, 'aria-valuemax')];
  return [...shown, ...written].map(unitNamed).find(Boolean) ?? placeholder ?? byRange;
}

/** @param {Element} el @param {Element[]} found */
function gatherFields(el, found) {
  if (el.matches(FIELDS)) found.push(el);
  else for (const node of flatChildren(el)) if (node instanceof Element && found.length <= MAX_FIELDS && aria(node, 'aria-hidden') !== 'true' && (node.checkVisibility() || node.firstElementChild)) gatherFields(node, found);
  return found;
}

/** @param {Element} group @returns {Segment[]} */
function segmentsIn(group) {
  const fields = gatherFields(group, []).filter((el) => el.checkVisibility());
  return fields.length > MAX_FIELDS ? [] : fields.flatMap((el) => {
    const unit = unitOf(el);
    return unit ? [{ el: /** @type {HTMLElement} */ (el), unit }] : [];
  });
}

/** A field named "Opening hours" may well take a whole time. @param {Element} el */
function takesOnlyAPart(el) {
  if (el instanceof HTMLSelectElement) return [...el.options].every((option) => !/\d[-:/.]\d/.test(option.label));
  if (!(el instanceof HTMLInputElement)) return true;
  return el.type === 'number' || aria(el, 'role') === 'spinbutton' || (el.maxLength > 0 ? el.maxLength : el.size) <= MAX_PART_CHARS;
}

/**
 * The parts that an element holds. Given a whole moment, they are also those that it is the first of, as a label's own field is.
 * @param {Element} el
 * @param {import('./notation.js').Moment | undefined} moment
 */
export function segmentsFor(el, moment) {
  if (!el.matches(FIELDS)) {
    const held = segmentsIn(el);
    return held.length > 1 ? held : [];
  }
  if (!moment || !takesOnlyAPart(el) || !unitOf(el)) return [];
  const leading = /** @type {Unit[]} */ (moment.year === undefined ? ['hour', 'minute'] : ['year', 'month']);
  for (const group of lineage(el).slice(1, GROUP_DEPTH + 1)) {
    const all = segmentsIn(group);
    const own = all.slice(all.findIndex((segment) => segment.el === el));
    // The second date of a range starts where a part comes again.
    const end = own.findIndex(({ unit }, i) => own.findIndex((earlier) => earlier.unit === unit) < i);
    const segments = end < 0 ? own : own.slice(0, end);
    if (segments[0]?.el === el && leading.every((unit) => segments.some((segment) => segment.unit === unit))) return segments;
  }
  return [];
}

/** @param {HTMLElement} el */
function textOf(el) {
  if (el instanceof HTMLSelectElement) return el.selectedOptions[0]?.label ?? '';
  return (el instanceof HTMLInputElement ? el.value : (el.textContent ?? '')).replace(/\p{Cf}/gu, '').trim();
}

/** Whether the text of a part, or of one of its options, is the wanted one. @param {Segment} segment @param {string} text @param {string} wanted */
function agrees({ el, unit }, text, wanted) {
  if (unit === 'half') return text[0]?.toUpperCase() === wanted;
  const month = unit === 'month' ? monthIn(text, languageOf(el))?.month : undefined;
  return (month ?? parseInt(text, 10)) === Number(wanted);
}

/** What each part is to get. It refuses a moment that has other parts than the field. @param {Segment[]} segments @param {import('./notation.js').Moment} moment */
function textsFor(segments, moment) {
  const units = segments.map(({ unit }) => unit);
  if (new Set(units).size < units.length) throw new Refusal('holds several dates; fill each by the ref of its first part');
  const needed = /** @type {(keyof typeof moment)[]} */ (['year', 'month', 'day', 'hour', 'minute']);
  if (needed.some((unit) => units.includes(unit) !== (moment[unit] !== undefined)) || (moment.second && !units.includes('second'))) {
    const form = [units.includes('year') && (units.includes('day') ? 'YYYY-MM-DD' : 'YYYY-MM'), units.includes('hour') && 'HH:MM'];
    throw new Refusal(`is a field in parts and takes ${form.filter(Boolean).join('T')}`);
  }
  return segments.map(({ el, unit }) => {
    if (unit === 'half') return (moment.hour ?? 0) < 12 ? 'A' : 'P';
    const number = unit === 'hour' && units.includes('half') ? (moment.hour ?? 0) % 12 || 12 : (moment[unit] ?? 0);
    const isShortYear = unit === 'year' && el instanceof HTMLInputElement && (el.maxLength === 2 || /^yy$/i.test(el.placeholder));
    return String(isShortYear ? number % 100 : number).padStart(2, '0');
  });
}

/** Chooses a part's option, or readies it for the keys and says so. @param {Segment} segment @param {string} text */
async function ready(segment, text) {
  const { el } = segment;
  el.focus();
  if (el instanceof HTMLSelectElement) {
    const index = [...el.options].findIndex((option) => !option.disabled && agrees(segment, option.label, text));
    if (index < 0) return false;
    el.selectedIndex = index;
    announce(el);
    return false;
  }
  await nextFrame();
  if (el instanceof HTMLInputElement) el.select();
  return focused() === el;
}

/** @param {Segment[]} segments @param {string[]} texts @returns {import('./entry.js').Entry} */
async function* enterEach(segments, texts) {
  const holds = (/** @type {Segment} */ segment, /** @type {number} */ i) => agrees(segment, textOf(segment.el), texts[i]);
  // A day may be refused until the month and the year that have it are set, so there is a second round.
  for (let round = 0; round < 2 && !segments.every(holds); round++) {
    for (const [i, segment] of segments.entries()) {
      if (!holds(segment, i) && (await ready(segment, texts[i]))) yield { keys: texts[i] };
    }
    await nextFrame();
  }
  noteTyping(() => {
    const same = segments.every(holds);
    const value = segments.map(({ el, unit }) => `${unit} ${textOf(el) || 'empty'}`).join(', ');
    return segments.every(({ el }) => el.isConnected) ? { value, same, altered: !same } : undefined;
  });
}

/** @param {Segment[]} segments @param {import('./notation.js').Moment} moment */
export const enterSegments = (segments, moment) => enterEach(segments, textsFor(segments, moment));

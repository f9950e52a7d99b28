// Enters a date or a time in the way that its field takes one. The daemon asks for each next input until there is none.
import { altersText } from '../actions/alteration.js';
import { controlOf } from '../actions/fields.js';
import { confirmUnchanged } from '../actions/guard.js';
import { nextFrame } from '../actions/settle.js';
import { awaitAnswer, noteTyping } from '../actions/typed.js';
import { Refusal } from '../dom/errors.js';
import { aria, focused, labelsOf } from '../dom/facts.js';
import { secretLabel } from '../secrets/secrets.js';
import { confirmIn, isAtMonth, isMarkedAsPicker, languageOf, leavePicker, openPicker, pickIn, pickerOf } from './calendar.js';
import { UNKNOWN_ORDER, mayShow, notationsOf, parseISO, shows, statedNotation, write } from './notation.js';
import { enterSegments, segmentsFor } from './segments.js';

/**
 * A text to type key by key, or to put in at once.
 * @typedef {AsyncGenerator<{keys: string} | {whole: string}, void>} Entry
 */

/** @type {Entry | undefined} */
let entry;

/** @param {Element} el @returns {el is HTMLInputElement} */
const isTextBox = (el) => el instanceof HTMLInputElement && /^(text|tel)$/.test(el.type) && secretLabel(el, '') === '';

/** The notation that a field spells out, or "". @param {HTMLInputElement} field */
function statedBy(field) {
  const shown = [field.value, field.placeholder, aria(field, 'aria-label'), field.title, ...labelsOf(field).map((label) => label.textContent ?? '')];
  // Libraries differ on whether yy means two digits or four.
  const options = [field, field.parentElement].flatMap((el) => [...(el?.attributes ?? [])].filter(({ name }) => /format/.test(name))).map(({ value }) => statedNotation(value));
  return [...shown.map(statedNotation), ...options.filter((notation) => !/(?<!Y)YY(?!Y)/.test(notation))].find(Boolean) ?? '';
}

/** One text field on its way to a date. */
class DateField {
  /** What the agent is to do if the field does not take it. */ advice = '';
  /** The value that its calendar wrote for the day, in whichever order. */ picked = '';

  /** @param {HTMLInputElement} el @param {string} text @param {boolean} hasPicker */
  constructor(el, text, hasPicker) {
    this.el = el;
    this.text = text;
    this.hasPicker = hasPicker;
    this.moment = parseISO(text);
    this.language = languageOf(el);
    /** Those that it may write in, which are none if it gives no sign. */
    this.notations = statedBy(el) ? [statedBy(el)] : notationsOf(el.value, this.language);
    /** What it held at first, which shows how it writes a date. */
    this.example = /\d/.test(el.value) ? el.value : '';
  }

  get notation() {
    return this.notations.length === 1 ? this.notations[0] : '';
  }

  /** Whether its value can be read as the date, so that typing it again is of no use. */
  get mayHoldDate() {
    const { el, moment } = this;
    return el.value === this.text || (moment ? mayShow(el.value, moment, this.language, this.notation) : !altersText(this.text, el.value));
  }

  get holdsDate() {
    const { el, moment } = this;
    return this.mayHoldDate && (!moment || el.value === this.picked || shows(el.value, moment, this.language, this.notation) || el.value === this.text);
  }

  /** A picker reads each key's unfinished text and writes its own over it, and a mask may take only keys. @param {string} text @returns {Entry} */
  async* type(text) {
    for (const input of this.hasPicker ? [{ whole: text }, { keys: text }] : [{ keys: text }, { whole: text }]) {
      this.el.focus();
      await awaitAnswer();
      if (focused() !== this.el) return;
      this.el.select();
      yield input;
      await awaitAnswer();
      const tookIt = this.mayHoldDate;
      if (this.hasPicker) await this.leave();
      if (tookIt || this.mayHoldDate) return;
    }
  }

  async leave() {
    await leavePicker(this.el);
    await awaitAnswer();
  }

  /** Picks the day in the field's calendar, and says whether that has settled the matter. */
  async pick() {
    const picker = this.moment?.day !== undefined && this.hasPicker ? await openPicker(this.el) : undefined;
    const before = this.el.value;
    const openedAtMonth = picker && this.moment && isAtMonth(picker, this.moment);
    const outcome = picker && this.moment ? await pickIn(picker, this.moment) : 'unread';
    if (outcome === 'disabled') this.advice = 'its calendar does not offer that day';
    if (outcome === 'picked' && picker && pickerOf(this.el) && confirmIn(picker)) await nextFrame();
    if (picker) await this.leave();
    // A value that stayed may be the swapped date, with the pick ignored. The calendar would then have opened at another month.
    if (outcome === 'picked' && (this.el.value !== before || openedAtMonth)) this.picked = this.el.value;
    return outcome === 'disabled' || (outcome === 'picked' && this.holdsDate);
  }

  /** @returns {Entry} */
  async* enter() {
    const { el, moment, notation, language } = this;
    const written = moment ? notation && write(moment, notation, language) : this.text;
    if (el.readOnly || (!written && this.notations.length > 1)) {
      await this.pick();
    } else if (written || !moment) {
      yield* this.type(written);
    } else if (moment.hour === undefined) {
      // A picker may make another date of an ISO text, and the page would hear of that one.
      if (!(await this.pick())) yield* this.type(this.text);
    } else {
      // Few calendars have a clock that can be set, so here the text comes first.
      const day = moment.day === undefined ? '' : 'YYYY-MM-DD ';
      if (!moment.second) yield* this.type(write(moment, `${day}HH:mm`, language));
      if (!this.mayHoldDate) yield* this.type(write(moment, `${day}HH:mm:ss`, language));
      if (!this.holdsDate) await this.pick();
    }
    if (this.hasPicker && pickerOf(el)) await this.leave();
  }

  /** @returns {import('../actions/typed.js').Held | undefined} */
  held() {
    const { el, example, notation } = this;
    const usual = notation ? `it takes a date as ${notation}, and may refuse some` : `type the date as the field writes one${example ? `, such as ${JSON.stringify(example)}` : ''}`;
    const doubt = this.mayHoldDate && !this.holdsDate ? UNKNOWN_ORDER : '';
    const advice = this.advice || doubt || (el.readOnly ? 'click it, and pick the date in its calendar' : usual);
    return el.isConnected ? { value: el.value, same: el.value === this.text, altered: !this.holdsDate, advice } : undefined;
  }
}

/** Whether an element takes a date, by its markup alone. @param {number} id @param {string} text */
export function takesDate(id, text) {
  const [el, moment] = [controlOf(id), parseISO(text)];
  return segmentsFor(el, moment).length > 0 || (isTextBox(el) && moment?.day !== undefined && (isMarkedAsPicker(el) || statedBy(el) !== ''));
}

/** @param {Element} el @param {string} text @returns {Promise<Entry | undefined>} */
async function entryFor(el, text) {
  const moment = parseISO(text);
  if (!isTextBox(el) || (el.readOnly && !moment)) return undefined;
  el.focus();
  await nextFrame();
  await awaitAnswer();
  if (el.readOnly && moment?.day !== undefined) await openPicker(el);
  if (focused() !== el && !pickerOf(el)) return undefined;
  const field = new DateField(el, text, isMarkedAsPicker(el) || Boolean(pickerOf(el)));
  const isMasked = el.value.includes('_') && field.notations.length > 0;
  if (!field.hasPicker && (el.readOnly || !moment || (!statedBy(el) && !isMasked))) return undefined;
  if (!field.hasPicker && field.notations.length > 1) throw new Refusal(`does not say whether it takes ${field.notations.join(' or ')}; type the date in the order that the page uses`);
  noteTyping(() => field.held());
  return field.enter();
}

/** Begins to enter a text, and says whether the element is a date field. If not, it may have got the focus. @param {number} id @param {string} text */
export async function beginDate(id, text) {
  confirmUnchanged();
  const moment = parseISO(text);
  const el = controlOf(id);
  const segments = segmentsFor(el, moment);
  entry = segments.length ? enterSegments(segments, moment ?? {}) : await entryFor(el, text);
  return Boolean(entry);
}

/** The next input for the date that was begun, or null once it is entered. */
export async function nextDateInput() {
  return (await entry?.next())?.value ?? null;
}

/** Gives the focus back to a field whose picker was left, for a key. Its parts have kept theirs. @param {number} id */
export function focusDate(id) {
  const el = controlOf(id);
  if (isTextBox(el) && !segmentsFor(el, { year: 0 }).length) el.focus();
}

// The calendar that a date field opens: finding it, picking a day in it, and shutting it.
import { announce } from '../actions/fields.js';
import { nextFrame, pause } from '../actions/settle.js';
import { aria, lineage, queryAll } from '../dom/facts.js';
import { isPlaced, styleOf } from '../dom/style.js';
import { monthIn } from './notation.js';

const POPUPS = '[class*=picker i],[class*=calendar i],[class*=datetime i],[role=dialog],[role=grid]';
// A calendar opens at most this many pixels from its field, within this many frames.
const MAX_GAP = 60;
const MAX_OPENING_FRAMES = 20;
// Its pages are turned for this long at most, and each has this many pauses to show.
const TURNING_MS = 6000;
const MAX_PAUSES = 60;
const MIN_DAYS = 28;
// The boxes of a field's own widget are among this many of its ancestors.
const WIDGET_DEPTH = 4;
const DATE_CLASS = /(?<![a-z])date|calendar|(time|flat|ant-)pick/i;

/** @param {Element} el */
const isShown = (el) => el.checkVisibility({ visibilityProperty: true });

/** @param {Element} el */
const classOf = (el) => el.getAttribute('class') ?? '';

/** @param {Element} el */
export const languageOf = (el) => el.closest('[lang]')?.getAttribute('lang') || navigator.language;

/** Whether the markup says that a field has a picker for dates or times. @param {Element} field */
export function isMarkedAsPicker(field) {
  const names = `${classOf(field)} ${Object.entries(/** @type {HTMLElement} */ (field).dataset).flat().join(' ')}`;
  return /(date|time|range|flat)[-_]?pick/i.test(names) || lineage(field).slice(1, WIDGET_DEPTH).some((el) => /(date|time|ant)[-_]?picker|date-editor/i.test(classOf(el)) && el.querySelectorAll('input').length <= 2);
}

/** The shown elements that hold only the number of a day, without those of weeks. @param {Element} popup */
function dayCells(popup) {
  const isWeek = (/** @type {Element} */ el) => /week(?!end|day)|-cw\b/i.test(classOf(el)) || Boolean(el.closest('th,[role=rowheader],[class*=weekwrapper],[class*=week-col],[class*=cell-week]'));
  return [...popup.querySelectorAll(':not(option)')].filter((el) => !el.firstElementChild && /^\s*\d\d?\s*$/.test(el.textContent ?? '') && isShown(el) && !isWeek(el));
}

/** The picker that is open beside a field. @param {Element} field */
export function pickerOf(field) {
  const own = field.getBoundingClientRect();
  const popups = new Set(queryAll(POPUPS).filter(isShown).flatMap((el) => lineage(el).findLast((box) => !box.contains(field) && isPlaced(box) && box.clientHeight > own.height) ?? []));
  return [...popups].find((popup) => {
    const box = popup.getBoundingClientRect();
    const gap = Math.max(box.top - own.bottom, own.top - box.bottom, box.left - own.right, own.left - box.right);
    return gap <= MAX_GAP && (DATE_CLASS.test(classOf(popup)) || dayCells(popup).length >= MIN_DAYS);
  });
}

/** A calendar is turned by dozens of pages, and only the field's value decides the outcome, so its events are made here. @param {Element} el @param {string[]} [types] */
function press(el, types = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) {
  for (const type of types) {
    const init = { bubbles: true, cancelable: true, composed: true, view: window, detail: 1, pointerType: 'mouse', isPrimary: true };
    el.dispatchEvent(type.startsWith('pointer') ? new PointerEvent(type, init) : new MouseEvent(type, init));
  }
}

/** Returns a field's picker, which a click opens if the focus has not. @param {HTMLInputElement} field */
export async function openPicker(field) {
  if (!pickerOf(field)) press(field);
  for (let frames = 0; frames < MAX_OPENING_FRAMES && !pickerOf(field); frames++) await nextFrame();
  return pickerOf(field);
}

/** The first texts and values of a calendar, which name its month. @param {Element} el @returns {string[]} */
function textsOf(el) {
  if (el instanceof HTMLSelectElement) return [el.selectedOptions[0]?.label ?? ''];
  if (el instanceof HTMLInputElement) return el.type === 'number' ? [el.value] : [];
  return [...el.childNodes].flatMap((node) => (node instanceof Text ? [node.data] : node instanceof Element && (isShown(node) || styleOf(node).display === 'contents') ? textsOf(node) : []));
}

/** The first month that a calendar shows, counted from the year 0, or NaN. @param {Element} picker */
function shownMonth(picker) {
  const text = textsOf(picker).join(' ');
  return Number(/(?<!\d)\d{4}(?!\d)/.exec(text)?.[0]) * 12 + Number(monthIn(text, languageOf(picker))?.month) - 1;
}

/** Whether a calendar is at the month of a moment. @param {Element} picker @param {import('./notation.js').Moment} moment */
export const isAtMonth = (picker, { year, month }) => shownMonth(picker) === Number(year) * 12 + Number(month) - 1;

/** The button that turns a calendar by a month or a year. @param {Element} picker @param {boolean} forward @param {boolean} byYear */
function turnerOf(picker, forward, byYear) {
  return [...picker.querySelectorAll('button,a,th,[role=button],[class*=prev],[class*=next]')].find((el) => {
    const words = `${classOf(el)} ${aria(el, 'aria-label')} ${el.getAttribute('title') ?? ''}`;
    const isDay = /\d/.test(el.textContent ?? '');
    return (forward ? /next/i : /prev/i).test(words) && /year|super/i.test(words) === byYear && !/disabled/i.test(words) && !isDay && isShown(el);
  });
}

/** Gives a list or a box of a calendar a value. @param {HTMLInputElement | HTMLSelectElement} el @param {string} value */
function setValue(el, value) {
  el.value = value;
  announce(el);
  el.dispatchEvent(new KeyboardEvent('keyup', { bubbles: true }));
}

/**
 * Says whether a calendar was drawn anew for a year. If not, its box is put back, since it would name a year that is not shown.
 * @param {Element} picker
 * @param {HTMLInputElement | HTMLSelectElement} box
 * @param {string} year
 */
async function setYear(picker, box, year) {
  const [former, firstDay] = [box.value, dayCells(picker)[0]];
  const days = () => dayCells(picker).map((cell) => cell.textContent).join();
  const daysBefore = days();
  setValue(box, year);
  await nextFrame();
  const isRedrawn = !firstDay?.isConnected || days() !== daysBefore;
  if (!isRedrawn) setValue(box, former);
  return isRedrawn;
}

/** Takes one step towards a month, and says whether the calendar offers one. @param {Element} picker @param {number} from @param {number} to */
async function turn(picker, from, to) {
  const [year, wantedYear] = [from, to].map((month) => String(Math.floor(month / 12)));
  const box = [...picker.querySelectorAll('select,input')].find((el) => isShown(el) && /** @type {HTMLInputElement} */ (el).value === year);
  const offersYear = box instanceof HTMLInputElement || (box instanceof HTMLSelectElement && [...box.options].some((option) => option.value === wantedYear));
  if (year !== wantedYear && offersYear && (await setYear(picker, box, wantedYear))) return true;
  const turner = (Math.abs(to - from) >= 12 && turnerOf(picker, to > from, true)) || turnerOf(picker, to > from, false);
  if (turner) press(turner);
  return Boolean(turner);
}

/** Turns a calendar to a month, and says whether it got there. @param {Element} picker @param {number} wanted */
async function turnTo(picker, wanted) {
  const deadline = performance.now() + TURNING_MS;
  for (let shown = shownMonth(picker); shown !== wanted; shown = shownMonth(picker)) {
    if (Number.isNaN(shown) || performance.now() > deadline || !(await turn(picker, shown, wanted))) return false;
    await Promise.resolve(); // Frameworks draw in a microtask.
    for (let pauses = 0; shownMonth(picker) === shown; pauses++) {
      if (pauses === MAX_PAUSES) return false;
      await pause();
    }
  }
  return true;
}

/** A day of the first month that is shown. The days before its 1st belong to the month before. @param {Element} picker @param {number} day */
function cellOfDay(picker, day) {
  const cells = dayCells(picker);
  const first = cells.findIndex((cell) => Number(cell.textContent) === 1);
  const cell = first < 0 ? undefined : cells[first + day - 1];
  return Number(cell?.textContent) === day ? cell : undefined;
}

/** Sets the clock below a calendar, where it has boxes for the hour and the minute. @param {Element} picker @param {number} hour @param {number} minute */
function setClock(picker, hour, minute) {
  const boxOf = (/** @type {string} */ unit) => [...picker.querySelectorAll('input')].find((el) => isShown(el) && `${classOf(el)} ${aria(el, 'aria-label')}`.toLowerCase().includes(unit));
  const half = () => [...picker.querySelectorAll('span,button')].find((el) => /^[AP]M$/.test(el.textContent ?? '') && isShown(el));
  for (const [box, value] of /** @type {const} */ ([[boxOf('hour'), half() ? hour % 12 || 12 : hour], [boxOf('minute'), minute]])) {
    if (!box) return;
    box.focus();
    setValue(box, String(value));
    box.blur();
  }
  const toggle = half();
  if (toggle && toggle.textContent !== (hour < 12 ? 'AM' : 'PM')) press(toggle);
}

/**
 * Picks a moment in a calendar. `unread` means that nothing was picked, since the calendar is of no known build.
 * @param {Element} picker
 * @param {import('./notation.js').Moment} moment
 * @returns {Promise<'picked' | 'disabled' | 'unread'>}
 */
export async function pickIn(picker, { year, month, day, hour, minute }) {
  if (year === undefined || month === undefined || day === undefined || !(await turnTo(picker, year * 12 + month - 1))) return 'unread';
  await nextFrame();
  const cell = cellOfDay(picker, day);
  if (!cell) return 'unread';
  if (lineage(cell).slice(0, 3).some((el) => el.matches(':disabled,[aria-disabled=true]') || /disabled/i.test(classOf(el)))) return 'disabled';
  press(cell);
  await nextFrame();
  if (hour !== undefined) setClock(picker, hour, minute ?? 0);
  return 'picked';
}

/** Presses the button with which a picker wants its choice confirmed, and says whether it has one. @param {Element} picker */
export function confirmIn(picker) {
  const button = [...picker.querySelectorAll('button:enabled')].find((el) => /^\s*(ok|apply|done|confirm)\s*$/i.test(el.textContent ?? '') && isShown(el));
  if (button) press(button);
  return Boolean(button);
}

/**
 * Leaves a field as Tab does, but for no other field, which might open a picker of its own.
 * Escape would drop the value, or shut a dialog around the field.
 * @param {HTMLInputElement} field
 */
export async function leavePicker(field) {
  field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Tab', code: 'Tab', keyCode: 9, bubbles: true, cancelable: true, composed: true }));
  await Promise.resolve();
  field.blur();
  await nextFrame();
  const picker = pickerOf(field);
  if (!picker) return;
  if (picker.contains(document.activeElement)) /** @type {HTMLElement} */ (document.activeElement).blur();
  // A press on what holds the field's widget is outside the picker, and inside any panel.
  const above = lineage(field).slice(0, WIDGET_DEPTH + 1);
  const widget = above.findLastIndex((el) => el === field || (/pick|date/i.test(classOf(el)) && el.querySelectorAll('input').length <= 2));
  press(lineage(field)[widget + 1], ['pointerdown', 'mousedown', 'pointerup', 'mouseup']);
  await nextFrame();
}

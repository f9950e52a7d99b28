// The page's half of typing: it readies a field for the keys.
import { altersText, essence } from './alteration.js';
import { maskCards } from '../secrets/cards.js';
import { codeBoxesFrom, shareOut, withoutSeparators } from './code-boxes.js';
import { goToStart, offerPaste, selectByKeys, wholeContent, withUnixBreaks } from '../editors/editor-content.js';
import { hasGap, textWithin } from '../editors/editor-lines.js';
import { editModel, editorOf, shownContent } from '../editors/editors.js';
import { Refusal } from '../dom/errors.js';
import { refuseExcerpt } from './excerpts.js';
import { aria, askProbe, focused, lineage } from '../dom/facts.js';
import { announce, controlOf } from './fields.js';
import { confirmUnchanged } from './guard.js';
import { elementOf, frameDocs, recOf } from '../capture/mirror.js';
import { onlyOccurrence } from './replacement.js';
import { editingHostOf, placedText, rangeOf, stretchOf } from '../editors/rich-text.js';
import { isEditor } from '../describe/roles.js';
import { forgetTyped, secretLabel, shownValue } from '../secrets/secrets.js';
import { nextFrame, pause } from './settle.js';
import { PICKED_TYPES, isField } from '../describe/states.js';
import { withoutSpaces } from '../dom/text.js';
import { becameTags, heldIn, noteTyping } from './typed.js';

/**
 * What the daemon is to do with the text: nothing more, type, insert or paste it, select all and insert
 * or paste it, type it box by box, or step to it. `secret` is what to call the text, if it is secret in this field.
 * @typedef {{how: 'set' | 'keys' | 'insert' | 'paste' | 'rich' | 'editor' | 'boxes' | 'slider' | 'spinbutton', text?: string, empty?: boolean, secret?: string}} Plan
 */

const FORMS = /** @type {Record<string, string>} */ ({
  date: 'YYYY-MM-DD', time: 'HH:MM', 'datetime-local': 'YYYY-MM-DDTHH:MM', month: 'YYYY-MM', week: 'YYYY-Www', color: '#rrggbb', range: 'a number', number: 'a number',
});
// A field's own answer to the focus or to a key is awaited for this many pauses of 10 ms.
const MAX_PAUSES = 15;
// A page may check each character of a code before it enables the next box.
const MAX_LOCKED_PAUSES = 200;
// Rich text draws the numbers of a list itself.
const LIST_NUMBERS = /^\s*\d+[.)] /gm;

/**
 * Focuses a field and selects what is to go.
 * @param {number} id
 * @param {string} text
 * @param {string} part the only text to replace, or empty for all
 * @returns {Promise<Plan>}
 */
export async function prepare(id, text, part) {
  const secret = secretLabel(controlOf(id), text);
  const plan = await planFor(id, text, part);
  return { ...plan, secret: plan.how === 'boxes' ? 'code' : secret };
}

/** @param {number} id @param {string} text @param {string} part @returns {Promise<Plan>} */
async function planFor(id, text, part) {
  confirmUnchanged();
  noteTyping(undefined);
  [text, part] = [text, part].map(withUnixBreaks);
  const editor = editorOf(elementOf(id)) ?? editorOf(controlOf(id));
  if (editor) return prepareEditor(editor, text, part);
  const el = /** @type {HTMLElement} */ (controlOf(id));
  if (el instanceof HTMLSelectElement) throw new Refusal('is a select; use the select tool');
  if (el instanceof HTMLTextAreaElement || (el instanceof HTMLInputElement && !/^(checkbox|radio|file|button|submit|reset|image)$/.test(el.type))) return prepareField(el, text, part);
  const role = aria(el, 'role').toLowerCase();
  const editable = el.isContentEditable || isEditor(el);
  if (!editable && !/textbox|searchbox|spinbutton|slider/.test(role)) throw new Refusal('takes no text; click it, or use the keyboard tool');
  if (aria(el, 'aria-readonly').toLowerCase() === 'true' && !editable) throw new Refusal('is read-only');
  return role === 'slider' || role === 'spinbutton' ? prepareRange(el, role, text, part) : prepareRichText(el, text, part);
}

/** @param {string} whole @param {string} part @param {string} text */
function editOf(whole, part, text) {
  const from = part ? onlyOccurrence(whole, part) : 0;
  const to = from + (part || whole).length;
  return { from, to, text, result: whole.slice(0, from) + text + whole.slice(to) };
}

/** @param {import('../editors/editors.js').Editor} editor @param {string} text @param {string} part @returns {Plan} */
function prepareEditor(editor, text, part) {
  const shown = shownContent(editor);
  if (shown.readOnly ?? editor.input.hasAttribute('readonly')) throw new Refusal('is read-only');
  const content = wholeContent(editor);
  if (part && content.partial) throw new Refusal('draws only a part of its text and does not give the rest, so replace cannot be used');
  if (!part) refuseExcerpt(text, { whole: content.partial ? undefined : content.text, drawn: shown.partial ? shown.text : undefined });
  const edit = editOf(content.text, part, text);
  takeFocus(editor.input);
  noteTyping(() => {
    if (!editor.box.isConnected) return undefined;
    const now = wholeContent(editor);
    if (now.partial) return undefined;
    const same = editor.kind === 'unknown' ? withoutSpaces(now.text) === withoutSpaces(edit.result) : now.text === edit.result;
    // An editor of no known make may draw more than its text, such as the numbers of its lines.
    const altered = !same && (editor.kind === 'unknown' ? essence(now.text).length < essence(edit.result).length : altersText(edit.result, now.text));
    return { value: maskCards(now.text), same, altered, lines: shownContent(editor).partial ? now.text.split('\n').length : 0 };
  });
  if (editModel(editor, { from: edit.from, to: edit.to, text })) return { how: 'set' };
  if (part && editor.kind === 'monaco' && selectByKeys(editor, content.text.slice(0, edit.from), part)) return { how: 'paste', text };
  // Monaco scrolls past its last line, so it would leave the start of a shorter text out of view.
  if (editor.kind === 'monaco') goToStart(editor);
  return { how: 'editor', text: edit.result };
}

/** @param {HTMLInputElement | HTMLTextAreaElement} el @param {string} text @param {string} part @returns {Promise<Plan>} */
async function prepareField(el, text, part) {
  if (el.readOnly) throw new Refusal('is read-only');
  if (!part) refuseExcerpt(text, { whole: el.value, masked: shownValue(el), secret: secretLabel(el, '') !== '' });
  const edit = editOf(el.value, part, text);
  const value = el instanceof HTMLInputElement && el.type in FORMS ? checked(el, edit.result) : edit.result;
  const boxes = part ? [] : codeBoxesFrom(el, value);
  if (boxes.length) return prepareBoxes(boxes, value);
  const field = await focusAndWait(el);
  if (!part) forgetTyped(field);
  const before = field.value;
  noteTyping(() => heldIn(field, value, before));
  if (PICKED_TYPES.has(el.type)) { // Its keys depend on the locale.
    el.value = value;
    announce(el);
    return { how: 'set' };
  }
  if (part && field instanceof HTMLTextAreaElement && field.value.slice(edit.from, edit.to) === part) {
    field.setSelectionRange(edit.from, edit.to);
    return { how: 'insert', text };
  }
  field.select();
  return { how: 'keys', text: value, empty: field.value === '' && !field.validity.badInput };
}

/** @type {HTMLInputElement[]} */
let codeBoxes = [];
/** Whether any of them has held its character. */
let filled = false;

/** @param {HTMLInputElement[]} boxes @param {string} text @returns {Promise<Plan>} */
async function prepareBoxes(boxes, text) {
  const code = shareOut(text, boxes.length);
  (await focusAndWait(boxes[0])).select();
  codeBoxes = boxes;
  filled = false;
  noteTyping(() => {
    const held = boxes.map((box) => box.value).join('');
    // A page that has taken the code often removes or empties its boxes. Those past a short text keep what they had.
    if (!boxes.every((box) => box.isConnected)) return undefined;
    const altered = held === '' ? !filled : altersText(code, held.slice(0, code.length));
    return { value: boxes.map(shownValue).join(''), same: held.toLowerCase() === code.toLowerCase(), altered };
  });
  return { how: 'boxes', text: code };
}

/** Readies the boxes of a code if the focus is in one, and returns the characters for them, or else nothing. @param {string} text */
export async function prepareBoxesAtFocus(text) {
  const el = focused();
  const boxes = el && !/\p{Cc}/u.test(text) ? codeBoxesFrom(el, text) : [];
  // What does not fit is left to the page, which may go on to another field.
  return withoutSeparators(text).length <= boxes.length && boxes.length ? (await prepareBoxes(boxes, text)).text : '';
}

/** Waits until a box of a code takes keys, lets the page move the focus there, and moves it if the page does not. @param {number} index */
export async function enterCodeBox(index) {
  const [previous, next] = codeBoxes.slice(index - 1);
  const isLocked = (/** @type {HTMLInputElement} */ box) => box.readOnly || box.matches(':disabled');
  // A box that is disabled once it is filled leaves the focus nowhere.
  const focusLags = () => focused() === previous || focused() === document.body;
  for (let pauses = 0; pauses < MAX_LOCKED_PAUSES && next.isConnected && isLocked(next); pauses++) await pause();
  for (let pauses = 0; pauses < MAX_PAUSES && focusLags() && (pauses < 2 || askProbe('busy')); pauses++) await pause();
  filled ||= previous.value !== '';
  if (focusLags()) next.focus();
  const box = focused();
  if (!(box instanceof HTMLInputElement) || box === previous || isLocked(box)) return false;
  box.select();
  return codeBoxes.includes(box) || !recOf(box)?.about;
}

/** @param {HTMLElement} el @param {'slider' | 'spinbutton'} role @param {string} text @param {string} part @returns {Plan} */
function prepareRange(el, role, text, part) {
  const numeric = text.trim() !== '' && Number.isFinite(Number(text));
  if (part) throw new Refusal(`is a ${role} and takes a whole value, without replace`);
  if (role === 'slider' && !numeric) throw new Refusal('is a slider and takes a number');
  if (role === 'spinbutton') takeFocus(el);
  noteTyping(() => {
    const [now, words] = [aria(el, 'aria-valuenow'), aria(el, 'aria-valuetext')];
    const same = Number(now) === Number(text) || el.innerText?.trim() === text;
    return el.isConnected && numeric && now ? { value: words || now, same, altered: !same && altersText(text, words) } : undefined;
  });
  if (role === 'slider' || (numeric && !el.isContentEditable)) return { how: role, text };
  if (el.isContentEditable) getSelection()?.selectAllChildren(el);
  return { how: 'keys', text };
}

/** @param {HTMLElement} el an editor, or a part of one @param {string} text @param {string} part @returns {Promise<Plan>} */
async function prepareRichText(el, text, part) {
  const host = editingHostOf(el);
  if (!part && el === host) {
    refuseExcerpt(text, hasGap(el) ? { drawn: textWithin([el]) } : { whole: textWithin([el]) });
    focusRichText(el, text);
    return { how: 'rich', text, empty: !el.innerText.trim() };
  }
  if (hasGap(el)) throw new Refusal('draws only a part of its text and does not give the rest, so replace cannot be used');
  if (!part && el.querySelectorAll('td,th').length > 1) throw new Refusal('holds several cells; type into one of them');
  const { text: whole, places } = placedText(host);
  const stretch = el === host ? { from: 0, to: whole.length } : stretchOf(el, places);
  const own = whole.slice(stretch.from, stretch.to);
  if (!part) refuseExcerpt(text, { whole: own });
  const edit = editOf(own, part.replaceAll('\u00a0', ' '), text);
  focusRichText(host, whole.slice(0, stretch.from) + edit.result + whole.slice(stretch.to));
  await nextFrame(); // An editor restores its own selection as it gets the focus.
  await selectWithin(el, own ? rangeOf(places, stretch.from + edit.from, stretch.from + edit.to) : undefined);
  return { how: 'insert', text, empty: !own };
}

/** Selects a range, or puts the caret into an empty part, and makes sure that the editor leaves it there. @param {HTMLElement} el @param {Range | undefined} range */
async function selectWithin(el, range) {
  const selection = getSelection();
  const inner = el.querySelector('br')?.parentElement ?? el;
  if (range) selection?.setBaseAndExtent(range.startContainer, range.startOffset, range.endContainer, range.endOffset);
  else selection?.collapse(inner, 0);
  await nextFrame(); // The editor learns of it by an event.
  if (el === editingHostOf(el) && el.isConnected) return;
  // An empty element may have no room for a caret, which the browser then puts beside it.
  const stays = el.contains(selection?.anchorNode ?? null) && el.contains(selection?.focusNode ?? null) && (range || (inner.clientWidth && inner.clientHeight));
  if (!stays) throw new Refusal('is a part of an editor that cannot be selected; type into the editor with replace');
}

/** Focuses rich text, and notes what it should hold after the typing. @param {HTMLElement} el @param {string} wanted */
function focusRichText(el, wanted) {
  takeFocus(el);
  // It may have opened an input in its place, which then has the text.
  const takesKeys = focused() === el;
  noteTyping(() => {
    if (!el.isConnected || !takesKeys || hasGap(el)) return undefined;
    const now = textWithin([el]);
    // Rich text has no exact spacing.
    const same = withoutSpaces(now) === withoutSpaces(wanted);
    // An emptied editor may draw its placeholder as text.
    const altered = !same && wanted !== '' && [wanted, wanted.replace(LIST_NUMBERS, '')].every((typed) => altersText(typed, now));
    return { value: maskCards(now), same, altered: altered && !becameTags(el, wanted, now) };
  });
}

/** Timers and frame callbacks are numbered in one sequence each, for all worlds of a document. */
const callbacksSoFar = () => setTimeout(() => {}) + requestAnimationFrame(() => {});

/**
 * Focuses a field, and waits for the timer in which a mask places its caret. Returns the field that has the focus then.
 * @param {HTMLInputElement | HTMLTextAreaElement} el
 */
async function focusAndWait(el) {
  const before = callbacksSoFar();
  takeFocus(el);
  await Promise.resolve(); // Frameworks run their effects in a microtask.
  if (callbacksSoFar() > before + 2) {
    for (let pauses = 0; pauses < MAX_PAUSES && (pauses === 0 || askProbe('busy')); pauses++) await pause();
    if (!hasFocus(el)) takeFocus(el);
  }
  const now = focused();
  return now instanceof HTMLInputElement || now instanceof HTMLTextAreaElement ? now : el;
}

/** Keys go to the focus, so it must be in the field, or in an input that the field has opened in its place. @param {HTMLElement} el */
function hasFocus(el) {
  const now = focused() ?? document.body;
  const opened = (isField(now) || isEditor(now)) && !recOf(now)?.about;
  return lineage(now).includes(el) || opened || (el.isContentEditable && now.contains(el));
}

/** @param {HTMLElement} el */
function takeFocus(el) {
  const before = focused();
  el.focus();
  // An editor's input is in no capture, and would pass for one that the field has opened.
  const stayed = before !== null && focused() === before && !lineage(before).includes(el) && !before.contains(el);
  if (stayed || !hasFocus(el)) throw new Refusal('does not take the focus; a dialog may hold it');
}

/** Returns text in the form that a typed input takes, or refuses it. @param {HTMLInputElement} input @param {string} text */
function checked(input, text) {
  const { type } = input;
  const value = text.trim();
  const trial = Object.assign(document.createElement('input'), { type: type === 'range' ? 'number' : type, value });
  const fits = type === 'color' ? /^#[\da-f]{6}$/i.test(value) : trial.value !== '' || (value === '' && type !== 'range');
  if (!fits) throw new Refusal(`is a ${type} field and takes ${FORMS[type]}`);
  return value;
}

/** Whether the keys go to this document, and not to one of its frames. */
export const holdsFocus = () => document.hasFocus() && !focused()?.matches('iframe,frame');

/** The number of the document in the frame that is this one's active element, or 0. */
export function activeFrame() {
  const el = focused();
  return (el && frameDocs.get(el)) ?? 0;
}

/** Offers the focus a paste, and says whether the page took it. @param {string} text */
export const paste = (text) => offerPaste(focused() ?? document.documentElement, text);

/**
 * Puts many lines in place of the selection at once, and says whether it could.
 * The browser would lay the field out anew for each line.
 * @param {string} text
 */
export function insertLines(text) {
  const el = focused();
  if (el instanceof HTMLTextAreaElement && !el.readOnly && recOf(el)?.about) {
    const room = el.maxLength < 0 ? Infinity : el.maxLength - el.value.length + el.selectionEnd - el.selectionStart;
    el.setRangeText(withUnixBreaks(text).slice(0, Math.max(room, 0)), el.selectionStart, el.selectionEnd, 'end');
    announce(el);
    return true;
  }
  if (paste(text)) return true;
  if (!(el instanceof HTMLElement) || !el.isContentEditable) return false;
  const escaped = withUnixBreaks(text).replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const plain = el.contentEditable === 'plaintext-only';
  return document.execCommand('insertHTML', false, plain ? escaped : escaped.split('\n').map((line) => `<div style="white-space:pre-wrap">${line || '<br>'}</div>`).join(''));
}

// Reads the whole of an editor that draws only a part, and pastes. The events
// carry data of their own, so the user's clipboard is never touched.
import { lastCopied, modelContent, shownContent } from './editors.js';
import { focused } from '../dom/facts.js';

/** @typedef {import('./editors.js').Editor} Editor */

/** @param {string} text */
export const withUnixBreaks = (text) => text.replace(/\r\n?/g, '\n');

const onMac = () => navigator.userAgent.includes('Macintosh');

const KEY_CODES = { a: 65, u: 85, Home: 36, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 };
// A place that is more keys away than this is not walked to.
const MAX_WALK = 3000;

/** Sends a key, and says whether the page took it. @param {Element} input @param {keyof KEY_CODES} key @param {KeyboardEventInit} [modifiers] */
function sendKey(input, key, modifiers) {
  const code = key.length > 1 ? key : `Key${key.toUpperCase()}`;
  const init = { key, code, keyCode: KEY_CODES[key], ...modifiers, bubbles: true, cancelable: true, composed: true };
  const taken = !input.dispatchEvent(new KeyboardEvent('keydown', init));
  input.dispatchEvent(new KeyboardEvent('keyup', init));
  return taken;
}

/** @param {Element} input @param {keyof KEY_CODES} key */
const shortcut = (input, key) => sendKey(input, key, onMac() ? { metaKey: true } : { ctrlKey: true });

/** Moves an editor's caret, and so its view, to the start. @param {Editor} editor */
export const goToStart = ({ input }) => shortcut(input, onMac() ? 'ArrowUp' : 'Home');

/**
 * Selects a text that occurs once with the arrow keys, and says whether a copy confirms it. Wrapped and folded lines lead the keys astray.
 * @param {Editor} editor
 * @param {string} before all that precedes the text
 * @param {string} part
 */
export function selectByKeys(editor, before, part) {
  const lines = before.split('\n');
  const [down, right, across] = [lines.length - 1, [...lines[lines.length - 1]].length, [...part].length];
  if (down + right + across > MAX_WALK) return false;
  goToStart(editor);
  for (let i = 0; i < down; i++) sendKey(editor.input, 'ArrowDown');
  for (let i = 0; i < right + across; i++) sendKey(editor.input, 'ArrowRight', { shiftKey: i >= right });
  return copySelection(editor.input) === part;
}

/** Says whether the page took the event. @param {Element} el @param {'copy' | 'paste'} type @param {DataTransfer} clipboardData */
const sendClipboardEvent = (el, type, clipboardData) => !el.dispatchEvent(new ClipboardEvent(type, { clipboardData, bubbles: true, cancelable: true, composed: true }));

/** Offers an element some text as a paste, and says whether the page took it. @param {Element} el @param {string} text */
export function offerPaste(el, text) {
  const data = new DataTransfer();
  data.setData('text/plain', text);
  return sendClipboardEvent(el, 'paste', data);
}

/** @param {Element} input */
function copySelection(input) {
  const data = new DataTransfer();
  sendClipboardEvent(input, 'copy', data);
  if (!data.types.includes('text/plain')) return undefined;
  // With nothing selected, Monaco copies the caret's line.
  return data.getData('vscode-editor-data').includes('"isFromEmptySelection":true') ? '' : withUnixBreaks(data.getData('text/plain'));
}

/** Selects all and copies, then puts the selection and the focus back. @param {Editor} editor */
function copyAll({ input, kind }) {
  const before = focused();
  input.focus({ preventScroll: true });
  if (focused() !== input) return undefined;
  const selected = shortcut(input, 'a');
  const text = selected ? copySelection(input) : undefined;
  if (selected && kind !== 'unknown') shortcut(input, 'u'); // Monaco and CodeMirror undo a selection by this key.
  if (before instanceof HTMLElement && before !== document.body) before.focus({ preventScroll: true });
  else input.blur();
  return text;
}

/** An editor's whole text, or else what it shows. @param {Editor} editor @returns {import('./editors.js').Content} */
export function wholeContent(editor) {
  const model = modelContent(editor);
  if (model) return model;
  const shown = shownContent(editor);
  const text = editor.kind === 'monaco' || shown.partial ? copyAll(editor) : undefined;
  if (text === undefined) return shown;
  lastCopied.set(editor.box, { text });
  return { ...shown, text, partial: false };
}

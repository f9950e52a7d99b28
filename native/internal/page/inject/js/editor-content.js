// Reads the whole of an editor that draws only a part, and pastes. The events
// carry data of their own, so the user's clipboard is never touched.
import { lastCopied, modelContent, shownContent } from './editors.js';
import { focused } from './facts.js';

/** @typedef {import('./editors.js').Editor} Editor */

/** @param {string} text */
export const withUnixBreaks = (text) => text.replace(/\r\n?/g, '\n');

const onMac = () => navigator.userAgent.includes('Macintosh');

/** Sends a key with Control or Command, and says whether the page took it. @param {Element} input @param {string} key @param {number} keyCode */
function shortcut(input, key, keyCode) {
  const code = key.length > 1 ? key : `Key${key.toUpperCase()}`;
  const init = { key, code, keyCode, ctrlKey: !onMac(), metaKey: onMac(), bubbles: true, cancelable: true, composed: true };
  const taken = !input.dispatchEvent(new KeyboardEvent('keydown', init));
  input.dispatchEvent(new KeyboardEvent('keyup', init));
  return taken;
}

/** Moves an editor's caret, and so its view, to the start. @param {Editor} editor */
export const goToStart = ({ input }) => (onMac() ? shortcut(input, 'ArrowUp', 38) : shortcut(input, 'Home', 36));

/** Says whether the page took the event. @param {Element} el @param {'copy' | 'paste'} type @param {DataTransfer} clipboardData */
const sendClipboardEvent = (el, type, clipboardData) => !el.dispatchEvent(new ClipboardEvent(type, { clipboardData, bubbles: true, cancelable: true, composed: true }));

/** Offers an element some text as a paste, and says whether the page took it. @param {Element} el @param {string} text */
export function offerPaste(el, text) {
  const data = new DataTransfer();
  data.setData('text/plain', text);
  return sendClipboardEvent(el, 'paste', data);
}

/** Selects all and copies, then puts the selection and the focus back. @param {Editor} editor */
function copyAll({ input, kind }) {
  const before = focused();
  input.focus({ preventScroll: true });
  if (focused() !== input) return undefined;
  const data = new DataTransfer();
  if (shortcut(input, 'a', 65)) {
    sendClipboardEvent(input, 'copy', data);
    if (kind !== 'unknown') shortcut(input, 'u', 85); // Monaco and CodeMirror undo a selection by this key.
  }
  if (before instanceof HTMLElement && before !== document.body) before.focus({ preventScroll: true });
  else input.blur();
  if (!data.types.includes('text/plain')) return undefined;
  // With nothing to select, Monaco copies its one empty line.
  return data.getData('vscode-editor-data').includes('"isFromEmptySelection":true') ? '' : withUnixBreaks(data.getData('text/plain'));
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

// Enters text with a secret in this document, where no change of focus or page can send it elsewhere.
// Keys would reach whichever frame has the focus by then, and a search box would request each start of the value.
import { offerPaste } from '../editors/editor-content.js';
import { focused } from '../dom/facts.js';
import { noteTyped } from './secrets.js';

/** A blank or srcdoc document has its creator's origin. A sandboxed or data: one has "null". */
export const documentOrigin = () => globalThis.origin;

/**
 * Says whether the focus took the text. The page hears what it would of an input method, or of a single key.
 * @param {{text: string, secrets: string[], paste: boolean}} entry
 */
export function enterSecret({ text, secrets, paste }) {
  const el = focused();
  if (!el || el.matches('iframe,frame')) return false;
  noteTyped(el, secrets);
  if (paste && offerPaste(el, text)) return true;
  const common = { bubbles: true, cancelable: true, composed: true };
  const single = [...text].length === 1;
  const key = { ...common, key: single ? text : 'Unidentified', keyCode: single ? text.toUpperCase().charCodeAt(0) : 229 };
  const tookKey = !el.dispatchEvent(new KeyboardEvent('keydown', key)) && single;
  const taken = tookKey
    || !el.dispatchEvent(new InputEvent('beforeinput', { ...common, inputType: 'insertText', data: text }))
    || document.execCommand('insertText', false, text)
    || (!paste && offerPaste(el, text));
  el.dispatchEvent(new KeyboardEvent('keyup', key));
  return taken;
}

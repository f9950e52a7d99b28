// The prompt that an empty rich editor draws within itself, as an element or as generated content.
import { aria } from '../dom/facts.js';
import { generated, styleOf } from '../dom/style.js';

// Generated content hangs on the editor or on its first block, at most this far down.
const MAX_DEPTH = 4;
const MAX_CANDIDATES = 8;
const CANDIDATES = '[contenteditable=false],[data-slate-placeholder]';

/**
 * Whether an element within an editor is its prompt. A mention or a picture cannot be edited
 * either, but the pointer can reach it, and it takes room in its line.
 * @param {Element} el
 */
export function isPlaceholder(el) {
  if (!el.matches(CANDIDATES)) return false;
  if (el.hasAttribute('data-slate-placeholder')) return true;
  const { pointerEvents, position } = styleOf(el);
  // A template's variable is often called a placeholder too, so a name counts only where nothing else is written.
  const named = /placeholder/i.test(el.getAttribute('class') ?? '') || aria(el, 'aria-hidden') === 'true';
  const editor = el.parentElement?.closest('[contenteditable]:not([contenteditable=false])');
  if (!editor || (pointerEvents !== 'none' && !(named && position === 'absolute'))) return false;
  return named || position === 'absolute' || bare(editor.textContent) === bare(el.textContent);
}

/** @param {string | null} text */
const bare = (text) => (text ?? '').replace(/[\s\u200b\ufeff]/g, '');

/** The element that is an editor's prompt, if it has one. @param {Element} editor */
export const placeholderIn = (editor) => editor.querySelectorAll(CANDIDATES).values().take(MAX_CANDIDATES).find(isPlaceholder);

/** The words of an editor's prompt. @param {Element} editor @param {boolean} empty whether it has no value */
export function promptOf(editor, empty) {
  let text = aria(editor, 'aria-placeholder') || (placeholderIn(editor)?.textContent ?? '');
  let el = /** @type {Element | null} */ (editor);
  for (let depth = 0; !text && empty && el && depth < MAX_DEPTH; depth++, el = el.firstElementChild) text = generated(el, '::before') || generated(el, '::after');
  return text;
}

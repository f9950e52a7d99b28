// Finds the label of the hidden textarea that an editor stands in for. The textarea
// may be in the document around the editor's frame, so nothing here asks for a class of this window.
import { tidy } from '../describe/names.js';
import { LAYOUT, noteSource } from '../dom/sources.js';

// The textarea stands beside an editor, or beside one of this many of its ancestors.
const MAX_DEPTH = 8;
const MAX_RUN = 100;
const EDITORS = 'iframe,[contenteditable]:not([contenteditable=false]),.CodeMirror,.ace_editor,.monaco-editor';

/** @param {Element | null | undefined} el @returns {el is HTMLTextAreaElement} */
const isHiddenTextarea = (el) => el?.localName === 'textarea' && (!el.checkVisibility({ visibilityProperty: true, opacityProperty: true }) || el.clientHeight <= 1);

/** @param {Element | null | undefined} el */
const holdsEditor = (el) => Boolean(el && (el.matches(EDITORS) || el.querySelector(EDITORS)));

/** @param {Element} el @param {'previousElementSibling' | 'nextElementSibling'} side */
function neighbour(el, side) {
  let next = el[side];
  while (next?.matches('script,style,link,template,input[type=hidden]')) next = next[side];
  return next;
}

/** Where editors and textareas take turns, the first of the run tells which comes first in a pair. @param {Element} box */
function followsItsTextarea(box) {
  /** @type {Element | null} */
  let editor = box;
  for (let pairs = 0; editor && pairs < MAX_RUN; pairs++) {
    const before = neighbour(editor, 'previousElementSibling');
    if (!isHiddenTextarea(before)) return false;
    editor = neighbour(before, 'previousElementSibling');
    if (!holdsEditor(editor)) break;
  }
  return true;
}

/** A label may hold its textarea, and then the editor's toolbar too. @param {HTMLLabelElement} label @param {Element} textarea */
function wordsOfLabel(label, textarea) {
  if (!label.contains(textarea)) return label.innerText;
  const before = label.ownerDocument.createRange();
  before.setStart(label, 0);
  before.setEndBefore(textarea);
  return before.toString();
}

/** @param {HTMLTextAreaElement} textarea */
function labelOf(textarea) {
  const referenced = (textarea.ariaLabelledByElements ?? []).map((source) => source.textContent).join(' ');
  return tidy(referenced) || tidy(textarea.ariaLabel ?? '') || tidy([...textarea.labels].map((label) => wordsOfLabel(label, textarea)).join(' '));
}

/** The label of the textarea that an editor replaces, or nothing. @param {Element} editor */
export function replacedLabel(editor) {
  noteSource(LAYOUT);
  const start = editor === document.body ? frameElement : editor;
  for (let box = start, depth = 0; box && depth <= MAX_DEPTH && !/^(body|form|main|td|li)$/.test(box.localName); box = box.parentElement, depth++) {
    const textarea = neighbour(box, followsItsTextarea(box) ? 'previousElementSibling' : 'nextElementSibling');
    // An editor keeps a textarea of its own for its source, which has no label.
    const label = isHiddenTextarea(textarea) ? labelOf(textarea) : '';
    if (!label) continue;
    const others = [...box.querySelectorAll(EDITORS)].filter((el) => !start?.contains(el) && !el.contains(start) && el.clientHeight > 1);
    return others.length ? '' : label;
  }
  return '';
}

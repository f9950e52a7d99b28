// The visible content of this document, for reading.
import { maskCards, shownText } from '../secrets/cards.js';
import { concealedContext, measuredLook } from '../describe/concealment.js';
import { wholeContent } from '../editors/editor-content.js';
import { editorAround, editorOf, isEditorDrawing } from '../editors/editors.js';
import { Refusal } from '../dom/errors.js';
import { gatherFacts, queryAll } from '../dom/facts.js';
import { followsGap } from '../dom/gaps.js';
import { drawingsIn, wordsFor } from '../describe/icons.js';
import { arrangedChildren } from '../grids/arrangement.js';
import { MAX_DEPTH, frameDocs, renderable } from '../capture/mirror.js';
import { NEVER_RENDERED, tidy } from '../describe/names.js';
import { isPlaceholder } from '../describe/placeholders.js';
import { scripted } from '../describe/raised.js';
import { IN_FADED, TEXT_LOOKS, textLookOf } from '../describe/roles.js';
import { shownValue } from '../secrets/secrets.js';
import { FADED, GONE, INLINE, PRESERVES, STRUCK, UNSEEN, lookOf, styleOf } from '../dom/style.js';

/**
 * A text; a frame's document number; or a tag, its attributes in pairs, and its children.
 * @typedef {string | number | [string, string[], ...any[]]} Markup
 */

const MAX_CHARS = 20_000_000;
let spent = 0;
/** @type {Map<Element, Iterable<Node>>} */
let arranged = new Map();

/**
 * @param {string} selector empty for the body
 * @returns {string} JSON of {url, title, nodes}
 */
export function markup(selector) {
  gatherFacts();
  spent = 0;
  arranged = arrangedChildren();
  const matches = new Set(selector ? queryAll(selector).map((el) => editorAround(el)?.box ?? el) : [document.body ?? document.documentElement ?? []].flat());
  const outermost = [...matches].filter((el) => !selector || (!el.parentElement?.closest(selector) && (el.checkVisibility() || styleOf(el).display === 'contents')));
  return JSON.stringify({ url: document.baseURI, title: tidy(document.title), nodes: outermost.flatMap((el) => serialize(el, 0, 0)) });
}

/**
 * @param {Element} el
 * @param {number} depth
 * @param {number} context
 * @returns {Markup[]}
 */
function serialize(el, depth, context) {
  let look = measuredLook(el, lookOf(styleOf(el)));
  if (look & GONE || NEVER_RENDERED.test(el.localName) || isEditorDrawing(el) || (el.hasAttribute('contenteditable') && isPlaceholder(el))) return [];
  const textLook = textLookOf(el, look, context);
  context = (concealedContext(el, look, context) & ~TEXT_LOOKS) | textLook;
  look |= textLook;
  // A folded panel is part of an article, so only what has faded is left out.
  if (context & IN_FADED && !(look & FADED && el.matches('input,select,textarea'))) look |= UNSEEN;
  const editor = look & UNSEEN ? undefined : editorOf(el);
  if (editor) return editorMarkup(editor, look);
  if (depth >= MAX_DEPTH) return [`(content nested over ${MAX_DEPTH} levels deep is not shown)`];
  /** @type {Markup[]} */
  const kids = [];
  // A closed <details> is part of an article, though its reader must open it.
  for (const node of el instanceof HTMLDetailsElement ? el.childNodes : (arranged.get(el) ?? renderable(el, look))) {
    if (!(look & UNSEEN) && followsGap(node)) kids.push(' ');
    if (node instanceof Element) for (const kid of serialize(node, depth + 1, context)) kids.push(kid);
    if (!(node instanceof Text) || look & UNSEEN) continue;
    if ((spent += node.length) > MAX_CHARS) throw new Refusal(`the page has over ${MAX_CHARS} characters; read a part of it with a selector`);
    const text = shownText(node);
    kids.push(scripted(maskCards(look & PRESERVES ? text : text.replace(/\s+/g, ' ')), look).toWellFormed());
  }
  if (look & UNSEEN || el instanceof HTMLSlotElement) return kids;
  if (el instanceof HTMLTextAreaElement) kids.push(shownValue(el));
  if (el instanceof HTMLSelectElement) for (const o of el.options) kids.push(['option', ['value', o.value, ...(o.selected ? ['selected', ''] : [])], o.label]);
  if (frameDocs.has(el)) kids.push(frameDocs.get(el) ?? 0);
  return [[el.localName, attributes(el, look), ...kids]];
}

/** @param {import('../editors/editors.js').Editor} editor @param {number} look @returns {Markup[]} */
function editorMarkup(editor, look) {
  const { text, partial } = wholeContent(editor);
  const code = /** @type {Markup} */ (['pre', [...attributes(editor.box, look), ':editor', ''], maskCards(text).toWellFormed()]);
  return partial ? [code, '(partial: the editor draws only these lines, and does not give the rest)'] : [code];
}

/** @param {Element} el @param {number} look */
function attributes(el, look) {
  /** @type {Map<string, string>} */
  const all = new Map();
  for (const name of el.getAttributeNames()) if (!/^(on|style$|srcdoc$)/.test(name)) all.set(name, maskCards((el.getAttribute(name) ?? '').slice(0, 4000)));
  if (el instanceof HTMLInputElement) {
    const ticks = el.type === 'checkbox' || el.type === 'radio';
    const shown = ticks ? el.value : shownValue(el);
    // Frameworks copy a secret into other attributes.
    if (shown !== el.value) for (const [name, value] of all) if (value === el.value && name !== 'type') all.delete(name);
    all.delete('checked');
    all.delete('value');
    if (shown) all.set('value', shown);
    if (el.checked) all.set('checked', '');
  }
  // The reader learns of layout that the tag does not imply from this attribute.
  if (!(look & INLINE)) all.set(':block', look & PRESERVES ? 'pre' : '');
  if (look & STRUCK) all.set(':struck', '');
  const icon = el.localName === 'td' || all.get('role')?.endsWith('cell') ? wordsFor(drawingsIn(el), el) : '';
  if (icon) all.set(':icon', icon);
  return [...all].flat();
}

// Finds code editors, and says what each shows. An editor's box stands for it
// in a capture: its input is tiny or unseen, and its lines are only a drawing.
// The probe reaches the documents of CodeMirror and Ace. Monaco's is reached by
// copy and paste events that carry their own data.
import { drawnLines, monacoLines } from './editor-lines.js';
import { facts, lifetime, trackedMatches } from '../dom/facts.js';
import { nameOf } from '../describe/names.js';
import { replacedLabel } from './replaced.js';

/**
 * @typedef {object} Editor
 * @property {HTMLElement} box what a person sees and clicks
 * @property {HTMLElement} input what takes the keys
 * @property {Element[]} drawing the lines, the gutter and the like
 * @property {'monaco' | 'library' | 'unknown'} kind
 * @property {Element[]} lines holds the lines that are drawn
 */

/** @typedef {{text: string, partial: boolean, readOnly?: boolean}} Content */

// A longer document shows in a snapshot as the lines that are drawn.
const MAX_WHOLE_CHARS = 4000;
// An input that is no wider than this leaves the drawing of its text to the page.
const MAX_INPUT_WIDTH = 8;

const LIBRARIES = [
  {
    input: '.monaco-editor :is(.native-edit-context,textarea.inputarea)', root: '.monaco-editor', lines: '.view-lines',
    drawing: '.view-lines,.margin,.minimap,.view-overlays,.cursors-layer,.sticky-widget,.scrollbar,.decorationsOverviewRuler,.ime-text-area',
  },
  { input: '.cm-editor .cm-content', root: '.cm-editor', lines: '.cm-content', drawing: '.cm-gutters,.cm-layer,.cm-announced,.cm-content>*' },
  {
    input: '.CodeMirror>div>textarea,.CodeMirror-code[contenteditable]', root: '.CodeMirror', lines: '.CodeMirror-line',
    drawing: '.CodeMirror-scroll,.CodeMirror-vscrollbar,.CodeMirror-hscrollbar',
  },
  { input: '.ace_editor>.ace_text-input', root: '.ace_editor', lines: '.ace_text-layer', drawing: '.ace_editor>:not(.ace_search)' },
];
const INPUTS = 'textarea,[aria-multiline=true],.native-edit-context,.cm-content,.CodeMirror-code[contenteditable]';
const OTHER_CONTROLS = 'a[href],button,input,select,textarea,iframe,[role=button],[role=textbox]';

/** @param {HTMLElement} input @returns {Editor | undefined} */
function editorWith(input) {
  const library = LIBRARIES.find((one) => input.matches(one.input));
  if (!library) return unknownEditorWith(input);
  const root = /** @type {HTMLElement} */ (input.closest(library.root));
  const own = (/** @type {string} */ selector) => [...root.querySelectorAll(selector)].filter((el) => el.closest(library.root) === root);
  const box = input.matches('.cm-content') ? input : root;
  const drawing = [...own(library.drawing), ...(box === input ? [] : [input])];
  return { box, input, drawing, lines: own(library.lines), kind: library === LIBRARIES[0] ? 'monaco' : 'library' };
}

/** An editor of no known make is a tiny input in a box that holds nothing else to act on. @param {HTMLElement} input @returns {Editor | undefined} */
function unknownEditorWith(input) {
  // A terminal and a dropdown's search have the same build, but no document to replace.
  if (input.closest('.xterm,.monaco-editor,[role=combobox],[role=searchbox]')) return undefined;
  if (input.offsetWidth > MAX_INPUT_WIDTH + 6 || input.clientWidth > MAX_INPUT_WIDTH || !input.checkVisibility()) return undefined;
  const box = [input.parentElement, input.parentElement?.parentElement].find((el) => el && el.offsetWidth >= 40 && el.offsetHeight >= 16);
  if (!box || box.childElementCount < 2 || box.matches('body,html,form,main,label') || box.querySelectorAll(OTHER_CONTROLS).length > 1) return undefined;
  const lines = [...box.children].filter((el) => !el.contains(input));
  return { box, input, drawing: [...box.children], lines, kind: 'unknown' };
}

let index = { roots: /** @type {unknown} */ (undefined), boxes: /** @type {Map<Element, Editor>} */ (new Map()), drawings: /** @type {Set<Element>} */ (new Set()) };

/** The editors as of the last gathering of facts. */
function currentIndex() {
  if (index.roots === facts.roots) return index;
  const all = trackedMatches(INPUTS).flatMap((input) => editorWith(/** @type {HTMLElement} */ (input)) ?? []);
  index = { roots: facts.roots, boxes: new Map(all.map((editor) => [editor.box, editor])), drawings: new Set(all.flatMap((editor) => editor.drawing)) };
  return index;
}

/** The editor whose box an element is. @param {Element} el */
export const editorOf = (el) => currentIndex().boxes.get(el);

/** Whether an element only draws what its editor's value says. @param {Element} el */
export const isEditorDrawing = (el) => currentIndex().drawings.has(el);

/** The editor whose input or drawing holds an element. @param {Element} el */
export function editorAround(el) {
  return [...currentIndex().boxes.values()].find(({ box, drawing }) => box === el || drawing.some((part) => part.contains(el)));
}

/** An editor's name, and that it is not from its content. @param {Editor} editor @returns {[string, boolean]} */
export function nameOfEditor({ box, input }) {
  // Ace adds the cursor's place to its label.
  const own = nameOf(input, 'textbox')[0].replace(/(, )?Cursor at row \d+$/, '');
  // With no label, the textarea that CodeMirror 5 hides may have a title or a placeholder.
  const before = box.previousElementSibling;
  const hidden = before instanceof HTMLTextAreaElement && !before.checkVisibility() ? before : undefined;
  return [replacedLabel(box) || own || (hidden ? nameOf(hidden, 'textbox')[0] : ''), false];
}

let probeKey = '';
/** @type {Content | undefined} */
let answer;

/** @param {string} key */
export function connectEditors(key) {
  probeKey = key;
  performance.addEventListener(`${key}model`, (/** @type {any} */ event) => (answer = { ...JSON.parse(event.detail), partial: false }), { signal: lifetime.signal });
}

/** An editor's whole document, if the probe can reach it. @param {Editor} editor @returns {Content | undefined} */
export function modelContent({ box }) {
  answer = undefined;
  performance.dispatchEvent(new FocusEvent(`${probeKey}editor`, { relatedTarget: box }));
  return answer;
}

/** Replaces a range of the document, and says whether the probe could. @param {Editor} editor @param {{from: number, to: number, text: string}} edit */
export function editModel(editor, edit) {
  return Boolean(modelContent(editor)) && performance.dispatchEvent(new CustomEvent(`${probeKey}edit`, { detail: JSON.stringify(edit) }));
}

/** What was last copied out of each editor that has no model within reach. @type {WeakMap<Element, import('./editor-lines.js').Copy>} */
export const lastCopied = new WeakMap();

/** What an editor shows, found without touching it. @param {Editor} editor @returns {Content} */
export function shownContent(editor) {
  const model = modelContent(editor);
  if (model && model.text.length <= MAX_WHOLE_CHARS) return model;
  if (editor.kind === 'monaco') return monacoLines(editor, lastCopied.get(editor.box));
  const drawn = drawnLines(editor);
  return model ? { ...model, text: drawn.text, partial: drawn.text !== model.text } : drawn;
}

/** What the last capture said of each editor. @type {Map<Element, Content>} */
let captured = new Map();

/** @param {Editor} editor */
export const capturedContent = (editor) => captured.get(editor.box) ?? shownContent(editor);

/** Reads every editor for a capture, and returns the boxes of those that came, went or changed. */
export function changedEditors() {
  const before = captured;
  captured = new Map([...currentIndex().boxes].map(([box, editor]) => [box, shownContent(editor)]));
  const boxes = new Set([...before.keys(), ...captured.keys()]);
  return [...boxes].filter((box) => JSON.stringify(before.get(box)) !== JSON.stringify(captured.get(box)));
}

// The probe's part for code editors. CodeMirror and Ace keep their document on
// their element, where only the page's own world can reach it.
import { positionAt, withBreaks } from './positions.js';
import { getter, listen, page, parse, stringify, unbind } from './builtins.js';
import { on, say } from './channel.js';

const detailOf = getter(page.CustomEvent.prototype, 'detail');
const join = unbind([].join);

/**
 * @typedef {object} Model
 * @property {() => string} text with \n between the lines
 * @property {() => boolean} readOnly
 * @property {(from: number, to: number, text: string) => void} replace also shows the place
 */

/** @param {any} box @returns {Model | undefined} */
function modelOf(box) {
  const view = box.cmTile?.root?.view ?? box.cmView?.view;
  if (view) return codeMirror6(view);
  if (box.CodeMirror) return codeMirror5(box.CodeMirror);
  return box.env?.editor ? ace(box.env.editor) : undefined;
}

/** @param {any} view @returns {Model} */
function codeMirror6(view) {
  return {
    text: () => view.state.doc.toString(),
    readOnly: () => view.state.readOnly || !view.contentDOM.isContentEditable,
    replace(from, to, text) {
      const insert = view.state.toText(withBreaks(text, view.state.lineBreak));
      view.dispatch({ changes: { from, to, insert }, selection: { anchor: from + insert.length }, scrollIntoView: true, userEvent: 'input.paste' });
    },
  };
}

/** @param {any} editor @returns {Model} */
function codeMirror5(editor) {
  const whole = () => editor.getValue('\n');
  return {
    text: whole,
    readOnly: () => !!editor.getOption('readOnly'),
    replace(from, to, text) {
      const start = positionAt(whole(), from);
      const end = positionAt(whole(), to);
      editor.setSelection({ line: start.row + editor.firstLine(), ch: start.column }, { line: end.row + editor.firstLine(), ch: end.column });
      editor.replaceSelections([withBreaks(text, editor.lineSeparator())], 'end', 'paste');
    },
  };
}

/** @param {any} editor @returns {Model} */
function ace(editor) {
  const whole = () => join(editor.session.getDocument().getAllLines(), '\n');
  return {
    text: whole,
    readOnly: () => editor.getReadOnly(),
    replace(from, to, text) {
      const after = editor.session.replace({ start: positionAt(whole(), from), end: positionAt(whole(), to) }, text);
      editor.selection.moveToPosition(after);
      editor.renderer.scrollCursorIntoView();
    },
  };
}

/** Answers editors.js, which names an element and then may send an edit. @param {string} key */
export function answerForEditors(key) {
  /** @type {Model | undefined} */
  let model;
  on('editor', (box) => {
    try {
      model = modelOf(box);
      if (model) say('model', stringify({ __proto__: null, text: model.text(), readOnly: model.readOnly() }));
    } catch {
      model = undefined; // An editor of another version is worked by its keys, and the page sees no error.
    }
  });
  listen(page.performance, `${key}edit`, (/** @type {Event} */ event) => {
    const { from, to, text } = parse(detailOf(event));
    model?.replace(from, to, text);
  });
}

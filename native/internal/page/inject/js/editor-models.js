// The probe's part for code editors. CodeMirror and Ace keep their document on
// their element, where only the page's own world can reach it.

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
      const insert = view.state.toText(text.replaceAll('\n', view.state.lineBreak));
      view.dispatch({ changes: { from, to, insert }, selection: { anchor: from + insert.length }, scrollIntoView: true, userEvent: 'input.paste' });
    },
  };
}

/** The line and the column of an offset. @param {string} text @param {number} offset */
export function positionAt(text, offset) {
  const lines = text.slice(0, offset).split('\n');
  return [lines.length - 1, lines[lines.length - 1].length];
}

/** @param {any} editor @returns {Model} */
function codeMirror5(editor) {
  const whole = () => editor.getValue('\n');
  return {
    text: whole,
    readOnly: () => Boolean(editor.getOption('readOnly')),
    replace(from, to, text) {
      const [start, end] = [from, to].map((offset) => positionAt(whole(), offset)).map(([line, ch]) => ({ line: line + editor.firstLine(), ch }));
      editor.setSelection(start, end);
      editor.replaceSelections([text.replaceAll('\n', editor.lineSeparator())], 'end', 'paste');
    },
  };
}

/** @param {any} editor @returns {Model} */
function ace(editor) {
  const whole = () => editor.session.getDocument().getAllLines().join('\n');
  return {
    text: whole,
    readOnly: () => editor.getReadOnly(),
    replace(from, to, text) {
      const [start, end] = [from, to].map((offset) => positionAt(whole(), offset)).map(([row, column]) => ({ row, column }));
      const after = editor.session.replace({ start, end }, text);
      editor.selection.moveToPosition(after);
      editor.renderer.scrollCursorIntoView();
    },
  };
}

/** Answers editors.js, which names an element and then may send an edit. @param {string} key */
export function answerForEditors(key) {
  const { CustomEvent, JSON, performance: channel } = globalThis;
  const { parse, stringify } = JSON;
  /** @type {Model | undefined} */
  let model;
  channel.addEventListener(`${key}editor`, (/** @type {any} */ event) => {
    try {
      model = modelOf(event.relatedTarget);
      if (model) channel.dispatchEvent(new CustomEvent(`${key}model`, { detail: stringify({ text: model.text(), readOnly: model.readOnly() }) }));
    } catch {
      model = undefined; // An editor of another version is worked by its keys, and the page sees no error.
    }
  });
  channel.addEventListener(`${key}edit`, (/** @type {any} */ event) => {
    const { from, to, text } = parse(event.detail);
    model?.replace(from, to, text);
  });
}

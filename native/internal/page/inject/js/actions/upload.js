// Hands files over by their content, to a file input, a drop zone or a picker.
import { askProbe, lineage } from '../dom/facts.js';
import { announce, controlOf } from './fields.js';
import { confirmUnchanged } from './guard.js';

/** @typedef {{name: string, type: string, parts: number}[]} Files each with the number of parts that are its content */

const CONTROLS = 'button, a[href], label, input, summary, [role=button], [role=link], [role=menuitem]';

/** The content of the next files, which comes ahead of them. @type {Blob[]} */
const parts = [];

export const forgetParts = () => void parts.splice(0);

/** @param {string} base64 */
export function takePart(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  parts.push(new Blob([bytes]));
}

/** @param {Files} files */
function transferOf(files) {
  const transfer = new DataTransfer();
  for (const file of files) transfer.items.add(new File(parts.splice(0, file.parts), file.name, { type: file.type }));
  return transfer;
}

/** Gives files to an input, where the browser may not read their paths. @param {HTMLInputElement} input @param {Files} files */
export function giveFiles(input, files) {
  input.files = transferOf(files).files;
  announce(input);
}

/** Returns the innermost element at the middle of another, where a drop would land. @param {Element} el */
function landingOf(el) {
  const { left, top, width, height } = el.getBoundingClientRect();
  const at = { clientX: left + width / 2, clientY: top + height / 2 };
  const hit = /** @type {Document | ShadowRoot} */ (el.getRootNode()).elementFromPoint(at.clientX, at.clientY);
  return { target: hit && el.contains(hit) ? hit : el, at };
}

/** Drags files over an element, and returns whether the page accepted them. @param {Element} el @param {Files} files @param {'drop' | 'dragleave'} ending */
function dragOver(el, files, ending) {
  const { target, at } = el === document.documentElement ? { target: document.body ?? el, at: {} } : landingOf(el);
  const init = { ...at, dataTransfer: transferOf(files), bubbles: true, cancelable: true, composed: true };
  target.dispatchEvent(new DragEvent('dragenter', init));
  const accepted = !target.dispatchEvent(new DragEvent('dragover', init));
  target.dispatchEvent(new DragEvent(ending, init));
  return accepted;
}

/** Has the next showOpenFilePicker of this action open a chooser that can be answered. */
export const expectPicker = () => void askProbe('upload');

/** Says whether the watched element is a control, which is clicked before a drop is tried. @param {number} id */
export function isControl(id) {
  confirmUnchanged();
  return controlOf(id).matches(CONTROLS);
}

/**
 * Says what takes files that are dropped on an element: a zone, the page as a whole, or nothing.
 * @param {number} id
 * @param {Files} files which need no content
 * @returns {'zone' | 'page' | ''}
 */
export function dropTaker(id, files) {
  const el = controlOf(id);
  if (!dragOver(el, files, 'dragleave')) return '';
  const listens = lineage(landingOf(el).target).some((above) => !above.contains(document.body) && askProbe('drops', above));
  return listens || !dragOver(document.documentElement, files, 'dragleave') ? 'zone' : 'page';
}

/** @param {number} id @param {Files} files */
export const dropFiles = (id, files) => void dragOver(controlOf(id), files, 'drop');

// Stands in for showOpenFilePicker during an upload. The browser cannot be given
// that picker's files, so the chooser of a file input opens in its place.
import { createElement, getter, listen, page, unbind, wrap } from './builtins.js';
import { on } from './channel.js';

const { DOMException, File, FileList, FileSystemFileHandle, Promise } = page;
const sample = createElement('input');
const click = unbind(sample?.click);
const setAttribute = unbind(sample?.setAttribute);
const filesOf = getter(sample, 'files');
const lengthOf = getter(FileList?.prototype, 'length');
const nameOf = getter(File?.prototype, 'name');

/** Returns a handle that can only be read. Its methods are inherited, so that a page can store it. @param {File} file */
function handleOf(file) {
  /** @param {{mode?: string}} [access] */
  const permission = async (access) => (access?.mode === 'readwrite' ? 'denied' : 'granted');
  const methods = {
    __proto__: FileSystemFileHandle.prototype,
    getFile: async () => file,
    isSameEntry: async (/** @type {unknown} */ other) => other === handle,
    queryPermission: permission,
    requestPermission: permission,
    async createWritable() {
      throw new DOMException('An uploaded file cannot be written.', 'NotAllowedError');
    },
  };
  const handle = { __proto__: methods, kind: 'file', name: nameOf(file) };
  return handle;
}

export function standInForPicker() {
  let uploading = false;
  /** Cancels the open picker. It also keeps the picker's input from being collected. @type {(() => void) | undefined} */
  let cancel;
  on('upload', () => void (uploading = true));
  on('end', () => {
    cancel?.();
    cancel = undefined;
    uploading = false;
  });
  wrap(page, 'showOpenFilePicker', (call, args) => {
    if (!uploading) return call();
    uploading = false;
    const input = createElement('input');
    setAttribute(input, 'type', 'file');
    if (args[0]?.multiple) setAttribute(input, 'multiple', '');
    return new Promise((/** @type {(handles: object[]) => void} */ resolve, /** @type {(cause: Error) => void} */ reject) => {
      cancel = () => reject(new DOMException('The user aborted a request.', 'AbortError'));
      listen(input, 'change', () => {
        const files = filesOf(input);
        const handles = [];
        for (let i = 0; i < lengthOf(files); i++) handles[i] = handleOf(files[i]);
        resolve(handles);
      });
      click(input);
    });
  });
}

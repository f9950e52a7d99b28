// Notes what the browser's network events leave out: which responses the page
// reads, and which requests are beacons or come from the page's own timers.
import { afterCall, afterRead, getter, page, table } from './builtins.js';
import { on, say } from './channel.js';
import { BACKGROUND, currentChain } from './work.js';

const MAX_NOTES = 64;
let notes = table();
let count = 0;

/** Keeps the latest addresses until they are asked for. @param {'read' | 'incidental' | 'beacon'} word @param {unknown} url */
function note(word, url) {
  if (typeof url === 'string') notes[count++ % MAX_NOTES] = { word, url };
}

export function followRequests() {
  const response = page.Response?.prototype;
  const urlOf = getter(response, 'url');
  /** @param {Response} self */
  function read(self) {
    try {
      note('read', urlOf(self));
    } catch {
      // The receiver is no response, for which the page gets the browser's own rejection.
    }
  }
  for (const name of ['text', 'json', 'arrayBuffer', 'blob', 'bytes', 'formData']) afterCall(response, name, read);
  afterRead(response, 'body', read);
  afterCall(page, 'fetch', (_, args) => {
    if (args[1]?.keepalive) note('beacon', args[0]);
    else if (currentChain() === BACKGROUND) note('incidental', args[0]);
  });
  afterCall(page.XMLHttpRequest?.prototype, 'open', (_, args) => currentChain() === BACKGROUND && note('incidental', args[1]));
  on('begin', () => {
    for (const i in notes) if (notes[i].word !== 'read') delete notes[i];
  });
  on('requests', () => {
    for (const i in notes) say(notes[i].word, notes[i].url);
    notes = table();
  });
}

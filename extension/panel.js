// Draws the worker's state. Whatever came from a page is set as text, never as markup.

/** @typedef {typeof import('./state.js').state} State */

/** @param {string} id @returns {any} */
const $ = (id) => document.getElementById(id);
/** @param {string} id @returns {any} */
const copyOf = (id) => $(id).content.firstElementChild.cloneNode(true);
/** @param {number} bytes */
const size = (bytes) => (bytes < 1000 ? `${bytes} B` : bytes < 1e6 ? `${(bytes / 1e3).toFixed(1)} kB` : `${(bytes / 1e6).toFixed(1)} MB`);

/** @type {Record<string, (state: State) => [string, string]>} */
const CONNECTIONS = {
  connected: ({ port, warning }) => ['Connected', `Port ${port} · diffs made ${warning ? 'by the daemon' : 'in this browser'}`],
  waiting: ({ port }) => ['Waiting for tabdelta', `It starts with an agent's first call${port ? `, on port ${port}` : ''}`],
  refused: ({ port }) => ['Pairing does not match', `The program on port ${port} holds another code`],
  unpaired: () => ['Not paired', 'No agent can use this browser yet'],
  stopped: () => ['Stopped', 'No agent can use this browser'],
};
const LINE_KINDS = Object.entries({ added: /^(\+|restored )/, removed: /^(removed|replaced|hidden|refused:|error:) /, changed: /^(~|edited|moved) / });

/** @type {chrome.runtime.Port} */
let worker;
/** @type {State | undefined} */
let latest;

/** @param {string} button @param {unknown} [value] */
const press = (button, value) => worker.postMessage({ button, value });
const activeTab = async () => (await chrome.tabs.query({ active: true, currentWindow: true }))[0];

/** @param {import('./state.js').TabRow} tab */
function tabRow({ id, title, url, shared }) {
  const row = copyOf('tab');
  row.querySelector('.name').textContent = title || url;
  row.querySelector('.quiet').textContent = `${shared ? 'Shared by you' : 'Opened by an agent'} · ${url.replace(/^https?:\/\//, '')}`;
  Object.assign(row.querySelector('button'), { textContent: shared ? 'Unshare' : 'Take over', onclick: () => press('unshare', id) });
  return row;
}

/** @param {import('./state.js').Reply} reply */
function replyRow({ tool, text, bytes, pageBytes }) {
  const row = copyOf('reply');
  row.querySelector('b').textContent = tool;
  row.querySelector('.quiet').textContent = pageBytes > bytes ? `${size(bytes)} in place of ${size(pageBytes)}` : size(bytes);
  row.querySelector('pre').append(...text.split('\n').map((line) => Object.assign(document.createElement('span'), {
    textContent: line, className: LINE_KINDS.find(([, start]) => start.test(line))?.[0] ?? '',
  })));
  return row;
}

/** @param {State} state */
function draw(state) {
  const { connection, warning, tabs, replies, sentBytes, pageBytes } = state;
  [$('connection').textContent, $('detail').textContent] = CONNECTIONS[connection](state);
  $('connection').className = connection;
  $('stop').hidden = connection === 'stopped' || connection === 'unpaired';
  $('resume').hidden = connection !== 'stopped';
  $('pairing').hidden = connection !== 'unpaired' && connection !== 'refused';
  Object.assign($('warning'), { textContent: warning, hidden: !warning || connection !== 'connected' });

  // Redrawing what has not changed would take a button from under the pointer.
  const changed = (/** @type {'tabs' | 'replies'} */ key) => JSON.stringify(state[key]) !== JSON.stringify(latest?.[key]);
  if (changed('tabs')) $('tabs').replaceChildren(...tabs.map(tabRow));
  if (changed('replies')) $('replies').replaceChildren(...replies.map(replyRow));
  $('no-tabs').hidden = tabs.length > 0;
  $('no-replies').hidden = replies.length > 0;

  const saved = pageBytes ? Math.max(0, 1 - sentBytes / pageBytes) : 0;
  $('savings').hidden = !pageBytes;
  $('saved').textContent = pageBytes ? `${Math.floor(saved * 100)}% saved` : '';
  $('meter').value = saved;
  $('sizes').textContent = `${size(sentBytes)} sent, where full snapshots would be ${size(pageBytes)}`;
  latest = state;
  drawShare();
}

async function drawShare() {
  const tab = await activeTab();
  $('share').disabled = latest?.connection === 'stopped' || !tab || Boolean(latest?.tabs.some(({ id }) => id === tab.id));
}

function connect() {
  worker = chrome.runtime.connect({ name: 'panel' });
  worker.onMessage.addListener(draw);
  worker.onDisconnect.addListener(() => setTimeout(connect, 300));
}

connect();
chrome.tabs.onActivated.addListener(drawShare);
$('share').onclick = async () => press('share', (await activeTab()).id);
$('stop').onclick = () => press('stop');
$('resume').onclick = () => press('resume');
$('pairing').onsubmit = (/** @type {Event} */ event) => {
  event.preventDefault();
  press('pair', $('code').value);
  $('code').value = '';
};

export {};

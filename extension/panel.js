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
  otherVersion: () => ['Versions do not match', 'Run “tabdelta stop” and “tabdelta extension”, then reload this extension'],
  unpaired: () => ['Not paired', 'No agent can use this browser yet'],
  stopped: ({ stopped }) => ['Stopped', `${stopped === 'cancel' ? 'You cancelled debugging. ' : ''}No agent can use this browser`],
};
const LINE_KINDS = Object.entries({ added: /^(\+|restored )/, removed: /^(removed|replaced|hidden|refused:|error:) /, changed: /^(~|edited|changed|moved) / });

/** The tab whose request is all that this panel shows, if it stands in for a closed side panel. */
const handoffTab = Number(new URLSearchParams(location.search).get('handoff'));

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
  Object.assign(row.querySelector('button'), { textContent: shared ? 'Unshare' : 'Take over', onclick: () => press(shared ? 'unshare' : 'takeOver', id) });
  return row;
}

/** @param {import('./state.js').Handoff} handoff */
function handoffRow({ tab, message, until }) {
  const row = copyOf('handoff');
  row.dataset.tab = tab;
  row.querySelector('.message').textContent = message;
  row.querySelector('.until').textContent = `until ${new Date(until).toLocaleTimeString([], { timeStyle: 'short' })}`;
  row.querySelector('.done').onclick = () => press('done', tab);
  row.querySelector('.decline').onclick = () => press('decline', tab);
  row.querySelector('.show').onclick = () => press('showTab', tab);
  return row;
}

/** Names the tab of each request by its host first, which its page cannot choose. @param {import('./state.js').TabRow[]} tabs */
function drawHandoffPlaces(tabs) {
  for (const row of $('handoffs').children) {
    const tab = tabs.find(({ id }) => id === Number(row.dataset.tab));
    if (tab) row.querySelector('.place').textContent = `${URL.parse(tab.url)?.host || tab.url} · ${tab.title}`;
  }
}

/** @param {import('./state.js').Action} action */
function actionRow({ verb, object }) {
  const row = copyOf('action');
  row.querySelector('b').textContent = verb;
  row.querySelector('span').textContent = object;
  row.title = object;
  return row;
}

/** @param {import('./state.js').Reply} reply */
function replyRow({ tool, actions = [{ verb: tool, object: '' }], more, tab, failed, text, bytes, pageBytes }) {
  const row = copyOf('reply');
  row.classList.toggle('failed', Boolean(failed));
  row.querySelector('.actions').append(...actions.map(actionRow));
  if (more) row.querySelector('.actions').prepend(actionRow({ verb: '', object: `${more} earlier steps, then` }));
  row.querySelector('.place').textContent = `${failed ? 'Failed in' : 'In'} ${tab ?? 'a tab'}`;
  row.querySelector('.size').textContent = pageBytes > bytes ? `${size(bytes)} in place of ${size(pageBytes)}` : size(bytes);
  row.querySelector('pre').append(...text.split('\n').map((line) => Object.assign(document.createElement('span'), {
    textContent: line, className: LINE_KINDS.find(([, start]) => start.test(line))?.[0] ?? '',
  })));
  return row;
}

/** @param {State} state */
function draw(state) {
  const { connection, warning, tabs, replies, sentBytes, pageBytes } = state;
  const handoffs = state.handoffs.filter(({ tab }) => !handoffTab || tab === handoffTab);
  if (handoffTab && !handoffs.length) window.close();
  [$('connection').textContent, $('detail').textContent] = CONNECTIONS[connection](state);
  $('connection').className = connection;
  $('stop').hidden = connection === 'stopped' || connection === 'unpaired';
  $('resume').hidden = connection !== 'stopped';
  $('pairing').hidden = connection !== 'unpaired' && connection !== 'refused';
  Object.assign($('warning'), { textContent: warning, hidden: !warning || connection !== 'connected' });

  // Redrawing what has not changed would take a button from under the pointer.
  const changed = (/** @type {'handoffs' | 'tabs' | 'replies'} */ key) => JSON.stringify(state[key]) !== JSON.stringify(latest?.[key]);
  if (changed('handoffs')) $('handoffs').replaceChildren(...handoffs.map(handoffRow));
  drawHandoffPlaces(tabs);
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
  worker.onDisconnect.addListener(() => {
    void chrome.runtime.lastError; // reading it marks it as handled
    setTimeout(connect, 300);
  });
  chrome.windows.getCurrent().then(({ id }) => press('inWindow', id)).catch(() => {}); // the next connection says it
}

document.body.classList.toggle('handoff-only', Boolean(handoffTab));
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

// The connection to the daemon. Each side proves that it holds the pairing
// secret before the other tells it anything; the secret itself is never sent.
import { show, state } from './state.js';

/**
 * @typedef {{id?: number, method?: string, params?: any, sessionId?: string, result?: unknown, error?: unknown}} Message
 * @typedef {'waiting' | 'refused' | 'otherVersion' | 'connected'} Outcome
 * @typedef {{port: number, secret: string}} Pairing
 * @typedef {{greet: () => Promise<object>, command: (message: Message) => Promise<unknown>, closed: () => Promise<void>}} Handlers
 */

const LINK_VERSION = 3;
const FIRST_RETRY_MS = 100;
const LAST_RETRY_MS = 1000;
const PROBE_LIMIT_MS = 2000;

/** @type {WebSocket | undefined} */
let socket;
let trusted = false;
/** Ends the wait between two attempts. */
let wake = () => {};

/** @param {Message} message */
export function send(message) {
  if (trusted && socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

/** Drops the connection, to try again at once with what is stored now. */
export function reconnect() {
  trusted = false;
  socket?.close();
  wake();
}

/** A stop outlives the worker and the browser. */
const stopRestored = chrome.storage.local.get('stopped').then(({ stopped }) => {
  if (stopped) show({ stopped: stopped === 'cancel' ? stopped : 'stop', connection: 'stopped' });
});

/** Stops all agents, or lets them resume. @param {typeof state.stopped} stopped */
export async function setStopped(stopped) {
  await stopRestored;
  show({ stopped, connection: stopped ? 'stopped' : 'waiting' });
  reconnect();
  await chrome.storage.local.set({ stopped });
}

/** Stores a code that `tabdelta extension` printed, and says whether it was one. @param {string} code */
export async function pair(code) {
  const [, port, secret] = code.trim().match(/^(\d{1,5})-(\w{32,})$/) ?? [];
  if (secret) await chrome.storage.local.set({ pairing: { port: Number(port), secret } });
  reconnect();
  return Boolean(secret);
}

/** The pairing in the folder that tabdelta wrote, or else the one that the user entered. @returns {Promise<Pairing | undefined>} */
async function findPairing() {
  const written = await fetch('pairing.json', { cache: 'no-store' }).then((response) => response.json(), () => undefined);
  return written ?? /** @type {Pairing | undefined} */ ((await chrome.storage.local.get('pairing')).pairing);
}

/**
 * Says whether a daemon that uses the extension listens on a port. The browser lists each WebSocket
 * that fails among the extension's errors, and delays the next one. It does neither for a request.
 * @param {number} port
 */
function listens(port) {
  const options = /** @type {const} */ ({ method: 'HEAD', mode: 'no-cors', cache: 'no-store', credentials: 'omit' });
  return fetch(`http://127.0.0.1:${port}/extension`, { ...options, signal: AbortSignal.timeout(PROBE_LIMIT_MS) }).then(() => true, () => false);
}

/** @param {Pairing} pairing @param {string} role @param {string} nonce */
async function prove({ port, secret }, role, nonce) {
  const encode = (/** @type {string} */ text) => new TextEncoder().encode(text);
  const key = await crypto.subtle.importKey('raw', encode(secret), { name: 'HMAC', hash: 'SHA-256' }, false, ['sign']);
  const proof = await crypto.subtle.sign('HMAC', key, encode(`${role} ${port} ${nonce}`));
  return [...new Uint8Array(proof)].map((byte) => byte.toString(16).padStart(2, '0')).join('');
}

/**
 * Serves one connection to its end, and says how far it got.
 * @param {Pairing} pairing
 * @param {Handlers} handlers
 * @returns {Promise<Outcome>}
 */
function converse(pairing, handlers) {
  const own = (socket = new WebSocket(`ws://127.0.0.1:${pairing.port}/extension`));
  const say = (/** @type {Message} */ message) => own.readyState === WebSocket.OPEN && own.send(JSON.stringify(message));
  const nonce = crypto.randomUUID();
  /** @type {Outcome} */
  let outcome = 'waiting';
  own.onopen = () => say({ method: 'Link.hello', params: { nonce, link: LINK_VERSION } });
  own.onmessage = async ({ data }) => {
    const message = /** @type {Message} */ (JSON.parse(data));
    if (trusted && message.id !== undefined) {
      const { id, sessionId } = message;
      const fail = (/** @type {any} */ error) => say({ id, sessionId, error: protocolError(error) });
      handlers.command(message).then((result) => say({ id, sessionId, result: result ?? {} }), fail);
    } else if (trusted && message.method === 'Link.otherVersion') {
      outcome = 'otherVersion';
    } else if (trusted) {
      show({ connection: 'connected', port: pairing.port, warning: message.params.warning, launched: message.params.launched });
    } else if (message.params?.proof === (await prove(pairing, 'daemon', nonce))) {
      const proof = await prove(pairing, 'extension', message.params.nonce);
      const greeting = await handlers.greet();
      // A stopped extension says only that it is stopped, and takes no command.
      say({ method: 'Link.ready', params: state.stopped ? { proof, stopped: state.stopped } : { proof, ...greeting } });
      trusted = own.readyState === WebSocket.OPEN && !state.stopped;
      outcome = 'connected';
    } else {
      outcome = 'refused';
      own.close();
    }
  };
  return new Promise((resolve) => (own.onclose = () => resolve(outcome)));
}

/** chrome.debugger gives the browser's own error as JSON in a message. @param {Error} error */
function protocolError({ message }) {
  try {
    const { code, message: text, data } = JSON.parse(message);
    return { code: code ?? -32000, message: String(text), data };
  } catch {
    return { code: -32000, message };
  }
}

/** Stays connected for as long as the worker lives. @param {Handlers} handlers */
export async function maintain(handlers) {
  await stopRestored;
  for (let delay = FIRST_RETRY_MS; ; delay = Math.min(delay * 2, LAST_RETRY_MS)) {
    const pairing = await findPairing();
    if (!pairing) {
      show({ connection: state.stopped ? 'stopped' : 'unpaired' });
    } else {
      const outcome = (await listens(pairing.port)) ? await converse(pairing, handlers) : 'waiting';
      trusted = false;
      const failure = outcome === 'connected' ? 'waiting' : outcome;
      show({ connection: state.stopped ? 'stopped' : failure, port: pairing.port });
      if (outcome === 'connected') {
        await handlers.closed();
        delay = FIRST_RETRY_MS;
      }
    }
    await new Promise((resolve) => {
      wake = () => resolve(undefined);
      setTimeout(resolve, delay);
    });
  }
}

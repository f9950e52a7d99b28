// Carries CDP to granted tabs through chrome.debugger. A tab's session is named
// "tab:ID"; those of its frames and workers keep the browser's own names.
import { expectDownload } from './downloads.js';
import { granted, grants, revoke } from './grants.js';
import { send, setStopped } from './link.js';

// A tab that one of these opens within this time after an agent's input is the agent's.
const POPUP_WINDOW_MS = 5000;

/** Commands wait, in order, for their tab's attachment. @type {Map<number, Promise<void>>} */
const attachments = new Map();
/** The tab of each child session. @type {Map<string, number>} */
const children = new Map();
/** @type {Map<number, number>} */
const lastInput = new Map();
/** An attachment must not overtake the detachment before it. */
let detaching = Promise.resolve();

/** New tabs that the daemon has not yet set up, and the dialog that each has opened. @type {Map<number, unknown>} */
const early = new Map();

/** Listens to a new tab at once: a dialog that opens unheard cannot be answered. @param {number} tabId */
export function attachEarly(tabId) {
  early.set(tabId, undefined);
  attach(tabId).then(() => chrome.debugger.sendCommand({ tabId }, 'Page.enable')).catch(() => {}); // the daemon's own attempt says why
}

/** @param {number} tabId */
export function attach(tabId) {
  const attachment = attachments.get(tabId) ?? detaching.then(async () => {
    // An earlier worker may have left its own attachment behind.
    await chrome.debugger.detach({ tabId }).catch(() => {});
    await chrome.debugger.attach({ tabId }, '1.3');
    if ((await chrome.tabs.get(tabId)).frozen) await chrome.debugger.sendCommand({ tabId }, 'Page.setWebLifecycleState', { state: 'active' });
  });
  attachments.set(tabId, attachment);
  return attachment;
}

/** @param {number} tabId */
export function detach(tabId) {
  const attachment = attachments.get(tabId);
  attachments.delete(tabId);
  lastInput.delete(tabId);
  early.delete(tabId);
  for (const [session, tab] of children) if (tab === tabId) children.delete(session);
  if (attachment) detaching = attachment.then(() => chrome.debugger.detach({ tabId })).catch(() => {}); // it may be detached already
  return detaching;
}

export async function detachAll() {
  await Promise.all([...attachments.keys()].map(detach));
}

/** Tells the daemon that a tab's sessions have ended without its asking. @param {number} tabId */
function lose(tabId) {
  if (attachments.has(tabId)) send({ method: 'Target.detachedFromTarget', params: { sessionId: `tab:${tabId}` } });
  detach(tabId);
}

/**
 * Takes a tab away from agents at once.
 * @param {number} tabId
 * @param {import('./state.js').Withdrawal} [withdrawal] is missing for a tab that has closed
 */
export function withdraw(tabId, withdrawal) {
  revoke(tabId, withdrawal);
  lose(tabId);
}

/** Takes all tabs away, and gives none until the person resumes. @param {'stop' | 'cancel'} how */
export function stopAgents(how) {
  for (const tabId of [...grants.keys()]) withdraw(tabId, how);
  return setStopped(how);
}

/** What the tab opens from now on is the person's doing. @param {number} tabId */
export const forgetInput = (tabId) => lastInput.delete(tabId);

/** @param {number} tabId */
export const agentJustActed = (tabId) => Date.now() - (lastInput.get(tabId) ?? 0) < POPUP_WINDOW_MS;

/** @param {string} sessionId @param {string} method @param {Record<string, unknown>} [params] @returns {Promise<any>} */
export async function forward(sessionId, method, params) {
  const child = children.has(sessionId);
  const tabId = granted(children.get(sessionId) ?? Number(sessionId.slice('tab:'.length)));
  const attachment = attachments.get(tabId);
  if (!attachment) throw new Error('the debugger is not attached to the tab');
  if (method === 'Network.clearBrowserCookies' || method === 'Storage.clearCookies') throw new Error("tabdelta never clears the cookies of a user's browser");
  if (method.startsWith('Input.') || params?.userGesture) lastInput.set(tabId, Date.now());
  if (method === 'Page.enable' && early.get(tabId)) send({ sessionId, method: 'Page.javascriptDialogOpening', params: early.get(tabId) });
  if (method === 'Page.enable') early.delete(tabId);
  await attachment;
  try {
    return await chrome.debugger.sendCommand(child ? { tabId, sessionId } : { tabId }, method, params);
  } catch (error) {
    // The browser refuses every command while the tab holds a frame of another extension.
    if (/not attached|URL of different extension/.test(String(error)) && attachments.get(tabId) === attachment) lose(tabId);
    throw error;
  }
}

/**
 * Sends the events of each press together, once the page has taken the press before it.
 * @param {string} sessionId @param {Record<string, unknown>[][]} presses @param {AbortSignal} signal
 */
export async function pressKeys(sessionId, presses, signal) {
  for (const press of presses) {
    signal.throwIfAborted();
    await Promise.all(press.map((event) => forward(sessionId, 'Input.dispatchKeyEvent', event)));
  }
}

chrome.debugger.onEvent.addListener(({ tabId = -1, sessionId }, method, /** @type {any} */ params) => {
  if (early.has(tabId) && method.startsWith('Page.javascriptDialog')) early.set(tabId, method.endsWith('Opening') ? params : undefined);
  if (!attachments.has(tabId) || early.has(tabId)) return;
  if (method === 'Target.attachedToTarget') children.set(params.sessionId, tabId);
  if (method === 'Target.detachedFromTarget') children.delete(params.sessionId);
  if (method === 'Page.downloadWillBegin') expectDownload(params.guid, params.url);
  send({ sessionId: sessionId ?? `tab:${tabId}`, method, params });
});

chrome.debugger.onDetach.addListener(({ tabId = -1 }, reason) => {
  // Cancelling the browser's debugging bar is the user's way to say stop.
  if (reason === 'canceled_by_user') stopAgents('cancel');
  else lose(tabId);
});

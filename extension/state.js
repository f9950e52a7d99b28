// What the side panel shows, and the panels that are open.

/**
 * @typedef {{tool: string, text: string, bytes: number, pageBytes: number}} Reply
 * @typedef {{id: number, title: string, url: string, shared: boolean}} TabRow
 * @typedef {'unpaired' | 'waiting' | 'refused' | 'connected' | 'stopped'} Connection
 */

const KEPT_REPLIES = 50;

export const state = {
  /** @type {Connection} */ connection: 'waiting',
  port: 0,
  /** Why the daemon diffs in the worker's place, if it does. */ warning: '',
  /** @type {TabRow[]} */ tabs: [],
  /** @type {Reply[]} */ replies: [],
  sentBytes: 0,
  pageBytes: 0,
  wasmBytes: 0,
};

/** @type {Set<chrome.runtime.Port>} */
export const panels = new Set();

/** @param {Partial<typeof state>} changes */
export function show(changes) {
  Object.assign(state, changes);
  for (const panel of panels) panel.postMessage(state);
}

/** @param {Reply} reply */
export function announce(reply) {
  const counts = reply.pageBytes > 0 ? 1 : 0;
  show({
    replies: [reply, ...state.replies].slice(0, KEPT_REPLIES),
    sentBytes: state.sentBytes + counts * reply.bytes,
    pageBytes: state.pageBytes + reply.pageBytes,
  });
}

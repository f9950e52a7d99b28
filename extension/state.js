// What the side panel shows, and the panels that are open.

/**
 * @typedef {{verb: string, object: string}} Action
 * @typedef {{tool: string, actions?: Action[], more?: number, tab?: string, failed?: boolean, text: string, bytes: number, pageBytes: number}} Reply
 * @typedef {{tab: number, message: string, until: number}} Handoff
 * @typedef {{id: number, title: string, url: string, shared: boolean}} TabRow
 * @typedef {'takeOver' | 'unshare' | 'stop' | 'cancel'} Withdrawal how the person took a tab away
 * @typedef {'unpaired' | 'waiting' | 'refused' | 'otherVersion' | 'connected' | 'stopped'} Connection
 */

const KEPT_REPLIES = 50;

export const state = {
  /** @type {Connection} */ connection: 'waiting',
  /** How the person has stopped all agents, if they have. @type {'' | 'stop' | 'cancel'} */ stopped: '',
  /** Whether the daemon started this browser. */ launched: false,
  port: 0,
  /** Why the daemon diffs in the worker's place, if it does. */ warning: '',
  /** @type {TabRow[]} */ tabs: [],
  /** @type {Handoff[]} */ handoffs: [],
  /** @type {Reply[]} */ replies: [],
  sentBytes: 0,
  pageBytes: 0,
  wasmBytes: 0,
};

/** The window of each open panel, once it has said which. @type {Map<chrome.runtime.Port, number | undefined>} */
export const panels = new Map();

/** @param {Partial<typeof state>} changes */
export function show(changes) {
  Object.assign(state, changes);
  for (const panel of panels.keys()) panel.postMessage(state);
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

// The events by which the probe and the isolated world talk.
import { getter, listen, page, unbind } from './builtins.js';

// Both worlds share this event target, and document.open() spares its listeners.
const { performance: channel, CustomEvent, FocusEvent } = page;
const send = unbind(channel.dispatchEvent);
const preventDefault = unbind(FocusEvent?.prototype.preventDefault);
const nodeOf = getter(FocusEvent?.prototype, 'relatedTarget');
let key = '';

/** @param {string} secret */
export function connect(secret) {
  key = secret;
  const late = page.document.documentElement !== null;
  on('late', () => late);
}

/** Handles a word of askProbe. The handler says yes by returning true. @param {string} word @param {(node: any) => unknown} handler */
export function on(word, handler) {
  listen(channel, key + word, (/** @type {Event} */ event) => handler(nodeOf(event)) === true && preventDefault(event));
}

/** Returns whether the isolated world says yes. @param {string} word */
export const ask = (word) => !send(channel, new CustomEvent(key + word, { __proto__: null, cancelable: true }));
/** @param {string} word @param {EventTarget} node */
export const show = (word, node) => send(channel, new FocusEvent(key + word, { __proto__: null, relatedTarget: node }));
/** @param {string} word @param {string} detail */
export const say = (word, detail) => send(channel, new CustomEvent(key + word, { __proto__: null, detail }));

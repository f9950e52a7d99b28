// Keeps the work that the current action, or the document's load, has started.
// A callback belongs to the chain of the code that scheduled it, so a page's own
// clock or polling is never taken for an action's work.
import { getter, now, page, table, unbind, weakTable } from './builtins.js';
import { on, say } from './channel.js';

/** Timers that an action starts are awaited if they end this soon after their chain began. */
export const PATIENCE_MS = 1100;
// Work that is not awaited is remembered, for naming, if it ends this soon.
const FORESIGHT_MS = 10_000;
// Once a reply has named a worker, later ones do for this long, unless it answers.
const WORKER_MEMORY_MS = 30_000;
// A timer that is longer than this brings no rows to a list that is scrolled.
const SLOWEST_TIMER_MS = 6000;
const INPUT_EVENTS = /** @type {Record<string, any>} */ ({
  __proto__: null, click: 1, dblclick: 1, mousedown: 1, mouseup: 1, pointerdown: 1, pointerup: 1, keydown: 1, keyup: 1, input: 1, change: 1, submit: 1, drop: 1,
});

/**
 * @typedef {object} Chain
 * @property {number} action the number of the action, which is 0 for the load
 * @property {number} began
 * @property {boolean} certain whether it began in the handler of an input event
 * @typedef {'timer' | 'script' | 'worker' | 'storage'} Kind
 */

/** The chain of all that is not awaited. @type {Chain} */
export const BACKGROUND = { action: -1, began: -1 / 0, certain: false };

const queueMicrotask = unbind(page.queueMicrotask);
export const currentEvent = getter(page, 'event');
const typeOf = getter(page.FocusEvent?.prototype, 'type');
const eventChains = weakTable();
let awaited = table();
let foreseen = table();
/** Work that was foreseen, in this action or an earlier one. */
const outstanding = table();
/** The timers of this action that are not awaited, whatever event set them. */
let slowTimers = table();
let watching = true;
let action = 0;
/** The chain of the running callback. @type {Chain | undefined} */
let running;

/** Returns the chain to which the running code belongs. @returns {Chain} */
export function currentChain() {
  if (!watching) return BACKGROUND;
  const event = currentEvent(page);
  const chain = running ?? eventChains.get(event);
  if (chain) return chain.action === action ? chain : BACKGROUND;
  return { action, began: now(), certain: event !== undefined && typeOf(event) in INPUT_EVENTS };
}

/** Puts the running code, and the promises that it resolves, into a chain. @param {Chain} chain @param {() => any} [callback] */
export function runIn(chain, callback) {
  running = chain;
  try {
    return callback?.();
  } finally {
    leave(8);
  }
}

/** @param {number} turns */
function leave(turns) {
  if (turns > 0 && watching) queueMicrotask(page, () => leave(turns - 1));
  else running = undefined;
}

/** Puts the listeners of an event into a chain. @param {Event} event @param {Chain} chain */
export const handleIn = (event, chain) => eventChains.set(event, chain);

/** Awaits work until it is finished or a time has come. @param {string} id @param {Kind} kind @param {number} until */
export function awaitWork(id, kind, until) {
  awaited[id] = { kind, until };
}

/** Remembers work that outlasts the wait. @param {string} id @param {Kind} kind @param {Chain} chain @param {number} [delay] */
export function foreseeWork(id, kind, chain, delay = 0) {
  if ((chain.certain || chain.action === 0) && delay <= FORESIGHT_MS) outstanding[id] = foreseen[id] = { kind, until: now() + FORESIGHT_MS };
  if (kind === 'worker') outstanding[id] = { kind, until: now() + WORKER_MEMORY_MS };
}

/** Remembers a timer that may bring a list more rows. @param {string} id @param {number} delay */
export function noteSlowTimer(id, delay) {
  if (delay <= SLOWEST_TIMER_MS) slowTimers[id] = { kind: 'timer', until: now() + FORESIGHT_MS };
}

/** @param {string} id */
export function finishWork(id) {
  delete slowTimers[id];
  delete awaited[id];
  delete foreseen[id];
  delete outstanding[id];
}

/** Tells the kind of some work that is under way, and returns whether there is any. @param {Record<string, any>} work */
function tellKind(work) {
  const time = now();
  for (const id in work) {
    if (work[id].until <= time) continue;
    say('work', work[id].kind);
    return true;
  }
  return false;
}

/** Forgets the outstanding work whose time is up. */
function prune() {
  const time = now();
  for (const id in outstanding) if (outstanding[id].until <= time) delete outstanding[id];
}

/** @param {boolean} watch */
function reset(watch) {
  awaited = table();
  foreseen = table();
  slowTimers = table();
  prune();
  watching = watch;
  action++;
}

export function followActions() {
  on('begin', () => reset(true));
  on('end', () => reset(false));
  on('busy', () => tellKind(awaited));
  on('foreseen', () => tellKind(foreseen));
  on('slowTimer', () => tellKind(slowTimers));
  on('outstanding', () => {
    prune();
    for (const id in outstanding) say('work', outstanding[id].kind);
  });
}

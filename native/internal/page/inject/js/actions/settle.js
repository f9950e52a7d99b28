// Waits for what an action started in this document, and for nothing else.
import { isBooting } from './boot.js';
import { isLarge } from '../changes/changes.js';
import { askProbe, facts, hearProbe, lifetime } from '../dom/facts.js';
import { activity, observe } from '../changes/watch.js';

// Changes with no known cause (a promise of the browser's, another window)
// keep the wait going for this long at most.
const UNEXPLAINED_MS = 150;
// A window that posted itself a message this shortly before an action has a loop of its own.
const OWN_LOOP_MS = 100;
const LONGEST_ANIMATION_MS = 1100;
// A page hears of an animation's end only in the next frame, which on a busy machine may come this late.
const LATE_FRAME_MS = 300;
// An animation of these alone changes nothing that a reply or a click depends on.
const COSMETIC = /color|shadow|^(background|border|outline|fill|stroke|filter|textDecoration|offset$|computedOffset|easing|composite)/i;

/** Animations that ran before the action. @type {WeakSet<Animation>} */
let earlier = new WeakSet();
/** Until the first action, what is awaited is the document's load. */
let begun = false;
/** The messages that the window posts to itself. The probe cannot wrap those without changing their source. */
const ownMessages = { count: 0, latest: -Infinity, awaited: true };

/**
 * @typedef {object} Report What a wait found, as page.report has it.
 * @property {string} work the kind of work that the wait gave up on
 * @property {string} foreseen the kind of work that was started and is not awaited
 * @property {boolean} booting
 * @property {boolean} large whether its captures gain from the browser's counts
 * @property {string[]} read addresses whose responses the page reads
 * @property {string[]} incidental addresses of the page's own polling
 * @property {string[]} beacons
 */

/** @param {MessageEvent} event */
function countMessage(event) {
  if (event.source !== window) return;
  ownMessages.count++;
  ownMessages.latest = performance.now();
}

/** @param {'busy' | 'foreseen'} word */
const workOf = (word) => hearProbe(word, 'work')[0][0] ?? '';

/** Whether work of a kind, which an earlier wait left, is still under way. @param {string} kind */
export const isOutstanding = (kind) => hearProbe('outstanding', 'work')[0].includes(kind);

/** @param {string} work @returns {Report} */
function report(work) {
  const [read, ...given] = hearProbe('requests', 'read', 'incidental', 'beacon');
  const [incidental, beacons] = given.map((urls) => urls.map((url) => URL.parse(url, document.baseURI)?.href.split('#')[0] ?? ''));
  return { work, foreseen: begun ? workOf('foreseen') : '', booting: !begun && isBooting(), large: isLarge(), read, incidental, beacons };
}

/** Returns the kind of work that the action or the load has under way, if any. */
function pendingWork() {
  const work = workOf('busy') || (!begun && isBooting() ? workOf('foreseen') : '');
  if (work) return work;
  if (!begun && document.readyState !== 'complete') return 'load';
  return isMoving() ? 'animation' : '';
}

/** Whether an animation that the action or the load has started is running. */
const isMoving = () => movements().some((animation) => !earlier.has(animation));

/** Resolves after the next frame, or after some milliseconds where frames are throttled. @returns {Promise<void>} */
export function nextFrame(limit = 60) {
  // Where a sandbox forbids scripts, ours run, but their timers never fire.
  if (matchMedia('(scripting: none)').matches) return Promise.resolve();
  return new Promise((resolve) => {
    const fallback = setTimeout(resolve, limit);
    requestAnimationFrame(() => {
      clearTimeout(fallback);
      setTimeout(resolve);
    });
  });
}

/** The short animations that move, size or reveal something now, or whose end the page listens for. */
export function movements() {
  return facts.roots.flatMap((root) => root.getAnimations()).filter(({ effect, playState }) => {
    if (playState !== 'running' || !(effect instanceof KeyframeEffect)) return false;
    if (!(Number(effect.getComputedTiming().endTime) <= LONGEST_ANIMATION_MS)) return false;
    const matters = effect.getKeyframes().some((frame) => Object.keys(frame).some((property) => !COSMETIC.test(property)));
    return matters || (effect.target !== null && askProbe('follows', effect.target));
  });
}

export function begin() {
  earlier = new WeakSet(movements());
  begun = activity.acting = true;
  ownMessages.awaited = performance.now() - ownMessages.latest > OWN_LOOP_MS;
  observe();
  askProbe('begin');
}

export function end() {
  activity.acting = false;
  askProbe('end');
}

/**
 * Resolves once a frame passes in which nothing is pending and nothing changed.
 * @param {number} limit in milliseconds
 */
export async function settle(limit) {
  observe();
  if (matchMedia('(scripting: none)').matches) return report('');
  addEventListener('message', countMessage, { signal: lifetime.signal });
  const start = performance.now();
  let explained = start;
  for (;;) {
    const seen = activity.count;
    const posted = ownMessages.count;
    const wasMoving = isMoving();
    await (wasMoving ? nextFrame(LATE_FRAME_MS) : nextFrame());
    const now = performance.now();
    const work = pendingWork() || (ownMessages.awaited && ownMessages.count !== posted ? 'script' : '');
    if (work || wasMoving) explained = now;
    else if (activity.count === seen || now - explained > UNEXPLAINED_MS) return report('');
    if (now - start > limit) return report(work);
  }
}

/** settle for a document that the action did not aim at. Not even a frame is spent if nothing is pending. @param {number} limit */
export async function settleIfBusy(limit) {
  observe();
  return askProbe('busy') ? settle(limit) : report('');
}

/** Where a sandbox forbids scripts, timers never fire. */
export const pause = () => new Promise((resolve) => (matchMedia('(scripting: none)').matches ? resolve(0) : setTimeout(resolve, 10)));

/** Waits while the page is at work on an input. @param {number} maxPauses */
export async function pauseWhileBusy(maxPauses) {
  for (let pauses = 0; pauses < maxPauses && askProbe('busy'); pauses++) await pause();
}

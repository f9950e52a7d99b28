// Waits for what an action started in this document, and for nothing else.
import { askProbe, facts } from './facts.js';
import { activity, observe } from './watch.js';

// Changes with no known cause (a worker, a database, a framework's scheduler)
// keep the wait going for this long at most.
const UNEXPLAINED_MS = 150;
const LONGEST_ANIMATION_MS = 1100;
// An animation of these alone changes nothing that a reply or a click depends on.
const COSMETIC = /color|shadow|^(background|border|outline|fill|stroke|filter|textDecoration|offset$|computedOffset|easing|composite)/i;

/** Animations that ran before the action. @type {WeakSet<Animation>} */
let earlier = new WeakSet();
/** Until the first action, what is awaited is the document's load. */
let begun = false;

/** Resolves after the next frame, or a little later where frames are throttled. @returns {Promise<void>} */
export function nextFrame() {
  // Where a sandbox forbids scripts, ours run, but their timers never fire.
  if (matchMedia('(scripting: none)').matches) return Promise.resolve();
  return new Promise((resolve) => {
    const fallback = setTimeout(resolve, 60);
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
  if (matchMedia('(scripting: none)').matches) return;
  const start = performance.now();
  let explained = start;
  for (;;) {
    const seen = activity.count;
    await nextFrame();
    const now = performance.now();
    if ((!begun && document.readyState !== 'complete') || askProbe('busy') || movements().some((animation) => !earlier.has(animation))) explained = now;
    else if (activity.count === seen || now - explained > UNEXPLAINED_MS) return;
    if (now - start > limit) return;
  }
}

/** settle for a document that the action did not aim at. Not even a frame is spent if nothing is pending. @param {number} limit */
export async function settleIfBusy(limit) {
  observe();
  if (askProbe('busy')) await settle(limit);
}

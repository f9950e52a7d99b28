// Lets a press through only if it reaches the watched element while that is
// unchanged, and tells the daemon what became of it.
import { noteAppearance } from './appearance.js';
import { MAX_TINY } from '../describe/concealment.js';
import { elementOf } from '../capture/mirror.js';
import { facts, lineage } from '../dom/facts.js';
import { confirmUnchanged, watched } from './guard.js';
import { covers, elementAt, innermostAt } from './locate.js';
import { hits } from './stand-ins.js';

/** @typedef {'reached' | 'pressMissed' | 'releaseMissed' | 'unseen'} Verdict */

const PRESSES = ['pointerdown', 'mousedown'];
const EVENTS = [...PRESSES, 'pointerup', 'mouseup', 'click', 'auxclick', 'dblclick', 'contextmenu'];
// Should the daemon end in the middle of a press, a person's clicks get through again after this long.
const LONGEST_GUARD_MS = 15_000;

/** Ends the guard that is up. @type {(() => void) | undefined} */
let lower;
/** Sees each trusted event of a press. @type {((event: MouseEvent) => void) | undefined} */
let judge;

/** The listeners stand from the start, ahead of those that the page adds later. @param {AbortSignal} signal */
export function listenForPresses(signal) {
  for (const type of EVENTS) addEventListener(type, (event) => event.isTrusted && judge?.(/** @type {MouseEvent} */ (event)), { capture: true, signal });
}

/** @param {(event: MouseEvent) => void} onEvent @param {() => void} onEnd */
function raise(onEvent, onEnd) {
  endPress();
  const timer = setTimeout(endPress, LONGEST_GUARD_MS);
  judge = onEvent;
  lower = () => {
    clearTimeout(timer);
    onEnd();
  };
}

export function endPress() {
  lower?.();
  judge = lower = undefined;
}

/** @param {Event} event */
function stop(event) {
  event.stopImmediatePropagation();
  event.preventDefault();
}

/** Guards one press on the watched element. */
class Press {
  /** @type {Verdict | undefined} */
  verdict;
  /** The latest event of the press that was let through. @type {MouseEvent | undefined} */
  pressed;
  /** Whether the page changed in answer to that. */
  answered = false;
  watch = watched();
  // Its callback runs after each of the page's listeners, while their event is still being dispatched.
  observer = new MutationObserver(() => {
    if (!this.pressed?.eventPhase) return;
    this.answered = true;
    this.watch.remember();
  });

  /** @param {(verdict: Verdict) => void} report */
  constructor(report) {
    this.report = report;
  }

  /** @param {MouseEvent} event */
  judge(event) {
    if (!this.verdict && PRESSES.includes(event.type)) this.onPress(event);
    else if (!this.verdict) this.onRelease(event);
    if (this.verdict && this.verdict !== 'reached') stop(event);
  }

  /** @param {MouseEvent} event */
  onPress(event) {
    const { watch } = this;
    if (!this.pressed && !(this.reaches(event) && watch.isUnchanged())) return this.decide('pressMissed');
    if (!this.pressed) for (const root of facts.roots) this.observer.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
    this.pressed = event;
    if (!watch.earlierPress) return;
    // The page has had this press already, and gets only its release.
    event.stopImmediatePropagation();
    if (event.type === 'mousedown' && watch.earlierPress.defaultPrevented) event.preventDefault();
  }

  /** @param {MouseEvent} event */
  onRelease(event) {
    const { watch, pressed } = this;
    if (!pressed) return this.decide(this.reaches(event) ? 'reached' : 'pressMissed'); // The page's own listener hid the press.
    const { clientX: x, clientY: y } = event;
    const onIt = this.reaches(event) || hits(watch.el, lineage(elementAt(x, y)));
    // A press may open a menu over its element, or take the element away.
    const gaveWay = this.answered && (!watch.el.checkVisibility() || covers(watch.el, x, y));
    if (event.type === 'contextmenu' || (onIt ? watch.isUnchanged() : gaveWay)) return this.decide('reached');
    watch.earlierPress ??= pressed;
    this.decide('releaseMissed');
  }

  /** @param {MouseEvent} event */
  reaches(event) {
    const [target] = event.composedPath();
    return target instanceof Element && hits(this.watch.el, lineage(innermostAt(target, event.clientX, event.clientY)));
  }

  /** @param {Verdict} verdict */
  decide(verdict) {
    this.verdict = verdict;
    this.observer.disconnect();
    this.report(verdict);
  }

  /** A drag or a native menu gives no release. */
  end() {
    if (!this.verdict) this.decide(this.pressed ? 'reached' : 'unseen');
  }
}

/** @type {Press} */
let latest;
/** Answers the latest call of pressVerdict. @type {(verdict: Verdict) => void} */
let answer;
/** @type {Promise<boolean>} */
let swallowed;

/** Resolves with the verdict on the press that is guarded next. @returns {Promise<Verdict>} */
export const pressVerdict = () => new Promise((resolve) => (answer = resolve));

/** Guards the next press, which is meant for the watched element. */
export function guardPress() {
  if (!watched().earlierPress) noteAppearance(watched().el);
  const press = (latest = new Press(answer));
  // Where a sandbox forbids scripts, no listener runs, and nothing can move the element either.
  if (matchMedia('(scripting: none)').matches) press.decide('reached');
  raise((event) => press.judge(event), () => press.end());
}

/** Stops the next press, which is meant for another document. */
export function swallowPress() {
  swallowed = new Promise((resolve) => raise((event) => (stop(event), resolve(true)), () => resolve(false)));
}

/** Stops the click that the next release would make, and lets the release itself through. */
export function swallowClick() {
  raise((event) => event.type === 'click' && stop(event), () => {});
}

/** Whether an element is too small to be meant for a pointer. @param {number} id */
export function isTiny(id) {
  const { width, height } = elementOf(id).getBoundingClientRect();
  return Math.max(width, height) <= MAX_TINY;
}

/** Presses the watched element as a screen reader does, with no pointer. */
export function activate() {
  confirmUnchanged();
  const el = /** @type {HTMLElement} */ (watched().el);
  noteAppearance(el);
  el.focus({ preventScroll: true });
  el.dispatchEvent(new PointerEvent('click', { bubbles: true, cancelable: true, composed: true }));
}

/** Whether the button is down on the watched element. */
export const pressHolds = () => (latest.verdict ? latest.verdict === 'reached' : Boolean(latest.pressed));
export const pressSwallowed = () => swallowed;

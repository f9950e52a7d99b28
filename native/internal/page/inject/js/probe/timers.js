// Follows the callbacks that a page schedules: timers, frames, idle time and tasks.
import { afterCall, apply, now, ownerOf, page, table, whenSettled, wrap } from './builtins.js';
import { on } from './channel.js';
import { awaitWork, BACKGROUND, currentChain, finishWork, foreseeWork, noteSlowTimer, PATIENCE_MS, runIn } from './work.js';

// A busy page may run a callback this much later than it was due.
const LATENESS_MS = 500;
// An interval up to this long may poll for a result, so it is awaited past its first tick.
const POLLING_MS = 500;
// Of a load's intervals, only those up to this long are awaited. The others are clocks.
const LOAD_POLLING_MS = 100;
let tasks = 0;
/** The short timers that are still to fire. One that sets itself anew polls as an interval does. */
const polling = table();

/** Reads a delay without running any of the page's code. @param {unknown} delay */
const milliseconds = (delay) => (typeof delay === 'number' || typeof delay === 'string' ? +delay || 0 : 0);

/**
 * Schedules args[0] through call, as a part of the current chain.
 * @param {() => any} call
 * @param {any[]} args
 * @param {(result: any) => string} idOf
 * @param {{delay: number, repeats: boolean, slice: boolean}} how A slice is a part of a long job, which is awaited to its end.
 */
function schedule(call, args, idOf, { delay, repeats, slice }) {
  const callback = args[0];
  if (typeof callback !== 'function') return call();
  const chain = currentChain();
  const due = now() + delay;
  const patience = chain.began + PATIENCE_MS;
  const sliced = slice && chain.certain;
  const awaited = sliced || (due <= patience && !(repeats && chain.action === 0 && delay > LOAD_POLLING_MS));
  const polls = repeats && delay <= POLLING_MS;
  let id = '';
  /** @this {unknown} @param {unknown[]} given */
  args[0] = function (...given) {
    if (!polls) finishWork(id);
    if (!repeats) delete polling[id];
    const belongs = repeats ? awaited && now() <= patience + LATENESS_MS : awaited || (chain.action === 0 && delay > POLLING_MS);
    return runIn(belongs ? chain : BACKGROUND, () => apply(callback, this, given));
  };
  const result = call();
  id = idOf(result);
  if ((repeats || delay > 0) && delay <= POLLING_MS) polling[id] = true;
  if (awaited) awaitWork(id, sliced ? 'script' : 'timer', polls ? patience : (sliced ? due : patience) + LATENESS_MS);
  if (delay > 0 && (polls || !awaited) && (chain.certain || !repeats)) foreseeWork(id, 'timer', chain, delay);
  if (delay > 0 && !awaited && !repeats && chain.action > 0) noteSlowTimer(id, delay);
  return result;
}

/** @param {string} start @param {string} stop @param {string} prefix which is the same for functions that share their ids */
function followPair(start, stop, prefix) {
  const repeats = start === 'setInterval';
  wrap(page, start, (call, args) => {
    const delay = prefix === 'timer' && args.length > 1 ? milliseconds(args[1]) : 0;
    return schedule(call, args, (id) => prefix + id, { delay, repeats, slice: prefix !== 'frame' && !repeats && delay === 0 });
  });
  afterCall(page, stop, (_, args) => {
    const id = prefix + milliseconds(args[0]);
    delete polling[id];
    finishWork(id);
  });
}

export function followTimers() {
  on('polls', () => {
    for (const _ in polling) return true;
    return false;
  });
  followPair('setTimeout', 'clearTimeout', 'timer');
  followPair('setInterval', 'clearInterval', 'timer');
  followPair('requestAnimationFrame', 'cancelAnimationFrame', 'frame');
  followPair('requestIdleCallback', 'cancelIdleCallback', 'idle');
  const scheduler = page.Scheduler && ownerOf(page.Scheduler.prototype, 'postTask');
  wrap(scheduler, 'postTask', (call, args) => {
    const delay = milliseconds(args[1]?.delay);
    return schedule(call, args, () => `task${tasks++}`, { delay, repeats: false, slice: delay === 0 });
  });
  afterCall(scheduler, 'yield', (_self, _args, resumed) => {
    const chain = currentChain();
    const id = `task${tasks++}`;
    if (chain !== BACKGROUND) awaitWork(id, 'script', now() + LATENESS_MS);
    const resume = () => runIn(chain, () => finishWork(id));
    whenSettled(resumed, resume, resume);
  });
}

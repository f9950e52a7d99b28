// Commands that can take long, and that the daemon cancels when it stops waiting for them.

/** The jobs that are under way, by the daemon's ids. @type {Map<number, AbortController>} */
const running = new Map();

/** @template T @param {number} id @param {(signal: AbortSignal) => Promise<T>} work */
export function runJob(id, work) {
  const controller = new AbortController();
  running.set(id, controller);
  // The next daemon counts its ids from the start again, so this one may be another job's by then.
  return work(controller.signal).finally(() => running.get(id) === controller && running.delete(id));
}

/** @param {number} id */
export const cancelJob = (id) => running.get(id)?.abort();

export const cancelAllJobs = () => running.forEach((controller) => controller.abort());

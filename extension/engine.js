// One engine call: run the captures, and hand them to the core. Only the
// response leaves the browser.
import { forward } from './debugger.js';
import { state } from './state.js';
import { loadCore } from './wasm/loader.js';

/** @typedef {{request: object, frameLimit: number, captures: {sessionId: string, params: Record<string, unknown>}[]}} EngineCall */

// The worker has one thread. After this long the core pauses, so that other tabs' traffic and a cancellation get through.
const RUN_MS = 100;

const load = () => loadCore().catch((error) => /** @type {Error} */ (error));
let loading = load();
/** The core works on one call at a time, in the order in which their captures arrive. @type {Promise<unknown>} */
let queue = Promise.resolve();

/** What the daemon needs to decide whether the worker can diff. */
export async function describeCore() {
  const core = await loading;
  return core instanceof Error ? { wasmError: core.message } : { abi: core.abi };
}

/** Drops every baseline, which were another daemon's. */
export function resetCore() {
  loading = load();
}

/** @param {EngineCall} call @param {AbortSignal} signal */
export async function runEngine({ request, frameLimit, captures }, signal) {
  /** @type {number[]} */
  const lost = [];
  const running = captures.map(({ sessionId, params }, i) => forward(sessionId, 'Runtime.callFunctionOn', params).catch(() => void lost.push(i)));
  const main = await running[0];
  if (main?.exceptionDetails) return { thrown: main.exceptionDetails.exception?.description ?? main.exceptionDetails.text };
  if (lost.includes(0)) return { lost };
  // A frame that hangs is left out, so that it cannot hold up its page.
  const timeout = running.length > 1 ? new Promise((resolve) => setTimeout(resolve, frameLimit)) : undefined;
  const results = await Promise.all(running.map((capture) => Promise.race([capture, timeout ?? capture])));
  const texts = results.map((result) => result?.result?.value).filter((text) => typeof text === 'string');
  const answering = queue.then(() => answer([JSON.stringify(request), ...texts].join('\0'), signal));
  queue = answering.catch(() => {}); // The daemon gets the error.
  const response = await answering;
  return response ? { response, lost, late: [...results.keys()].filter((i) => !results[i]) } : { unavailable: true };
}

/** Returns the core's response, or nothing if the daemon has to answer in its place. @param {string} input @param {AbortSignal} signal */
async function answer(input, signal) {
  const core = await loading;
  signal.throwIfAborted();
  if (core instanceof Error) return undefined;
  try {
    core.start(input);
    let output;
    while (!(output = core.run(RUN_MS))) {
      await new Promise((resolve) => setTimeout(resolve));
      if (signal.aborted) core.cancel();
    }
    state.wasmBytes = core.memoryBytes();
    return JSON.parse(output);
  } catch (error) {
    // A trap leaves the core's memory in doubt. The daemon answers this call, and a new core the next.
    console.error(error);
    resetCore();
    return undefined;
  }
}

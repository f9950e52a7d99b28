// Runs the Go core as a WASI reactor. docs/wasm.md gives its ABI.

/**
 * @typedef {object} Core
 * @property {number} abi
 * @property {(input: string) => void} start
 * @property {(milliseconds: number) => string} run gives the output, or '' if there is more to do
 * @property {() => void} cancel
 * @property {() => number} memoryBytes
 */

const EBADF = 8;
const ENOSYS = 52;

/** @returns {Promise<Core>} */
export async function loadCore() {
  /** @type {any} */
  let exports = undefined;
  const view = () => new DataView(exports.memory.buffer);
  const bytes = (/** @type {number} */ at, /** @type {number} */ size) => new Uint8Array(exports.memory.buffer, at >>> 0, size >>> 0);
  const none = (/** @type {number[]} */ ...counts) => (counts.forEach((at) => view().setUint32(at, 0, true)), 0);
  const decoder = new TextDecoder('utf-8', { ignoreBOM: true });
  /** @type {Record<string, (...args: any[]) => number>} */
  const wasi = {
    args_sizes_get: none,
    args_get: () => 0,
    environ_sizes_get: none,
    environ_get: () => 0,
    // Go lists the open folders as it starts, and takes only this error for the end of the list.
    fd_prestat_get: () => EBADF,
    sched_yield: () => 0,
    poll_oneoff: (_in, _out, _count, ready) => none(ready),
    clock_time_get: (_clock, _precision, at) => (view().setBigUint64(at, BigInt(Math.round((performance.now() + 1) * 1e6)), true), 0),
    random_get: (at, size) => (crypto.getRandomValues(bytes(at, size)), 0),
    fd_write(_fd, list, count, written) {
      let total = 0;
      for (let at = list; at < list + count * 8; at += 8) {
        const part = bytes(view().getUint32(at, true), view().getUint32(at + 4, true));
        console.warn(decoder.decode(part));
        total += part.length;
      }
      view().setUint32(written, total, true);
      return 0;
    },
    proc_exit(code) {
      throw new Error(`the core exited with ${code}`);
    },
  };
  const imports = { wasi_snapshot_preview1: new Proxy(wasi, { get: (known, name) => known[String(name)] ?? (() => ENOSYS) }) };
  const response = await fetch(new URL('core.wasm', import.meta.url));
  ({ exports } = (await WebAssembly.instantiate(await response.arrayBuffer(), imports)).instance);
  exports._initialize();
  return {
    abi: exports.abi(),
    start(input) {
      const encoded = new TextEncoder().encode(input);
      const at = exports.reserve(encoded.length); // it may grow the memory, so the view comes after
      bytes(at, encoded.length).set(encoded);
    },
    run(milliseconds) {
      const size = exports.run(milliseconds);
      return decoder.decode(bytes(exports.result(), size));
    },
    cancel: exports.cancel,
    memoryBytes: () => exports.memory.buffer.byteLength,
  };
}

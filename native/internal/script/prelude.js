/**
 * Gives scripts their globals, and returns the functions with which the host drives one.
 * @param {(request: string) => string} callTool
 * @param {(line: string) => void} print
 */
export function prelude(callTool, print) {
  const globals = /** @type {any} */ (globalThis);
  const { parse, stringify } = JSON;
  const OVER = -1;

  /** @type {Map<number, {due: number, every?: number, run: () => void}>} */
  const timers = new Map();
  let lastTimer = 0;
  /** The running script's outcome. One that was stopped cannot touch its successor's. */
  let outcome = { done: false, error: '' };

  /** @param {any} value */
  function show(value) {
    if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
    try {
      return stringify(value, (_, v) => (v instanceof Map || v instanceof Set ? [...v] : typeof v === 'bigint' ? String(v) : v));
    } catch {
      return String(value);
    }
  }

  /** @param {string} tool @param {Record<string, any>} given @param {object} [limits] */
  function call(tool, given, limits) {
    const { showDiffSinceLastCall, ...rest } = given;
    const args = Object.fromEntries(Object.entries(rest).map(([key, value]) => [key.replace(/[A-Z]/g, (c) => `_${c.toLowerCase()}`), value]));
    if (showDiffSinceLastCall === false) args.full_snapshot = true;
    const answer = parse(callTool(stringify({ Tool: tool, Args: args, ...limits })));
    if (answer.Failed) throw new Error(`${tool}: ${answer.Text.replace(/^error: /, '')}`);
    return answer;
  }

  /** Takes arguments by place, and any others in an object at the end. @param {string[]} names @param {any[]} values */
  function named(names, values) {
    while (values.length && values.at(-1) === undefined) values.pop();
    const last = values.at(-1);
    const options = typeof last === 'object' && last !== null && !Array.isArray(last) ? values.pop() : {};
    if (values.length > names.length) throw new TypeError(`expected (${[...names, 'options'].join(', ')})`);
    return { ...Object.fromEntries(values.map((value, i) => [names[i], value])), ...options };
  }

  /** @param {Record<string, string[]>} tools */
  function defineHelpers(tools) {
    for (const [tool, names] of Object.entries(tools)) {
      const helper = async (/** @type {any[]} */ ...values) => call(tool, named(names, values)).Text;
      globals[tool] = globals[tool.replace(/_(.)/g, (_, c) => c.toUpperCase())] = helper;
    }
    globals.pageMarkdown = async (/** @type {object} */ options) => call('read', { ...options, format: 'markdown' }).Text;
    globals.cleanHTML = async (/** @type {any[]} */ ...values) => {
      const { maxAttrLen = 200, maxContentLen = 500, ...options } = named(['selector'], values);
      return call('read', { ...options, format: 'html' }, { MaxAttr: maxAttrLen, MaxText: maxContentLen }).Text;
    };
    globals.evaluate = async (/** @type {any[]} */ ...values) => {
      const [code, ...args] = values;
      const { Value } = call('evaluate', typeof code === 'function' ? { code: `(${code})(...${stringify(args)})` } : named(['code'], values));
      return Value ? parse(Value) : undefined;
    };
  }

  /** @param {boolean} repeats */
  const schedule = (repeats) => (/** @type {Function} */ callback, delay = 0, /** @type {unknown[]} */ ...args) => {
    const ms = Math.max(Number(delay) || 0, repeats ? 1 : 0);
    timers.set(++lastTimer, { due: Date.now() + ms, every: repeats ? ms : undefined, run: () => callback(...args) });
    return lastTimer;
  };
  const log = (/** @type {unknown[]} */ ...values) => print(values.map(show).join(' '));
  Object.assign(globals, {
    state: {},
    console: { log, info: log, warn: log, error: log, debug: log },
    setTimeout: schedule(false),
    setInterval: schedule(true),
    clearTimeout: (/** @type {number} */ id) => void timers.delete(id),
    clearInterval: (/** @type {number} */ id) => void timers.delete(id),
  });

  /** @param {typeof outcome} own @param {any} error */
  const fail = (own, error) => Object.assign(own, { done: true, error: error instanceof Error && error.stack ? error.stack : `the script threw ${show(error)}` });

  return {
    /** @param {string} state the JSON of an earlier process's */
    restore(state) {
      globals.state = parse(state);
    },

    /** @param {string} helpers @param {() => Promise<unknown>} body */
    start(helpers, body) {
      defineHelpers(parse(helpers));
      outcome = { done: false, error: '' };
      const own = outcome;
      body().then((value) => {
        if (value !== undefined && own === outcome) print(show(value));
        own.done = true;
      }, (error) => fail(own, error));
    },

    /** Runs one timer if it is due. Returns the milliseconds until the next step, or OVER. */
    step() {
      if (outcome.done) return OVER;
      const [id, timer] = [...timers].reduce((first, entry) => (first && first[1].due <= entry[1].due ? first : entry), /** @type {any} */ (undefined)) ?? [];
      if (!timer) {
        outcome.error = 'the script waits for a promise that nothing can settle';
        return OVER;
      }
      const left = timer.due - Date.now();
      if (left > 0) return Math.min(left, 1000);
      if (timer.every) timer.due = Date.now() + timer.every;
      else timers.delete(id);
      try {
        timer.run();
      } catch (error) {
        fail(outcome, error);
      }
      return 0;
    },

    end() {
      timers.clear();
      let kept = '';
      try {
        kept = stringify(globals.state);
      } catch {
        // It lasts in this process all the same.
      }
      return stringify({ Error: outcome.error, State: kept });
    },
  };
}

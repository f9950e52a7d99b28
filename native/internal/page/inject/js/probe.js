// The only script in the page's own world. It sees what an isolated world
// cannot: timers, listeners, closed shadow roots and element internals. It adds
// no global, and answers only events whose names start with a secret key.
import { answerForEditors } from './editor-models.js';

/** @param {string} key @param {string[]} pointerEvents @param {number} maxListenerKinds see inject.go */
export function probe(key, pointerEvents, maxListenerKinds) {
  // Work that an action starts is awaited if it ends this soon after it began.
  const PATIENCE_MS = 1100;
  const late = Boolean(document.documentElement);
  const { CustomEvent, FocusEvent, queueMicrotask } = globalThis;
  // Both worlds share this event target, and document.open() spares its listeners.
  const channel = performance;
  const now = channel.now.bind(channel);
  const send = channel.dispatchEvent.bind(channel);

  /** @type {Map<string, number>} awaited callbacks, and when to give up on each */
  const pending = new Map();
  /** When the running callback's chain began: -Infinity if before the action, undefined outside callbacks. @type {number | undefined} */
  let chain;
  let watching = true;
  let action = 0;

  /**
   * @param {any} owner
   * @param {string} name
   * @param {(call: (...args: any[]) => any, args: any[], self: any) => any} around
   */
  function wrap(owner, name, around) {
    if (!owner[name]) return;
    owner[name] = new Proxy(owner[name], { apply: (real, self, args) => around((...a) => Reflect.apply(real, self, a), args, self) });
  }

  /** Ends a chain once the promises that its callback resolved have run. @param {number} turns */
  function leave(turns) {
    if (turns > 0 && watching) queueMicrotask(() => leave(turns - 1));
    else chain = undefined;
  }

  for (const [start, stop, kind] of [['setTimeout', 'clearTimeout', 't'], ['setInterval', 'clearInterval', 't'], ['requestAnimationFrame', 'cancelAnimationFrame', 'f']]) {
    const repeats = start === 'setInterval';
    wrap(globalThis, start, (call, args) => {
      const [callback, ...rest] = args;
      if (typeof callback !== 'function') return call(...args);
      const delay = Number(rest[0]) || 0;
      const began = watching ? (chain ?? now()) : -Infinity;
      const awaited = now() + delay <= began + PATIENCE_MS && (!repeats || delay <= (action ? 500 : 100));
      const during = action;
      const id = call(/** @this {unknown} @param {unknown[]} a */ function (...a) {
        if (awaited && !repeats) pending.delete(kind + id);
        chain = awaited && during === action ? began : -Infinity;
        try {
          return Reflect.apply(callback, this, a);
        } finally {
          leave(8);
        }
      }, ...rest);
      if (awaited) pending.set(kind + id, began + PATIENCE_MS + (repeats ? 0 : 500));
      return id;
    });
    wrap(globalThis, stop, (call, args) => {
      pending.delete(kind + args[0]);
      return call(...args);
    });
  }

  /**
   * Awaits work that ends with an event of its own, for half as long: it may never send one.
   * @param {EventTarget} source
   * @param {string[]} endings
   */
  function expect(source, ...endings) {
    if (!watching || chain === -Infinity) return;
    const id = `e${Math.random()}`;
    pending.set(id, now() + PATIENCE_MS / 2);
    for (const ending of endings) source.addEventListener(ending, () => pending.delete(id), { once: true });
  }
  wrap(Worker.prototype, 'postMessage', (call, args, self) => (expect(self, 'message', 'error'), call(...args)));
  for (const [owner, name] of /** @type {const} */ ([[IDBFactory, 'open'], [IDBDatabase, 'transaction']])) {
    wrap(owner.prototype, name, (call, args) => {
      const request = call(...args);
      expect(request, 'success', 'complete', 'error', 'abort');
      return request;
    });
  }

  /** @type {WeakMap<Element, ShadowRoot>} */
  const roots = new WeakMap();
  /** @type {WeakMap<Element, any>} */
  const internals = new WeakMap();
  for (const [owner, name, found] of /** @type {const} */ ([[Element, 'attachShadow', roots], [HTMLElement, 'attachInternals', internals]])) {
    wrap(owner.prototype, name, (call, args, self) => {
      const result = call(...args);
      found.set(self, result);
      return result;
    });
  }

  /** Each element's listeners by type. DevTools' own way to list them is closed to extensions. @type {WeakMap<object, Map<string, Set<unknown>>>} */
  const listeners = new WeakMap();
  for (const [name, change] of /** @type {const} */ ([['addEventListener', 'add'], ['removeEventListener', 'delete']])) {
    wrap(EventTarget.prototype, name, (call, args, self) => {
      if (self instanceof Element && args[1]) {
        const types = listeners.get(self) ?? new Map();
        listeners.set(self, types.set(args[0], types.get(args[0]) ?? new Set()));
        types.get(args[0])[change](args[1]);
      }
      return call(...args);
    });
  }

  /** @param {any} el */
  function listens(el) {
    const types = listeners.get(el);
    if (types && types.size > maxListenerKinds) return false;
    if (types && pointerEvents.some((type) => types.get(type)?.size)) return true;
    return el.onclick || el.onmousedown || el.onpointerdown || el.ondblclick || el.oncontextmenu || el.onmouseenter || el.onmouseover || el.ondrop;
  }

  /** @param {string} name @param {EventTarget} node */
  const show = (name, node) => send(new FocusEvent(key + name, { relatedTarget: node }));
  /** @param {string} name @param {string} detail */
  const say = (name, detail) => send(new CustomEvent(key + name, { detail }));
  /** @param {string} name @param {(event: any) => void} handler */
  const on = (name, handler) => channel.addEventListener(key + name, handler);

  on('begin', () => {
    pending.clear();
    watching = true;
    action++;
  });
  on('end', () => {
    pending.clear();
    watching = false;
  });
  answerForEditors(key);
  on('late', (event) => late && event.preventDefault());
  on('busy', (event) => {
    if ([...pending.values()].some((until) => until > now())) event.preventDefault();
  });
  on('follows', (event) => {
    const el = event.relatedTarget;
    if (['transitionend', 'animationend'].some((type) => el[`on${type}`] || listeners.get(el)?.get(type)?.size)) event.preventDefault();
  });
  on('scan', ({ relatedTarget: within }) => {
    const all = (within instanceof Document ? Document : DocumentFragment).prototype.querySelectorAll.call(within, ':not(a[href],button,input,select,textarea,option)');
    for (let i = 0; i < all.length; i++) {
      const el = /** @type {Element} */ (all[i]);
      const root = roots.get(el);
      if (root?.mode === 'closed') show('root', root);
      if (listens(el)) show('listens', el);
      const own = internals.get(el);
      if (!own) continue;
      /** @type {Record<string, string>} */
      const aria = {};
      for (const name in own) if (/^(role|aria)/.test(name) && typeof own[name] === 'string') aria[name.toLowerCase()] = own[name];
      show('element', el);
      say('internals', JSON.stringify(aria));
    }
  });
}

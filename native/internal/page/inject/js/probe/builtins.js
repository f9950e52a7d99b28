// What the probe uses of the platform, taken before the page's scripts run.
// A page may replace any global and any prototype's method. So code that runs
// after the probe's start names no global, calls no method of a built-in object
// and uses no iterator, which rules out spreading and for-of.

/** @type {any} */
export const page = globalThis;
export const { apply, construct, defineProperty, getOwnPropertyDescriptor, getPrototypeOf } = page.Reflect;
export const { parse, stringify } = page.JSON;
const { Proxy, WeakMap, document, performance } = page;

/** Returns an object that inherits nothing which a page could add to. @returns {Record<string, any>} */
export const table = () => ({ __proto__: null });

/** Turns a method into a function whose first argument is its receiver. @param {any} method @returns {(self: any, ...args: any[]) => any} */
export const unbind = (method) => (self, ...args) => apply(method, self, args);

/** Returns the prototype from which an object has a property. @param {any} object @param {string} name */
export function ownerOf(object, name) {
  while (object && !getOwnPropertyDescriptor(object, name)) object = getPrototypeOf(object);
  return object;
}

/** Returns a function that reads a property as the platform defines it. @param {any} object @param {string} name */
export function getter(object, name) {
  const get = getOwnPropertyDescriptor(ownerOf(object, name) ?? table(), name)?.get;
  return get ? unbind(get) : () => undefined;
}

const weakGet = unbind(WeakMap.prototype.get);
const weakSet = unbind(WeakMap.prototype.set);

/** Returns a WeakMap's two main methods. @returns {{get: (key: any) => any, set: (key: any, value: any) => void}} */
export function weakTable() {
  const map = new WeakMap();
  return { get: (key) => weakGet(map, key), set: (key, value) => void weakSet(map, key, value) };
}

const clock = unbind(performance.now);
/** @returns {number} */
export const now = () => clock(performance);
export const listen = unbind(performance.addEventListener);
export const whenSettled = unbind((async () => {})().then);
const createElementNS = unbind(document?.createElementNS);
/** Returns nothing where there is no DOM, as in unit tests. @param {string} tag */
export const createElement = (tag) => document && createElementNS(document, 'http://www.w3.org/1999/xhtml', tag);

/** @typedef {(call: () => any, args: any[], self: any) => any} Around call runs the real function with args as they then are. */

/** @param {any} real @param {Around} around */
function proxy(real, around) {
  /** @param {any} target @param {any} self @param {any[]} args */
  const trap = (target, self, args) => around(() => apply(target, self, args), args, self);
  return new Proxy(real, { __proto__: null, apply: trap });
}

/** Wraps a method, if it exists. @param {any} owner @param {string} name @param {Around} around */
export function wrap(owner, name, around) {
  if (typeof owner?.[name] === 'function') owner[name] = proxy(owner[name], around);
}

/** Has a function hear of each call of a method that did not throw. @param {any} owner @param {string} name @param {(self: any, args: any[], result: any) => void} hear */
export function afterCall(owner, name, hear) {
  wrap(owner, name, (call, args, self) => {
    const result = call();
    hear(self, args, result);
    return result;
  });
}

/** @param {any} owner @param {string} name @param {'get' | 'set'} accessor @param {(self: any) => void} hear */
function afterAccess(owner, name, accessor, hear) {
  const property = owner && getOwnPropertyDescriptor(owner, name);
  if (!property?.[accessor]) return;
  afterCall(property, accessor, hear);
  defineProperty(owner, name, property);
}

/** Has a function hear of each read of a property. @param {any} owner @param {string} name @param {(self: any) => void} hear */
export const afterRead = (owner, name, hear) => afterAccess(owner, name, 'get', hear);
/** Likewise of each write. @param {any} owner @param {string} name @param {(self: any) => void} hear */
export const afterWrite = (owner, name, hear) => afterAccess(owner, name, 'set', hear);

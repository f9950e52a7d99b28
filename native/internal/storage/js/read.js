// The file is one function, which is called in a document of the origin. It
// answers in JSON text, since that carries a lone surrogate unharmed.
(/** @param {{origin: string, site: string, digest: string, databases: boolean, maxChars: number}} request */
async function (request) {
  /** @param {string} origin */
  const sameSite = (origin) => URL.canParse(origin) && `.${new URL(origin).hostname}`.endsWith(`.${request.site}`);
  // A frame below another site has a partition of its own, which a storageState cannot express.
  if (self.origin !== request.origin || ![...location.ancestorOrigins].every(sameSite)) return '{"elsewhere":true}';

  /** @type {(request: IDBRequest) => Promise<any>} */
  const result = (request) => new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  class LeftOut extends Error {}
  const tooLarge = () => new LeftOut(`is over ${request.maxChars >> 20} MB`);
  /** @type {Record<string, string>} */
  const arrayKinds = {
    Int8Array: 'i8', Uint8Array: 'ui8', Uint8ClampedArray: 'ui8c', Int16Array: 'i16', Uint16Array: 'ui16', Int32Array: 'i32',
    Uint32Array: 'ui32', Float32Array: 'f32', Float64Array: 'f64', BigInt64Array: 'bi64', BigUint64Array: 'bui64',
  };

  /** @param {Uint8Array} bytes */
  function base64(bytes) {
    if (bytes.length > request.maxChars) throw tooLarge();
    let text = '';
    for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode(...bytes.subarray(at, at + 8192));
    return btoa(text);
  }

  /**
   * Gives a record's key or value as JSON if that loses nothing, and otherwise in
   * Playwright's first encoding, which its later versions also read.
   * @param {'key' | 'value'} name @param {unknown} whole
   */
  function member(name, whole) {
    const ids = new Map();
    let plain = true;
    /** @type {(value: any) => unknown} */
    const encode = (value) => {
      if (typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value) && !Object.is(value, -0)) return value;
      if (value === null) return { v: 'null' };
      const kind = Object.prototype.toString.call(value).slice(8, -1);
      if (ids.has(value) || kind !== 'Object' && kind !== 'Array') plain = false;
      if (ids.has(value)) return { ref: ids.get(value) };
      const id = ids.size + 1;
      if (['Object', 'Array', 'Map', 'Set'].includes(kind)) ids.set(value, id);
      switch (kind) {
        case 'Object': return { o: Object.entries(value).map(([k, v]) => ({ k, v: encode(v) })), id };
        case 'Array': return { a: Array.from(value, encode), id };
        case 'Map': return { m: [...value].map(([k, v]) => ({ k: encode(k), v: encode(v) })), id };
        case 'Set': return { s: Array.from(value, encode), id };
        case 'Undefined': case 'Number': return { v: Object.is(value, -0) ? '-0' : String(value) };
        case 'BigInt': return { bi: String(value) };
        case 'Date': return { d: value.toJSON() };
        case 'RegExp': return { r: { p: value.source, f: value.flags } };
        case 'Error': return { e: { n: value.name, m: value.message, s: value.stack } };
        case 'ArrayBuffer': return { ab: { b: base64(new Uint8Array(value)) } };
      }
      if (!arrayKinds[kind]) throw new LeftOut(`holds a ${kind}`);
      return { ta: { b: base64(new Uint8Array(value.buffer, value.byteOffset, value.byteLength)), k: arrayKinds[kind] } };
    };
    const encoded = encode(whole);
    return plain ? { [name]: whole } : { [`${name}Encoded`]: encoded };
  }

  /** @param {IDBObjectStore | IDBIndex} of */
  const keyPath = (of) => Array.isArray(of.keyPath) ? { keyPathArray: of.keyPath } : { keyPath: of.keyPath ?? undefined };

  /** @param {IDBObjectStore} store @param {{left: number}} budget */
  async function readStore(store, budget) {
    const indexes = [...store.indexNames].map((name) => store.index(name))
      .map((index) => ({ name: index.name, ...keyPath(index), multiEntry: index.multiEntry, unique: index.unique }));
    const records = [];
    // Batches grow, so that a store of large records is given up early.
    for (let range = null, count = 4; ; count = Math.min(count * 2, 512)) {
      /** @type {[IDBValidKey[], unknown[]]} */
      const [keys, values] = await Promise.all([result(store.getAllKeys(range, count)), result(store.getAll(range, count))]);
      for (const [at, key] of keys.entries()) {
        const record = { ...(store.keyPath === null && member('key', key)), ...member('value', values[at]) };
        budget.left -= JSON.stringify(record).length;
        if (budget.left < 0) throw tooLarge();
        records.push(record);
      }
      if (keys.length < count) return { name: store.name, autoIncrement: store.autoIncrement, ...keyPath(store), records, indexes };
      range = IDBKeyRange.lowerBound(keys.at(-1), true);
    }
  }

  /** @param {string} name @param {{left: number}} budget */
  async function readDatabase(name, budget) {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.transaction?.abort(); // The page has just deleted it.
    /** @type {IDBDatabase} */
    const database = await result(opening);
    try {
      const names = [...database.objectStoreNames], stores = [];
      const transaction = names.length > 0 ? database.transaction(names) : null;
      if (transaction) for (const store of names) stores.push(await readStore(transaction.objectStore(store), budget));
      return { name, version: database.version, stores };
    } finally {
      database.close();
    }
  }

  // The keys come from key(), since an item may have the name of a method.
  const { key, getItem } = Storage.prototype;
  const items = Array.from({ length: localStorage.length }, (_, at) => String(key.call(localStorage, at))).sort()
    .map((name) => ({ name, value: String(getItem.call(localStorage, name)) }));
  let low = 1, high = 2, chars = 0;
  for (const text of items.flatMap(({ name, value }) => [name, value])) {
    chars += text.length;
    for (let at = -1; at < text.length; at++) {
      const code = at < 0 ? text.length + 0x10000 : text.charCodeAt(at);
      low = Math.imul(low ^ code, 16777619);
      high = Math.imul(high ^ high >>> 15 ^ code, 1597334677);
    }
  }
  const digest = `${low} ${high}`, databases = [], leftOut = [];
  for (const { name = '' } of request.databases ? await indexedDB.databases() : []) {
    const budget = { left: request.maxChars };
    try {
      databases.push(await readDatabase(name, budget));
    } catch (error) {
      if (error instanceof DOMException && error.name === 'AbortError') continue;
      leftOut.push({ name, cause: error instanceof LeftOut ? error.message : 'cannot be read' });
    }
    chars += request.maxChars - budget.left;
  }
  return JSON.stringify({ digest, chars, localStorage: digest === request.digest ? undefined : items, indexedDB: databases, leftOut });
})

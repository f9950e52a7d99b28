// The file is one function, which is called in a document of the origin. It
// answers in JSON text, since that carries a lone surrogate unharmed.
(/** @param {{origin: string, site: string, digest: string, databases: boolean, tab: boolean, maxBytes: number}} request */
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
  const tooLarge = 'too large';
  // A login is small. Even with no room left, a store or a file may take leastRoom.
  const smallRecord = 16 << 10, leastRoom = 256 << 10, maxScanned = 64 << 20, maxFiles = 1000;
  /** @type {{database?: string, store?: string, file?: string, cause: string}[]} */
  const leftOut = [];
  let room = request.maxBytes, chars = 0;
  /** @type {Record<string, string>} */
  const arrayKinds = {
    Int8Array: 'i8', Uint8Array: 'ui8', Uint8ClampedArray: 'ui8c', Int16Array: 'i16', Uint16Array: 'ui16', Int32Array: 'i32',
    Uint32Array: 'ui32', Float32Array: 'f32', Float64Array: 'f64', BigInt64Array: 'bi64', BigUint64Array: 'bui64',
  };

  /** @param {Uint8Array} bytes */
  function base64(bytes) {
    if (bytes.length > Math.max(request.maxBytes, leastRoom)) throw new LeftOut(tooLarge);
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
      if (!arrayKinds[kind]) throw new LeftOut(kind);
      return { ta: { b: base64(new Uint8Array(value.buffer, value.byteOffset, value.byteLength)), k: arrayKinds[kind] } };
    };
    const encoded = encode(whole);
    return plain ? { [name]: whole } : { [`${name}Encoded`]: encoded };
  }

  /** @param {IDBObjectStore | IDBIndex} of */
  const keyPath = (of) => Array.isArray(of.keyPath) ? { keyPathArray: of.keyPath } : { keyPath: of.keyPath ?? undefined };

  /**
   * Yields a store's records with their sizes, or else the cause that one cannot be had.
   * @param {IDBObjectStore} store
   * @returns {AsyncGenerator<{record?: object, size: number, cause?: string}>}
   */
  async function* recordsOf(store) {
    const encoder = new TextEncoder();
    for (let range = null, count = 4; ;) {
      /** @type {[IDBValidKey[], unknown[]]} */
      const [keys, values] = await Promise.all([result(store.getAllKeys(range, count)), result(store.getAll(range, count))]);
      let batchSize = 0;
      for (const [at, key] of keys.entries()) {
        let found;
        try {
          const record = { ...(store.keyPath === null && member('key', key)), ...member('value', values[at]) };
          found = { record, size: encoder.encode(JSON.stringify(record)).length };
        } catch (error) {
          if (!(error instanceof LeftOut)) throw error;
          found = { cause: error.message, size: error.message === tooLarge ? request.maxBytes : smallRecord };
        }
        batchSize += found.size;
        yield found;
      }
      if (keys.length < count) return;
      range = IDBKeyRange.lowerBound(keys.at(-1), true);
      if (batchSize < 1 << 20) count = Math.min(count * 2, 512);
    }
  }

  /**
   * Reads a store whole if there is room. Otherwise it is a cache, which may still
   * hold a login, so its first small records are kept.
   * @param {IDBObjectStore} store
   */
  async function readStore(store) {
    const indexes = [...store.indexNames].map((name) => store.index(name))
      .map((index) => ({ name: index.name, ...keyPath(index), multiEntry: index.multiEntry, unique: index.unique }));
    const all = [], small = [], causes = new Set(), limit = Math.max(room, leastRoom), smallLimit = Math.max(room / 16, leastRoom);
    let allSize = 0, smallSize = 0, scanned = 0;
    for await (const { record, size, cause } of recordsOf(store)) {
      scanned += size;
      if (!record) causes.add(cause);
      if (record) allSize += size;
      if (record && allSize <= limit) all.push(record);
      if (record && size <= smallRecord && smallSize < smallLimit) {
        small.push(record);
        smallSize += size;
      }
      if (scanned > maxScanned || allSize > limit && smallSize >= smallLimit) {
        causes.add(tooLarge);
        break;
      }
    }
    const fits = allSize <= limit;
    if (!fits) causes.add(tooLarge);
    for (const cause of causes) leftOut.push({ database: store.transaction.db.name, store: store.name, cause });
    room -= fits ? allSize : smallSize;
    chars += scanned;
    return { name: store.name, autoIncrement: store.autoIncrement, ...keyPath(store), records: fits ? all : small, indexes };
  }

  /** @param {string} name */
  async function readDatabase(name) {
    const opening = indexedDB.open(name);
    opening.onupgradeneeded = () => opening.transaction?.abort(); // The page has just deleted it.
    /** @type {IDBDatabase} */
    const database = await result(opening);
    try {
      const names = [...database.objectStoreNames], stores = [];
      const transaction = names.length > 0 ? database.transaction(names) : null;
      if (transaction) for (const store of names) stores.push(await readStore(transaction.objectStore(store)));
      return { name, version: database.version, stores };
    } finally {
      database.close();
    }
  }

  /** Lists the origin private file system, which a page that is not secure lacks. */
  async function listFiles() {
    /** @type {{path: string, file?: File}[]} */
    const entries = [];
    /** @type {[string, any][]} */
    const folders = navigator.storage ? [['', await navigator.storage.getDirectory()]] : [];
    for (const [prefix, folder] of folders) {
      for await (const [name, handle] of folder) {
        const path = prefix + name;
        if (entries.length === maxFiles) {
          leftOut.push({ cause: 'too many files' });
          return entries;
        }
        if (handle.kind === 'directory') folders.push([`${path}/`, handle]);
        try {
          entries.push({ path, file: handle.kind === 'file' ? await handle.getFile() : undefined });
        } catch {
          leftOut.push({ file: path, cause: 'unreadable' });
        }
      }
    }
    return entries;
  }

  /** Reads files while there is room. @param {{path: string, file?: File}[]} entries */
  async function readFiles(entries) {
    const read = [];
    let left = Math.max(request.maxBytes / 2, leastRoom);
    for (const { path, file } of entries) {
      const size = (file?.size ?? 0) * 4 / 3;
      try {
        if (size > left) throw new LeftOut(tooLarge);
        read.push(file ? { path, type: 'file', base64: base64(new Uint8Array(await file.arrayBuffer())) } : { path, type: 'directory' });
        left -= size;
        chars += Math.ceil(size);
      } catch (error) {
        leftOut.push({ file: path, cause: error instanceof LeftOut ? error.message : 'unreadable' });
      }
    }
    return read;
  }

  // The keys come from key(), since an item may have the name of a method.
  const { key, getItem } = Storage.prototype;
  /** @param {Storage} storage */
  const itemsOf = (storage) => Array.from({ length: storage.length }, (_, at) => String(key.call(storage, at))).sort()
    .map((name) => ({ name, value: String(getItem.call(storage, name)) }));
  if (request.tab) return JSON.stringify({ sessionStorage: itemsOf(sessionStorage) });

  const items = itemsOf(localStorage);
  const files = await listFiles().catch(() => {
    leftOut.push({ cause: 'unreadable files' });
    return [];
  });
  // The smallest come first, since they are the likeliest to hold a login.
  files.sort((a, b) => (a.file?.size ?? 0) - (b.file?.size ?? 0) || (a.path < b.path ? -1 : 1));
  let low = 1, high = 2;
  for (const text of [...items.flatMap(({ name, value }) => [name, value]), ...files.map(({ path, file }) => `${path} ${file?.size} ${file?.lastModified}`)]) {
    chars += text.length;
    for (let at = -1; at < text.length; at++) {
      const code = at < 0 ? text.length + 0x10000 : text.charCodeAt(at);
      low = Math.imul(low ^ code, 16777619);
      high = Math.imul(high ^ high >>> 15 ^ code, 1597334677);
    }
  }
  const digest = `${low} ${high}`, databases = [];
  const changed = digest === request.digest ? {} : { localStorage: items, opfs: await readFiles(files) };
  for (const { name = '' } of request.databases ? await indexedDB.databases() : []) {
    try {
      databases.push(await readDatabase(name));
    } catch (error) {
      if (!(error instanceof DOMException && error.name === 'AbortError')) leftOut.push({ database: name, cause: 'unreadable database' });
    }
  }
  return JSON.stringify({ digest, chars, ...changed, indexedDB: databases, leftOut });
})

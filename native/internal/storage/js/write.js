// The file is one function, which is called in a document whose storage is empty.
// It answers with what went wrong, in words that hold no stored value.
(/** @param {{origin: string, json: string}} request */
async function (request) {
  if (self.origin !== request.origin) return 'the browser does not open this origin';

  /** @type {Record<string, new (buffer: ArrayBuffer) => unknown>} */
  const arrayKinds = {
    i8: Int8Array, ui8: Uint8Array, ui8c: Uint8ClampedArray, i16: Int16Array, ui16: Uint16Array, i32: Int32Array,
    ui32: Uint32Array, f32: Float32Array, f64: Float64Array, bi64: BigInt64Array, bui64: BigUint64Array,
  };
  /** @param {string} base64 */
  const buffer = (base64) => Uint8Array.from(atob(base64), (char) => char.charCodeAt(0)).buffer;

  /**
   * Reads both of Playwright's encodings. The first writes a container as
   * {o: [{k, v}], id}. The second writes ["o", k, v], and numbers them as they come.
   * @param {any} value @param {Map<number, unknown>} seen @returns {unknown}
   */
  function decode(value, seen) {
    if (typeof value !== 'object' || value === null) return value;
    const listed = Array.isArray(value);
    const tag = listed ? value[0] : Object.keys(value).find((name) => name !== 'id'), body = listed ? value.slice(1) : value[tag];
    switch (tag) {
      case 'ref': return seen.get(body);
      case 'v': return body === 'null' ? null : body === 'undefined' ? undefined : Number(body);
      case 'bi': return BigInt(body);
      case 'd': return new Date(body ?? NaN);
      case 'r': return new RegExp(body.p, body.f);
      case 'e': return Object.assign(new Error(body.m), { name: body.n, stack: body.s });
      case 'ab': return buffer(body.b);
      case 'ta': return new arrayKinds[body.k](buffer(body.b));
    }
    const container = new (/** @type {Record<string, any>} */ ({ a: Array, s: Set, o: Object, m: Map })[tag])();
    seen.set(listed ? seen.size + 1 : value.id, container);
    const paired = tag === 'o' || tag === 'm';
    const parts = (paired && !listed ? body.flatMap((/** @type {any} */ { k, v }) => [k, v]) : body).map((/** @type {any} */ part) => decode(part, seen));
    for (let at = 0; at < parts.length; at += paired ? 2 : 1) {
      if (tag === 'a') container.push(parts[at]);
      else if (tag === 's') container.add(parts[at]);
      else if (tag === 'm') container.set(parts[at], parts[at + 1]);
      else Object.defineProperty(container, parts[at], { value: parts[at + 1], enumerable: true, configurable: true });
    }
    return container;
  }

  /** @param {any} record @param {'key' | 'value'} name */
  const member = (record, name) => name in record ? record[name] : decode(record[`${name}Encoded`], new Map());

  /** Fills a database within the transaction that creates it. @param {IDBDatabase} database @param {any[]} stores */
  function fill(database, stores) {
    for (const { name, autoIncrement, keyPath, keyPathArray, indexes = [], records = [] } of stores) {
      const store = database.createObjectStore(name, { autoIncrement, keyPath: keyPathArray ?? keyPath });
      for (const index of indexes) store.createIndex(index.name, index.keyPathArray ?? index.keyPath, index);
      for (const record of records) store.add(member(record, 'value'), member(record, 'key'));
    }
  }

  /** @type {(given: any) => Promise<void>} */
  const writeDatabase = ({ name, version, stores }) => new Promise((resolve, reject) => {
    if (typeof name !== 'string') throw new TypeError();
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      const transaction = /** @type {IDBTransaction} */ (opening.transaction);
      transaction.onabort = () => reject(transaction.error);
      try {
        fill(opening.result, stores);
      } catch (error) {
        reject(error);
        transaction.abort();
      }
    };
    opening.onsuccess = () => resolve(opening.result.close());
    opening.onerror = () => reject(opening.error);
  });

  /** @param {{path: string, type: string, base64?: string}} entry */
  async function writeFile({ path, type, base64 = '' }) {
    const names = path.split('/');
    let folder = await navigator.storage.getDirectory();
    for (const name of type === 'directory' ? names : names.slice(0, -1)) folder = await folder.getDirectoryHandle(name, { create: true });
    if (type === 'directory') return;
    const stream = await (await folder.getFileHandle(names[names.length - 1], { create: true })).createWritable();
    await stream.write(buffer(base64));
    await stream.close();
  }

  const { localStorage: items, indexedDB: databases, opfs: files } = JSON.parse(request.json);
  let part = 'its localStorage';
  try {
    for (const { name, value } of items ?? []) Storage.prototype.setItem.call(localStorage, name, value);
    for (const [at, database] of (databases ?? []).entries()) {
      part = `its IndexedDB database ${at + 1}`;
      await writeDatabase(database);
    }
    for (const [at, entry] of (files ?? []).entries()) {
      part = `its opfs entry ${at + 1}`;
      await writeFile(entry);
    }
  } catch (error) {
    return `the browser refuses ${part} (${/** @type {Error | null} */ (error)?.name})`;
  }
  return '';
})

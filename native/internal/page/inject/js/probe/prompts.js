// Answers in a person's place, while an agent attends the page, what would
// open one of the browser's own prompts: printing and permissions. It also tells
// what the page copies. attend.js passes the news on.
import { afterCall, defineProperty, getter, now, page, table, unbind, wrap } from './builtins.js';
import { ask, say } from './channel.js';
import { awaitWork, finishWork, PATIENCE_MS } from './work.js';

const { Blob, ClipboardItem, DOMException, Event, GeolocationPositionError, navigator } = page;
const { permissions } = navigator ?? table();
const query = unbind(permissions?.query);
const stateOf = getter(page.PermissionStatus?.prototype, 'state');
const dispatch = unbind(page.performance.dispatchEvent);
const itemOfType = unbind(ClipboardItem?.prototype.getType);
const textOf = unbind(Blob?.prototype.text);
let lastWork = 0;

/** Has the action wait for a promise. @template T @param {Promise<T>} promise @returns {Promise<T>} */
async function awaited(promise) {
  const id = 'prompt' + ++lastWork;
  awaitWork(id, 'script', now() + PATIENCE_MS);
  try {
    return await promise;
  } finally {
    finishWork(id);
  }
}

/** Tells of the permissions that are not granted, and returns whether there is one. @param {string[]} names */
async function denies(names) {
  let denied = false;
  for (let i = 0; i < names.length; i++) {
    if (stateOf(await query(permissions, { __proto__: null, name: names[i] })) === 'granted') continue;
    say('permission', names[i]);
    denied = true;
  }
  return denied;
}

/**
 * Stands in for a method that returns a promise and may prompt.
 * @param {any} owner @param {string} method @param {(args: any[]) => string[]} needs @param {(args: any[]) => any} [refuse]
 */
function guard(owner, method, needs, refuse = notAllowed) {
  /** @param {() => any} call @param {any[]} args */
  const answer = async (call, args) => ((await awaited(denies(needs(args)))) ? refuse(args) : call());
  wrap(owner, method, (call, args) => (ask('attended') ? answer(call, args) : call()));
}

function notAllowed() {
  throw new DOMException('Permission denied', 'NotAllowedError');
}

/** @param {any[]} args those of getCurrentPosition */
function refusePosition(args) {
  const error = { __proto__: GeolocationPositionError.prototype };
  defineProperty(error, 'code', { value: 1 });
  defineProperty(error, 'message', { value: 'User denied Geolocation' });
  args[1]?.(error);
}

/** @param {any[]} args those of Notification.requestPermission */
function refuseNotifications(args) {
  args[0]?.('denied');
  return 'denied';
}

/** @param {any[]} args those of getUserMedia */
function devicesOf(args) {
  if (args[0]?.video) return args[0].audio ? ['camera', 'microphone'] : ['camera'];
  return args[0]?.audio ? ['microphone'] : [];
}

function standInForPermissions() {
  guard(page.Notification, 'requestPermission', () => ['notifications'], refuseNotifications);
  guard(page.PushManager?.prototype, 'subscribe', () => ['notifications']);
  guard(page.MediaDevices?.prototype, 'getUserMedia', devicesOf);
  guard(page.Clipboard?.prototype, 'read', () => ['clipboard-read']);
  guard(page.Clipboard?.prototype, 'readText', () => ['clipboard-read']);
  guard(page.Navigator?.prototype, 'requestMIDIAccess', () => ['midi']);
  guard(page.Geolocation?.prototype, 'getCurrentPosition', () => ['geolocation'], refusePosition);
  // A watch needs its number at once, so it starts, and is ended if it would prompt.
  const clearWatch = unbind(page.Geolocation?.prototype.clearWatch);
  afterCall(page.Geolocation?.prototype, 'watchPosition', async (self, args, watch) => {
    if (!ask('attended') || !(await awaited(denies(['geolocation'])))) return;
    clearWatch(self, watch);
    refusePosition(args);
  });
}

/** @param {any} view a window of this origin */
function standInForPrint(view) {
  wrap(view, 'print', (call) => {
    if (!ask('attended')) return call();
    say('print', '');
    dispatch(view, new Event('beforeprint'));
    dispatch(view, new Event('afterprint'));
  });
}

/** @param {any} items the argument of Clipboard.write */
async function plainText(items) {
  try {
    return await textOf(await itemOfType(items[0], 'text/plain'));
  } catch {
    return '';
  }
}

/** @param {string} method @param {(given: any) => string | Promise<string>} read */
function followWrites(method, read) {
  /** @param {Promise<void>} writing @param {any} given */
  const tell = async (writing, given) => {
    await writing;
    say('copied', await read(given));
  };
  wrap(page.Clipboard?.prototype, method, (call, args) => (ask('attended') ? awaited(tell(call(), args[0])) : call()));
}

export function standInForPrompts() {
  standInForPermissions();
  standInForPrint(page);
  // A blank window that its opener fills may print before anybody has attached to it.
  afterCall(page, 'open', (_, __, opened) => {
    try {
      standInForPrint(opened);
    } catch {
      // It is of another origin, and gets a probe of its own.
    }
  });
  followWrites('writeText', (text) => `${text}`);
  followWrites('write', plainText);
}

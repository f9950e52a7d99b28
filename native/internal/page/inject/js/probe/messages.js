// Follows work that ends with an event: messages through ports and to workers,
// and reads of databases and files.
import { afterCall, afterRead, getter, listen, now, page, weakTable } from './builtins.js';
import { awaitWork, BACKGROUND, currentChain, currentEvent, finishWork, foreseeWork, handleIn, PATIENCE_MS } from './work.js';

/**
 * @typedef {object} Sender A worker or a port.
 * @property {string} id
 * @property {import('./work.js').Chain} chain that of its messages under way
 * @property {number} underWay how many of its messages have neither arrived nor been answered
 * @property {boolean} answers whether anything has ever come back
 * @property {boolean} setUp whether it was sent anything after that
 * @property {Sender | undefined} peer the other port of its channel
 */

const targetOf = getter(page.MessageEvent.prototype, 'target');
const senders = weakTable();
let count = 0;

/** @param {EventTarget} target @returns {Sender} */
function senderOf(target) {
  if (senders.get(target)) return senders.get(target);
  /** @type {Sender} */
  const sender = { id: `sender${count++}`, chain: BACKGROUND, underWay: 0, answers: false, setUp: false, peer: undefined };
  senders.set(target, sender);
  // Unlike onmessage, a listener does not start a port.
  listen(target, 'message', (/** @type {Event} */ event) => arrive(sender.peer?.underWay ? sender.peer : sender, event), true);
  listen(target, 'error', () => finishWork(sender.id));
  return sender;
}

/** Takes a sender's message as it arrives at its peer, or else the answer to it. @param {Sender} sender @param {Event} event */
function arrive(sender, event) {
  sender.answers = true;
  if (sender.underWay === 0) return;
  handleIn(event, sender.chain);
  if (--sender.underWay > 0) return;
  finishWork(sender.id);
  sender.chain = BACKGROUND;
}

/** Whether the running code handles an event of a target. @param {EventTarget} target */
function isHandling(target) {
  const event = currentEvent(page);
  return event !== undefined && targetOf(event) === target;
}

/** @param {EventTarget} target */
function post(target) {
  const sender = senderOf(target);
  const chain = currentChain();
  // What the last wait gave up on will not be answered.
  if (chain !== BACKGROUND && sender.chain.action !== chain.action && !sender.peer) sender.underWay = 0;
  // Some of the messages that set a worker up get no answer. That is over once the page replies to it.
  if (!sender.setUp && !sender.peer && (sender.answers || isHandling(target))) {
    sender.setUp = true;
    // The page's listener may hear the first answer before ours counts it.
    sender.underWay = sender.answers ? 0 : 1;
  }
  sender.underWay++;
  if (chain === BACKGROUND) return;
  sender.chain = chain;
  const kind = sender.peer ? 'script' : 'worker';
  awaitWork(sender.id, kind, now() + (sender.answers ? PATIENCE_MS : PATIENCE_MS / 2));
  foreseeWork(sender.id, kind, chain);
}

/** Awaits one of some events, but not for long, since none may come. @param {EventTarget} source @param {string[]} endings */
function expect(source, endings) {
  const chain = currentChain();
  if (chain === BACKGROUND) return;
  const id = `storage${count++}`;
  awaitWork(id, 'storage', now() + PATIENCE_MS);
  foreseeWork(id, 'storage', chain);
  for (let i = 0; i < endings.length; i++) listen(source, endings[i], () => finishWork(id));
}

export function followMessages() {
  const channel = page.MessageChannel?.prototype;
  const first = getter(channel, 'port1');
  const second = getter(channel, 'port2');
  /** @param {MessageChannel} made */
  function pair(made) {
    const a = senderOf(first(made));
    const b = senderOf(second(made));
    a.peer = b;
    b.peer = a;
  }
  afterRead(channel, 'port1', pair);
  afterRead(channel, 'port2', pair);
  afterCall(page.MessagePort?.prototype, 'postMessage', post);
  afterCall(page.Worker?.prototype, 'postMessage', post);
  afterCall(page.Worker?.prototype, 'terminate', (worker) => finishWork(senderOf(worker).id));
  afterCall(page.IDBFactory?.prototype, 'open', (_self, _args, request) => expect(request, ['success', 'error']));
  afterCall(page.IDBDatabase?.prototype, 'transaction', (_self, _args, transaction) => expect(transaction, ['complete', 'error', 'abort']));
  for (const read of ['readAsText', 'readAsDataURL', 'readAsArrayBuffer', 'readAsBinaryString']) {
    afterCall(page.FileReader?.prototype, read, (reader) => expect(reader, ['loadend']));
  }
}

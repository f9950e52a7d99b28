// Watches an element and its subject from the moment that the daemon verified
// them until the action on them, which is stopped if they have changed.
import { Changed } from '../dom/errors.js';
import { flatChildren, lineage } from '../dom/facts.js';
import { agree, changedNumbers, partsOf } from './fingerprint.js';
import { elementOf, isStale, live, recOf } from '../capture/mirror.js';
import { otherPieces } from '../grids/records.js';
import { NEVER_RENDERED, ariaLabelOf } from '../describe/names.js';
import { liveState } from '../describe/states.js';
import { titleOf } from '../describe/titles.js';
import { flushMutations } from '../changes/watch.js';

// The text of a subject counts up to this length.
const MAX_SUBJECT_CHARS = 5000;

/** One element under watch, through all tries of an action. */
class Watch {
  /** The indexes of numbers that changed between tries, though the daemon found the subject the same. @type {Set<number>} */
  ticking = new Set();
  /** The press that reached the element, if its release was stopped. @type {Event | undefined} */
  earlierPress;
  /** @type {string[]} */
  all = [];

  /** @param {Element} el @param {Element | undefined} record @param {Element[]} context */
  constructor(el, record, context) {
    this.el = el;
    this.record = record;
    this.context = context;
    this.remember();
  }

  /** The text of the element and its record. */
  readOwn() {
    const { el, record } = this;
    const label = [ariaLabelOf(el), el.getAttribute('href'), titleOf(el)].join();
    return `${el.isConnected} ${label} ${textOf(el)} ${record ? `${lineage(el).includes(record)} ${textOf(record)}` : ''}`;
  }

  readAll() {
    return [this.readOwn(), ...this.context.map((el) => `${el.isConnected} ${textOf(el)}`), this.record ? '' : location.href].join(' ');
  }

  /** Takes the present state as the one that was verified. */
  remember() {
    this.all = partsOf(this.readAll());
  }

  /** Takes the numbers that have changed as ticking ones. The daemon verifies them next. */
  learnTicking() {
    for (const i of changedNumbers(this.all, partsOf(this.readAll())) ?? []) this.ticking.add(i);
  }

  isUnchanged = () => agree(this.all, partsOf(this.readAll()), this.ticking);
}

/** @type {Watch | undefined} */
let current;
let capturedURL = '';

/** The text and the values within an element, hidden ones too. @param {Element} root */
function textOf(root) {
  let text = '';
  /** @type {Node[]} */
  const stack = [root];
  for (let node; text.length < MAX_SUBJECT_CHARS && (node = stack.pop()); ) {
    if (node instanceof Text) text += node.data.slice(0, MAX_SUBJECT_CHARS);
    if (!(node instanceof Element) || NEVER_RENDERED.test(node.localName)) continue;
    text += ` ${node instanceof HTMLInputElement ? node.value : (node.getAttribute('alt') ?? '')} `;
    stack.push(...flatChildren(node).slice(0, 1000).reverse());
  }
  return text;
}

/**
 * Starts to watch an element, and says whether it must be verified anew.
 * @param {number} id
 * @param {{record: number, context: number[]}} subject
 * @param {number} attempt counts from 1
 */
export function watch(id, { record, context }, attempt) {
  const el = elementOf(id);
  context = [...context, ...otherPieces(live.get(record)?.el)];
  const earlier = attempt > 1 && current?.el === el ? current : undefined;
  // A release that only missed needs no verifying: the page's own answer to the press may have relabelled the element.
  const onlyMoved = Boolean(earlier?.earlierPress && earlier.isUnchanged());
  earlier?.learnTicking();
  current = new Watch(el, record ? live.get(record)?.el : undefined, context.flatMap((n) => live.get(n)?.el ?? []));
  if (earlier) Object.assign(current, { ticking: earlier.ticking, earlierPress: earlier.earlierPress });
  flushMutations();
  return !onlyMoved && (location.href !== capturedURL || [id, ...(record ? [record] : []), ...context].some(isStale) || hasNewValue(current.record));
}

/** A script sets a field's value without a mutation. @param {Element | undefined} record */
function hasNewValue(record) {
  return [...(record?.querySelectorAll('input') ?? [])].some((input) => (recOf(input)?.about ? recOf(input)?.state !== liveState(input) : false));
}

/** What a capture holds is what the daemon verifies. */
export function noteCapture() {
  capturedURL = location.href;
  current?.remember();
}

/** The element under watch, with what is known of it. */
export function watched() {
  if (!current) throw new Changed();
  return current;
}

/** Stops an action that is no press if its element has changed. */
export function confirmUnchanged() {
  if (!watched().isUnchanged()) throw new Changed();
}

/** Ends the watch with its action. */
export function endWatch() {
  current = undefined;
}

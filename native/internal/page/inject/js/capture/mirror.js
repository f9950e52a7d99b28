// The rendered page as the engine last saw it, and the walk that brings it up
// to date. Only elements that are marked, and their ancestors, are visited.
import { kindOf } from '../changes/alike.js';
import { hasSubstance, isBehindOverlay } from '../describe/ariahidden.js';
import { edgeText, hasDigitAtEdge, maskCards, mayRunOn, shownText } from '../secrets/cards.js';
import { measuredLook } from '../describe/concealment.js';
import { describe, field, withheld } from '../describe/describe.js';
import { Refusal } from '../dom/errors.js';
import { aria, flatChildren, shadowOf } from '../dom/facts.js';
import { followsGap } from '../dom/gaps.js';
import { NEVER_RENDERED } from '../describe/names.js';
import { scripted } from '../describe/raised.js';
import { IN_EDITOR } from '../describe/roles.js';
import { liveState } from '../describe/states.js';
import { CLIPS, EMPTY, GONE, INERT, INLINE, PLACED, PRESERVES, SLIDES_IN, generated, mayGenerate, styleOf } from '../dom/style.js';

// All text within these is rendered.
const TEXT_HOLDERS = new Set('a b button code div em i label li p span strong td th time'.split(' '));
const UNDECORATED = '\0';
export const MAX_DEPTH = 1000;
export const CHILDLESS = /^(input|textarea|select|img|iframe|frame|video|audio|progress|meter|br)$/;

/** Nothing is added to this list. @type {Rec[]} */
const NO_KIDS = [];

/** What is known of one element. */
export class Rec {
  /** @type {Rec | undefined} */ parent;
  /** Its children, rendered or not. @type {Rec[]} */ kids = NO_KIDS;
  /** Undefined while it is not rendered. @type {import('../describe/describe.js').Description | undefined} */ about;
  /** @type {ShadowRoot | undefined} */ shadow;
  /** Its kind, while a walk is within it. @type {import('../changes/alike.js').Kind | undefined} */ kind;
  /** The record that the engine holds, if any. */ sent = '';
  /** Whether the engine has its present tag. */ isTagged = false;
  state = '';
  decoration = '';
  look = 0;
  context = 0;
  pass = 0;
  /** The sweep that last looked at it. */ swept = 0;
  /** Whether it, or with deep all within it, must be visited. */ dirty = false;
  deep = false;
  /** Whether it is aria-hidden but more than decoration, so that the rest of the page decides whether it counts. */ ariaHidden = false;
  /** Whether its text may be a part of a card number, which the text beside it decides. */ hasDigits = false;
  /** Whether it, or an ancestor, is walked though an overlay has made it inert or aria-hidden. */ unveiled = false;

  /** @param {Element} el @param {number} id */
  constructor(el, id) {
    this.el = el;
    this.id = id;
  }

  /** An area shows as its image does. */
  get style() {
    return styleOf(this.el instanceof HTMLAreaElement ? (imageOf(this.el) ?? this.el) : this.el);
  }
}

// An element holds its record, and so keeps its number for as long as it exists.
// A newer copy of these scripts puts its own in the same place.
const REC = Symbol.for('record');
/** The rendered elements and their children, by number. @type {Map<number, Rec>} */
export const live = new Map();
/** Those that can change with neither a mutation nor a new style. @type {Set<Rec>} */
export const restless = new Set();
/** The number of the document in each frame element. @type {WeakMap<Element, number>} */
export const frameDocs = new WeakMap();

let lastID = 0;
let pass = 0;
/** @type {Rec | undefined} */
let top;
/** @type {string[]} */
let out = [];
/** @type {Rec[]} */
let orphans = [];
/** Whether the walk is that of unveil, whose records are thrown away. */
let unveiling = false;

/** The record of an element that the last capture saw. @param {Node & {[REC]?: Rec}} node */
export function recOf(node) {
  const rec = node[REC];
  return rec && live.get(rec.id) === rec ? rec : undefined;
}

/** @param {number} id */
export function elementOf(id) {
  const el = live.get(id)?.el;
  if (!el?.isConnected) throw new Refusal('is gone');
  return el;
}

/** Whether an element is known to differ from its last capture. @param {number} id */
export function isStale(id) {
  let rec = live.get(id);
  if (!rec?.el.isConnected || rec.dirty) return true;
  while (rec && !rec.deep) rec = rec.parent;
  return Boolean(rec);
}

/** @param {Rec | undefined} rec */
export function mark(rec) {
  for (; rec && !rec.dirty; rec = rec.parent) rec.dirty = true;
}

/** Marks an element and all within it. @param {Rec | undefined} rec */
export function markDeep(rec) {
  if (rec) rec.deep = true;
  mark(rec);
}

export const topRec = () => top;
export const markAll = () => markDeep(top);
export const anyMarked = () => !top || top.dirty;

/** @param {Element} el */
export const decorationOf = (el) => (mayGenerate(el) ? `${generated(el, '::before')}\0${generated(el, '::after')}` : UNDECORATED);

/**
 * Walks the page from root and returns the records that changed.
 * @param {Element | null} root
 * @param {boolean} whole send every record, to an engine that has none
 */
export function update(root, whole) {
  pass++;
  out = [];
  orphans = top ? [top] : [];
  if (whole) for (const rec of live.values()) rec.sent = '';
  const before = top?.sent ? top : undefined;
  // When a modal opens or closes, the marks below the old root lead nowhere.
  top = root ? visit(root, undefined, 0, whole || root !== top?.el, 0) : undefined;
  const after = top?.sent ? top : undefined;
  if (whole || before !== after) out.push(documentRecord(after));
  for (const rec of orphans) {
    if (rec.pass === pass || !live.delete(rec.id)) continue;
    restless.delete(rec);
    withdraw(rec);
  }
  return out;
}

/** @param {Rec | undefined} root */
const documentRecord = (root) => `e\t0\t0\t\t\t\t0${root?.sent ? `\t${root.id}` : ''}`;

/** Returns a record of each element that would be rendered if no modal dialog hid it. The mirror stays as it is. */
export function unveil() {
  [out, unveiling] = [[], true];
  try {
    const root = document.documentElement ? visit(document.documentElement, undefined, 0, true, 0) : undefined;
    return [...out, documentRecord(root)];
  } finally {
    unveiling = false;
  }
}

/** The number of an element that some walk has reached. @param {Element & {[REC]?: Rec}} el */
export const idOf = (el) => (el[REC] instanceof Rec ? el[REC].id : undefined);

/** Takes an element out of the engine's mirror, and orphans its children. @param {Rec} rec */
function withdraw(rec) {
  if (rec.sent) out.push(`${rec.el.isConnected ? 'h' : 'x'}\t${rec.id}`);
  for (const kid of rec.kids) orphans.push(kid);
  Object.assign(rec, { sent: '', kids: [], about: undefined, dirty: false, deep: false });
  if (!live.has(rec.id)) rec.parent = undefined;
}

/**
 * @param {Element & {[REC]?: Rec}} el
 * @param {Rec | undefined} parent
 * @param {number} context
 * @param {boolean} deep
 * @param {number} depth
 */
function visit(el, parent, context, deep, depth) {
  const own = el[REC] instanceof Rec ? el[REC] : (el[REC] = new Rec(el, ++lastID));
  const rec = unveiling ? new Rec(el, own.id) : own;
  deep ||= rec.deep;
  const current = !deep && !rec.dirty && !rec.hasDigits && rec.context === context && rec.parent === parent && live.has(rec.id);
  rec.parent = parent;
  rec.pass = pass;
  if (current) return rec;

  if (!unveiling) live.set(rec.id, rec);
  rec.dirty = rec.deep = false;
  rec.context = context;
  rec.kind = kindOf(rec, parent?.kind);
  rec.look = measuredLook(el, rec.kind.look);
  const veiled = unveiling && isVeiled(rec);
  rec.unveiled = veiled || Boolean(parent?.unveiled);
  // Inertness is inherited in the style, but not in the attribute.
  const absent = Boolean(rec.look & (rec.unveiled ? GONE : GONE | INERT)) || (!veiled && el.hasAttribute('inert'));
  rec.ariaHidden = !absent && aria(el, 'aria-hidden') === 'true' && hasSubstance(el);
  if (absent || (!veiled && withheld(el, rec.look, context))) {
    withdraw(rec);
    noteRestless(rec);
    return rec;
  }
  rec.about = describe(el, rec.look, context);
  noteRestless(rec);
  rec.state = liveState(el);
  rec.shadow = shadowOf(el);
  rec.decoration = decorationOf(el);
  const previous = rec.kids;
  const record = `e\t${rec.id}\t${rec.about.head}${children(rec, rec.about, deep, depth)}`;
  for (const kid of previous) if (kid.pass !== pass) orphans.push(kid);
  rec.kind = undefined;
  rec.isTagged = false;
  if (record !== rec.sent) out.push((rec.sent = record));
  return rec;
}

/** Whether an element is inert or aria-hidden because an overlay is open. @param {Rec} rec */
export function isVeiled({ el, look }) {
  return !(look & GONE) && (Boolean(look & INERT) || el.hasAttribute('inert') || aria(el, 'aria-hidden') === 'true') && isBehindOverlay(el);
}

/** @param {Rec} rec */
function noteRestless(rec) {
  if (unveiling) return;
  if (rec.about?.restless || rec.ariaHidden || rec.look & (CLIPS | PLACED | SLIDES_IN)) restless.add(rec);
  else if (restless.size) restless.delete(rec);
}

/** The first image that uses the map of an element. @param {Element} el */
export const imageOf = (el) => document.querySelector(`img[usemap="#${CSS.escape(el.closest('map')?.name ?? '')}"]`);

/** The children that can be rendered. @param {Element} el @param {number} look */
export function renderable(el, look) {
  if (el instanceof HTMLImageElement && el.useMap) return [...document.querySelectorAll(`map[name="${CSS.escape(el.useMap.slice(1))}"] area`)].filter((area) => imageOf(area) === el);
  if (look & EMPTY || (el instanceof HTMLMapElement && imageOf(el)) || CHILDLESS.test(el.localName)) return [];
  const nodes = flatChildren(el);
  return el instanceof HTMLDetailsElement && !el.open ? nodes.filter((node) => node.nodeName === 'SUMMARY').slice(0, 1) : nodes;
}

/** The text of an element that holds nothing else. Reading it whole spares an object for its node. @param {Rec} rec */
function onlyText({ el, look, shadow, decoration }) {
  if (el.firstElementChild || shadow || decoration !== UNDECORATED || look & EMPTY || !TEXT_HOLDERS.has(el.localName)) return undefined;
  const text = el.textContent ?? '';
  return mayRunOn(el, text) ? undefined : text;
}

/**
 * @param {Rec} rec
 * @param {import('../describe/describe.js').Description} about
 * @param {string} text
 * @param {boolean} inLine whether a space counts, since it follows something on its line
 */
function textField(rec, about, text, inLine) {
  if (!text || about.unseen) return '';
  if (!(rec.look & PRESERVES)) text = text.replace(/[\s\ue000-\uf8ff]+/g, ' ');
  return inLine || text !== ' ' ? `\t'${field(scripted(maskCards(text), about.inner))}` : '';
}

/**
 * Visits an element's children and returns their fields of its record.
 * @param {Rec} rec
 * @param {import('../describe/describe.js').Description} about
 * @param {boolean} deep
 * @param {number} depth
 */
function children(rec, about, deep, depth) {
  rec.kids = NO_KIDS;
  rec.hasDigits = false;
  if (about.role === 'iframe') return frameDocs.has(rec.el) ? `\t@${frameDocs.get(rec.el)}` : '';
  if (depth >= MAX_DEPTH) return rec.el.firstChild ? `\t'(content nested over ${MAX_DEPTH} levels deep is not shown)` : '';
  const only = onlyText(rec);
  if (only !== undefined) return textField(rec, about, only, about.inline);
  rec.kids = [];
  // What a style writes into an editor is a prompt, and no part of its text.
  const decoration = about.inner & IN_EDITOR ? UNDECORATED : rec.decoration;
  const cut = decoration.indexOf('\0');
  let fields = '';
  let text = decoration.slice(0, cut);
  let inLine = about.inline;
  let hasDigits = false;
  const flush = () => {
    fields += textField(rec, about, text, inLine);
    text = '';
  };
  for (const node of renderable(rec.el, rec.look)) {
    if (node instanceof Text) {
      text += (followsGap(node) ? ' ' : '') + shownText(node);
      hasDigits ||= hasDigitAtEdge(node.data);
    }
    if (!(node instanceof Element) || NEVER_RENDERED.test(node.localName)) continue;
    const kid = visit(node, rec, about.inner, deep, depth + 1);
    rec.kids.push(kid);
    if (!kid.about) continue;
    hasDigits ||= kid.hasDigits;
    if (kid.look & INLINE && followsGap(node)) text += ' ';
    flush();
    fields += `\t${kid.id}`;
    inLine = kid.about.inline;
  }
  rec.hasDigits = hasDigits && edgeText(rec.el) !== undefined;
  text += decoration.slice(cut + 1);
  flush();
  return fields;
}

// Facts that leave no trace in the DOM, gathered for each capture with
// the help of the probe in the page's own world.
import { noteSource } from './sources.js';

export const facts = {
  /** @type {(Document | ShadowRoot)[]} */
  roots: [],
  /** @type {Set<Element>} */
  listening: new Set(),
  /** ARIA defaults of custom elements, by lower-case property name. @type {Map<Element, Record<string, string>>} */
  internals: new Map(),
  /** The elements whose listeners or defaults have changed, until a capture takes them. @type {Set<Element>} */
  changed: new Set(),
  /** Likewise the roots that were found. @type {(Document | ShadowRoot)[]} */
  newRoots: [],
};

// The commonest elements that cannot have a shadow root.
const UNLESS_NO_HOST = ':not(td,tr,li,a,button,input,img,svg,path)';

/** @type {WeakMap<Element, ShadowRoot>} */
const closedRoots = new WeakMap();
/** Elements that got their listeners before the probe ran. @type {Set<Element>} */
export const earlyListeners = new Set();
/** @type {Map<Element, HTMLLabelElement[]> | undefined} */
let labelIndex;
/** The matches of some selectors, kept from one capture to the next. @type {Map<string, Set<Element>>} */
const tracked = new Map();
let probeKey = '';
/** Elements of which the probe has said that their facts may have changed. @type {Element[]} */
let touched = [];

/** @param {string} key */
export function connectProbe(key) {
  probeKey = key;
  facts.roots = [document];
  /** @type {Element} */
  let current;
  /** @param {string} name @param {(event: any) => void} handler */
  const on = (name, handler) => performance.addEventListener(key + name, handler, { signal: lifetime.signal });
  on('root', (event) => adoptRoot(event.relatedTarget));
  on('listens', (event) => facts.listening.add(event.relatedTarget));
  on('wasTouched', (event) => touched.push(event.relatedTarget));
  on('element', (event) => (current = event.relatedTarget));
  on('internals', (event) => facts.internals.set(current, JSON.parse(event.detail)));
}

/** Aborts when a newer copy of these scripts takes over the document. */
export const lifetime = new AbortController();

/**
 * Sends the probe a word and returns whether it said yes.
 * @param {'begin' | 'end' | 'busy' | 'foreseen' | 'outstanding' | 'requests' | 'late' | 'follows' | 'drops' | 'slowTimer' | 'polls' | 'scrolls' | 'wheels' | 'upload' | 'scan' | 'check' | 'touched'} word
 * @param {Node} [node]
 */
export function askProbe(word, node) {
  return !performance.dispatchEvent(new FocusEvent(probeKey + word, { relatedTarget: node, cancelable: true }));
}

/**
 * Sends the probe a word and returns the texts of its answers of some kinds.
 * @param {Parameters<typeof askProbe>[0]} word
 * @param {string[]} kinds
 */
export function hearProbe(word, ...kinds) {
  const asking = new AbortController();
  const answers = kinds.map((kind) => {
    /** @type {string[]} */
    const texts = [];
    performance.addEventListener(probeKey + kind, (event) => texts.push(/** @type {CustomEvent} */ (event).detail), { signal: asking.signal });
    return texts;
  });
  askProbe(word);
  asking.abort();
  return answers;
}

/** @param {ShadowRoot} root */
export function adoptRoot(root) {
  closedRoots.set(root.host, root);
}

/** @param {Element} el */
export function shadowOf(el) {
  const open = el.shadowRoot;
  return open instanceof ShadowRoot ? open : closedRoots.get(el);
}

/** Returns the elements that the probe has seen touched, or nothing if it has lost count. */
function takeTouched() {
  touched = [];
  return askProbe('touched') ? touched : undefined;
}

/** A form's fields may hide its methods. @param {Document | ShadowRoot | Element} tree @param {string} selector */
export const queryWithin = (tree, selector) => (tree instanceof Element ? Element.prototype.querySelectorAll.call(tree, selector) : tree.querySelectorAll(selector));

/** Likewise safe on a form. @param {Element} el @param {string} name */
export const attributeOf = (el, name) => Element.prototype.getAttribute.call(el, name) ?? '';

/** Gathers the facts within some trees, and in the shadow roots there. @param {(Document | ShadowRoot | Element)[]} trees @param {Set<Node>} known roots to leave out */
function scan(trees, known) {
  for (const tree of trees) {
    askProbe('scan', tree);
    const all = queryWithin(tree, UNLESS_NO_HOST);
    for (let i = 0; i < all.length; i++) takeRoot(all[i], known, trees);
  }
}

/** Adds an element's shadow root to the facts and to some trees, if it is new. @param {Element} el @param {Set<Node>} known @param {Node[]} trees */
function takeRoot(el, known, trees) {
  const root = shadowOf(el);
  if (!root || known.has(root)) return;
  known.add(root);
  facts.roots.push(root);
  facts.newRoots.push(root);
  trees.push(root);
}

/** @param {Map<Element, Record<string, string>>} before */
function noteChangedInternals(before) {
  for (const [el, own] of facts.internals) if (JSON.stringify(own) !== JSON.stringify(before.get(el))) facts.changed.add(el);
}

/** Gathers all facts anew. */
export function gatherFacts() {
  const { listening, internals } = facts;
  takeTouched();
  Object.assign(facts, { roots: [document], newRoots: [], listening: new Set(earlyListeners), internals: new Map() });
  labelIndex = undefined;
  tracked.clear();
  scan([document], new Set());
  for (const el of listening.symmetricDifference(facts.listening)) facts.changed.add(el);
  noteChangedInternals(internals);
}

/** Gathers the facts that may have changed, and says whether that was enough. @param {import('../changes/journal.js').Journal} journal */
export function updateFacts(journal) {
  const suspects = takeTouched();
  if (!suspects) return false;
  const { internals, listening } = facts;
  Object.assign(facts, { roots: facts.roots.filter((root) => root.isConnected), internals: new Map() });
  if (journal.mutated) labelIndex = undefined;
  if (journal.removed.size) for (const el of listening) if (!el.isConnected) listening.delete(el);
  if (journal.added.size) for (const el of earlyListeners) if (el.isConnected) listening.add(el);
  const known = new Set(facts.roots);
  const trees = /** @type {(ShadowRoot | Element)[]} */ ([...journal.added].filter((el) => el.isConnected));
  for (const el of new Set([...suspects, ...journal.added, ...journal.attributes.keys(), ...internals.keys()])) {
    if (!el.isConnected) continue;
    const listened = !earlyListeners.has(el) && listening.delete(el);
    askProbe('check', el);
    if (listened !== listening.has(el)) facts.changed.add(el);
    takeRoot(el, known, trees);
  }
  scan(trees, known);
  if (facts.newRoots.length) labelIndex = undefined;
  for (const [selector, found] of tracked) {
    for (const el of [...found, ...journal.added, ...journal.attributes.keys()]) {
      if (el.isConnected && Element.prototype.matches.call(el, selector)) found.add(el);
      else found.delete(el);
    }
    for (const tree of trees) for (const el of queryWithin(tree, selector)) found.add(el);
  }
  noteChangedInternals(internals);
  return true;
}

/** Elements that, by the facts, may host a closed root which the probe came too late to see. */
export function suspectHosts() {
  const hosts = queryAll(UNLESS_NO_HOST).filter((el) => /-|^(div|span|section|article|aside|main|nav|header|footer|p)$/.test(el.localName) && !shadowOf(el));
  if (hosts.length <= 500) return hosts;
  return hosts.filter((el) => el.localName.includes('-') || (!el.firstChild && el.clientHeight > 0)).slice(0, 5000);
}

/** Queries the document and every shadow root. @param {string} selector */
export function queryAll(selector) {
  return facts.roots.flatMap((root) => [...root.querySelectorAll(selector)]);
}

/** queryAll as of the last gathering, in no order, for a selector of an element's own tag and attributes. @param {string} selector */
export function trackedMatches(selector) {
  if (!tracked.has(selector)) tracked.set(selector, new Set(queryAll(selector)));
  return [...(tracked.get(selector) ?? [])];
}

/** A control's labels. Its own list would cost a pass over the document for each control. @param {Element} el */
export function labelsOf(el) {
  noteSource(el.getAttribute('id'));
  noteSource(el.closest('label'));
  if (!labelIndex) {
    labelIndex = new Map();
    for (const label of /** @type {HTMLLabelElement[]} */ (queryAll('label'))) {
      const { control } = label;
      if (control) labelIndex.set(control, [...(labelIndex.get(control) ?? []), label]);
    }
  }
  const labels = labelIndex.get(el) ?? [];
  labels.forEach(noteSource);
  return labels;
}

const FREE_TEXT = /^aria-(label|placeholder|valuetext|description|roledescription|keyshortcuts|controls|owns|labelledby|describedby|activedescendant|errormessage|details)$/;

/** Reads role or an aria-* attribute, or else the element's own default. Keywords come in lower case. @param {Element} el @param {string} name */
export function aria(el, name) {
  const value = el.getAttribute(name) ?? (facts.internals.size ? facts.internals.get(el)?.[name.replace('-', '')] : undefined) ?? '';
  return !value || FREE_TEXT.test(name) ? value : value.trim().toLowerCase();
}

const NEEDED = ['hasAttribute', 'getAttribute', 'getAttributeNames', 'localName', 'matches', 'closest', 'querySelector', 'querySelectorAll', 'checkVisibility', 'textContent'];

/** A form's fields hide its properties by their names. @param {Node} node @param {keyof Node} name @returns {any} */
const builtIn = (node, name) => (node instanceof HTMLFormElement ? Reflect.get(Node.prototype, name, node) : node[name]);

/**
 * An element's children as rendered: through shadow roots and slots.
 * @param {Element} el
 * @returns {Node[]}
 */
export function flatChildren(el) {
  if (el instanceof HTMLSlotElement && el.assignedNodes().length) return el.assignedNodes();
  const nodes = [];
  for (let node = builtIn(shadowOf(el) ?? el, 'firstChild'); node; node = builtIn(node, 'nextSibling')) {
    // A form that has lost the methods that a capture needs gives way to its content.
    if (!(node instanceof HTMLFormElement && NEEDED.some((name) => node[name] instanceof Node || node[name] instanceof NodeList))) nodes.push(node);
    else if (Element.prototype.checkVisibility.call(node)) nodes.push(...flatChildren(node));
  }
  return nodes;
}

/** @param {Node} node @returns {Node | null} */
export const parentOf = (node) => builtIn(node, 'parentNode');

/** The parent in the flat tree, as far as it shows from below. @param {Node} node @returns {Element | null} */
export function flatParent(node) {
  const parent = parentOf(node);
  if (parent instanceof ShadowRoot) return parent.host;
  if (!(parent instanceof Element)) return null;
  const slots = shadowOf(parent)?.querySelectorAll('slot') ?? [];
  return [...slots].find((slot) => slot.assignedNodes().includes(node)) ?? parent;
}

/** An element and those above it. @param {Element | null} el */
export function lineage(el) {
  const list = [];
  for (; el; el = flatParent(el)) list.push(el);
  return list;
}

/** The focused element, within shadow roots too. */
export function focused() {
  let el = document.activeElement;
  for (let inner; el && (inner = shadowOf(el)?.activeElement); ) el = inner;
  return el;
}

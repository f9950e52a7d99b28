// Follows what elements have besides their markup: listeners, closed shadow roots and internals.
import { afterCall, afterWrite, createElement, getter, ownerOf, page, stringify, table, unbind, weakTable } from './builtins.js';
import { on, say, show } from './channel.js';

const UNLESS_NATIVE = ':not(a[href],button,input,select,textarea,option)';
// Prototypes are reached through objects, since a page that loaded first may have its own Element.
const { document } = page;
const sample = createElement('b');
const queryDocument = unbind(document?.querySelectorAll);
const queryFragment = unbind(document?.createDocumentFragment().querySelectorAll);
const queryElement = unbind(sample?.querySelectorAll);
const hasAttributes = unbind(sample?.hasAttributes);
const late = Boolean(document?.documentElement);
const matches = unbind(sample?.matches);
const nodeTypeOf = getter(sample, 'nodeType');
const lengthOf = getter(sample?.childNodes, 'length');
const lowerCase = unbind(''.toLowerCase);
const ariaNames = Object.keys(page.ElementInternals?.prototype ?? {}).filter((name) => /^(role|aria)/.test(name));

const ELEMENT_NODE = 1;
const MAX_TOUCHED = 2000;
const HANDLERS = ['onclick', 'onmousedown', 'onpointerdown', 'ondblclick', 'oncontextmenu', 'onmouseenter', 'onmouseover', 'ondrop'];
const INLINE_HANDLER = HANDLERS.map((name) => `[${name}]`).join();

/** What has got or lost a listener, a shadow root or internals since the last capture. It starts as if it were full. */
let touched = table();
let touchedCount = MAX_TOUCHED + 1;

/** @param {unknown} target */
function touch(target) {
  if (touchedCount > MAX_TOUCHED) return;
  touched[touchedCount++] = target;
  if (touchedCount > MAX_TOUCHED) touched = table();
}

/** @param {unknown} target */
function isElement(target) {
  try {
    return nodeTypeOf(target) === ELEMENT_NODE;
  } catch {
    return false;
  }
}

/** Shows the elements that were touched, and returns whether those are all. */
function tellTouched() {
  const complete = touchedCount <= MAX_TOUCHED;
  for (let i = 0; complete && i < touchedCount; i++) if (isElement(touched[i])) show('wasTouched', touched[i]);
  touched = table();
  touchedCount = 0;
  return complete;
}

/** The elements whose handlers a script has set. */
const handled = weakTable();

/** @param {Element} el */
function noteHandler(el) {
  touch(el);
  handled.set(el, true);
}

const closedRoots = weakTable();
const internals = weakTable();
/** Each target's listeners by type. DevTools' own way to list them is closed to extensions. */
const listeners = weakTable();

/** @param {unknown} target @param {any[]} args those of addEventListener @param {boolean} present */
function noteListener(target, args, present) {
  const type = args[0];
  const listener = args[1];
  if (!target || !listener || typeof type !== 'string') return;
  if (!listeners.get(target)) listeners.set(target, { kinds: 0, types: table() });
  const own = listeners.get(target);
  if (!own.types[type]) {
    own.types[type] = { count: 0, members: weakTable() };
    own.kinds++;
  }
  const same = own.types[type];
  if ((same.members.get(listener) ?? false) === present) return;
  same.members.set(listener, present);
  same.count += present ? 1 : -1;
  if (same.count === (present ? 1 : 0)) touch(target);
}

/** @param {any} el @param {string} type */
const hears = (el, type) => listeners.get(el)?.types[type]?.count > 0 || !!el[`on${type}`];

/** @param {Element} el */
function tellInternals(el) {
  const own = internals.get(el);
  if (!own) return;
  const aria = table();
  for (let i = 0; i < ariaNames.length; i++) if (typeof own[ariaNames[i]] === 'string') aria[lowerCase(ariaNames[i])] = own[ariaNames[i]];
  show('element', el);
  say('internals', stringify(aria));
}

/** @param {string[]} pointerEvents @param {number} maxListenerKinds */
export function followElements(pointerEvents, maxListenerKinds) {
  const modeOf = getter(createElement('div').attachShadow({ mode: 'open' }), 'mode');
  afterCall(ownerOf(sample, 'attachShadow'), 'attachShadow', (host, _, root) => {
    touch(host);
    if (modeOf(root) === 'closed') closedRoots.set(host, root);
  });
  afterCall(ownerOf(sample, 'attachInternals'), 'attachInternals', (el, _, own) => {
    touch(el);
    internals.set(el, own);
  });
  for (const owner of [sample, document.createElementNS('http://www.w3.org/2000/svg', 'g')]) {
    for (const name of HANDLERS) afterWrite(ownerOf(owner, name), name, noteHandler);
  }
  // An element becomes an editor with no mutation.
  afterWrite(ownerOf(sample, 'editContext'), 'editContext', noteHandler);
  // A registered property can restyle any element, and leaves no trace in a sheet.
  afterCall(page.CSS, 'registerProperty', () => void (touchedCount = MAX_TOUCHED + 1));
  const target = ownerOf(sample, 'addEventListener');
  // A bare call has no receiver, and means the window.
  afterCall(target, 'addEventListener', (self, args) => noteListener(self ?? page, args, true));
  afterCall(target, 'removeEventListener', (self, args) => noteListener(self ?? page, args, false));

  /** @param {any} el */
  function listens(el) {
    const own = listeners.get(el);
    if (own?.kinds > maxListenerKinds) return false;
    if (own) for (let i = 0; i < pointerEvents.length; i++) if (own.types[pointerEvents[i]]?.count) return true;
    // Reading an attribute's handler would compile it, and report its faults to the page.
    if (!handled.get(el) && hasAttributes(el) && matches(el, INLINE_HANDLER)) return true;
    if (!late && !handled.get(el)) return false;
    return el.onclick || el.onmousedown || el.onpointerdown || el.ondblclick || el.oncontextmenu || el.onmouseenter || el.onmouseover || el.ondrop || el.editContext;
  }

  on('follows', (el) => hears(el, 'transitionend') || hears(el, 'animationend'));
  on('scrolls', (target) => hears(target, 'scroll') || hears(target, 'scrollend'));
  on('wheels', (el) => !(listeners.get(el)?.kinds > maxListenerKinds) && hears(el, 'wheel'));
  on('drops', (el) => !(listeners.get(el)?.kinds > maxListenerKinds) && hears(el, 'drop'));
  /** @param {Element} el */
  function tell(el) {
    if (closedRoots.get(el)) show('root', closedRoots.get(el));
    if (listens(el)) show('listens', el);
    tellInternals(el);
  }

  on('touched', tellTouched);
  on('check', (el) => void (matches(el, UNLESS_NATIVE) && tell(el)));
  on('scan', (within) => {
    const all = (within === document ? queryDocument : isElement(within) ? queryElement : queryFragment)(within, UNLESS_NATIVE);
    for (let i = 0, length = lengthOf(all); i < length; i++) tell(all[i]);
  });
}

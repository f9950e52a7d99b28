// Follows the list of the dropdown or the menu that is being worked, and finds its items.
import { facts, lineage } from '../dom/facts.js';
import { live, recOf } from '../capture/mirror.js';
import { contentText, tidy } from '../describe/names.js';
import { isField } from '../describe/states.js';
import { POINTER, styleOf } from '../dom/style.js';

/** @typedef {import('../capture/mirror.js').Rec} Rec */

export const OPTION_ROLES = /^(option|menuitem|menuitemcheckbox|menuitemradio|treeitem|tab|radio)$/;
const OTHER_ROLES = /^(link|button|checkbox)$/;
export const MAX_LABEL = 300;

/** The widget that is being worked. */
export const widget = {
  /** @type {Element | undefined} */ el: undefined,
  /** What is around it and shows its value. @type {Element | undefined} */ box: undefined,
  /** The numbers of the elements that showed before it was opened. @type {Set<number>} */ shownBefore: new Set(),
  /** What lay at the corner of the viewport then. @type {Element | undefined} */ atCorner: undefined,
  /** What holds its options. @type {Element[]} */ lists: [],
};

/** @param {Element} el */
export const roleOf = (el) => recOf(el)?.about?.role ?? '';

/** @param {Rec} rec */
export const isOnScreen = (rec) => Boolean(rec.about && !rec.about.head.includes('\toffscreen\t'));

/** Whether an element has come to show since the widget was opened. @param {Rec | undefined} rec */
export const isNew = (rec) => Boolean(rec && isOnScreen(rec) && !widget.shownBefore.has(rec.id));

/** The innermost element at the corner of the viewport. */
export function atCorner() {
  let el = document.elementFromPoint(1, 1) ?? undefined;
  for (let inner = el?.shadowRoot?.elementFromPoint(1, 1); inner && inner !== el; inner = el.shadowRoot?.elementFromPoint(1, 1)) el = inner;
  return el;
}

/** Whether a person can see an element. Virtual lists keep a copy of some options in a box of no size. @param {Element} el */
export function shows(el) {
  const clipsAll = (/** @type {Element} */ e) => styleOf(e).overflow !== 'visible' && styleOf(e).display !== 'inline' && (e.clientHeight < 2 || e.clientWidth < 2);
  return el.checkVisibility({ visibilityProperty: true }) && !lineage(el).slice(0, 5).some((e) => e !== document.body && e !== document.documentElement && clipsAll(e));
}

/** The outermost elements that have come to show since the widget was opened. */
export function newLists() {
  const roots = [...live.values()].filter((rec) => isNew(rec) && !isNew(rec.parent));
  // The rows of a list that was there but empty are each new, and are replaced as it is searched.
  const lists = roots.map((rec) => (rec.parent && rec.parent.el !== document.body && (OPTION_ROLES.test(rec.about?.role ?? '') || rec.parent.kids.filter(isNew).length > 2) ? rec.parent.el : rec.el));
  return [...new Set(lists)].filter((list) => itemsIn([list]).length > 0);
}

/** What can be chosen within some elements: controls, and the outermost clickable boxes that are no lists. @param {Element[]} lists */
export function itemsIn(lists) {
  /** @type {Element[]} */
  const items = [];
  /** @param {Rec | undefined} rec @returns {boolean} whether it is or holds an item */
  const visit = (rec) => {
    if (!rec?.about) return false;
    const { role } = rec.about;
    const own = rec.el !== widget.el && shows(rec.el);
    if (own && (OPTION_ROLES.test(role) || OTHER_ROLES.test(role))) {
      items.push(rec.el);
      rec.kids.filter((kid) => /^(menu|group|listbox)$/.test(kid.about?.role ?? '')).forEach(visit);
      return true;
    }
    // Rows may take their pointer cursor from the list, so a box that holds several alike is the list.
    const rows = rec.kids.filter((kid) => kid.about && !kid.about.inline && kid.look & POINTER);
    const holdsRows = rows.length > 1 && rows.slice(1).some((kid, i) => kid.el.classList[0] === rows[i].el.classList[0] && isBelow(kid.el, rows[i].el));
    const clickable = rec.look & POINTER || facts.listening.has(rec.el) || role === 'listitem';
    const start = items.length;
    const holds = rec.kids.map(visit).includes(true);
    if (!own || !clickable || holdsRows || isField(rec.el) || !labelOf(rec.el)) return holds;
    const inner = items.slice(start);
    const wraps = inner.length > 1 && inner.some((item, i) => i > 0 && isBelow(item, inner[i - 1]) && item.classList[0] === inner[i - 1].classList[0]);
    if (wraps || inner.some((item) => recOf(item)?.about?.role) || (inner.length > 0 && lists.includes(rec.el))) return true;
    items.splice(start, inner.length, rec.el);
    return true;
  };
  for (const list of new Set(lists)) visit(recOf(list));
  return [...new Set(items)];
}

/** @param {Element} el @param {Element} other */
const isBelow = (el, other) => el.getBoundingClientRect().top >= other.getBoundingClientRect().bottom - 2;

/** @param {Element} el */
export function labelOf(el) {
  // The label of an icon, such as the arrow to a submenu, is a part of the name but not of what a person reads.
  const icons = el.querySelectorAll('[role=img][class*=icon]');
  const name = (icons.length && !el.hasAttribute('aria-label') && tidy(contentText(el, new Set(icons), false, 0))) || recOf(el)?.about?.name;
  return name || ((el.textContent ?? '').trim().length > 10 * MAX_LABEL ? '' : tidy(contentText(el, new Set(), false, 0)));
}

/** Whether an item takes a click for something else than a choice, as OK does. @param {Element} el */
const isButton = (el) => roleOf(el) === 'button';

const CONFIRMS = /^(ok|okay|apply|done|confirm|select|choose|set|save)( \(?\d+\)?)?$/i;
const CANCELS = /^(cancel|close|dismiss)$/i;
// A button with such a word in its label or its class does something else than accept the choice.
const DOES_MORE = /\b(add|all|clear|create|danger|delete|destructive|discard|edit|manage|more|new|none|remove|reset)\b/i;

/** @param {Element} el */
const labelAndClassOf = (el) => `${labelOf(el)} ${el.getAttribute('class') ?? ''}`;

/** Whether a button is one of a column of like entries, where Done is a state and Save a command. @param {Element} button @param {Element[]} buttons */
function isEntry(button, buttons) {
  const isPlain = (/** @type {Element} */ el) => !CONFIRMS.test(labelOf(el)) && !CANCELS.test(labelOf(el)) && !DOES_MORE.test(labelOf(el));
  return buttons.some((other) => other.classList[0] === button.classList[0] && (isBelow(other, button) || isBelow(button, other)) && isPlain(other));
}

/** In any language, the one button beside Cancel is likely to confirm. Beside Close it may do anything. @param {Element[]} buttons @param {Element | undefined} cancel */
function oppositeOf(buttons, cancel) {
  const [other, ...more] = buttons.filter((el) => el !== cancel);
  const isPair = cancel && other && !more.length && other.parentElement === cancel.parentElement && /cancel/i.test(labelAndClassOf(cancel));
  return isPair && !DOES_MORE.test(labelAndClassOf(other)) ? other : undefined;
}

/** The buttons that came with the list and are not its options: all with a text, and those that confirm and cancel. `guessed` says that only its place marks the one that confirms. */
export function listButtons() {
  const items = itemsIn(widget.lists);
  const buttons = items.filter((el) => isButton(el) && isNew(recOf(el)) && labelOf(el));
  const cancel = buttons.find((el) => CANCELS.test(labelOf(el)) || /cancel/i.test(el.getAttribute('class') ?? ''));
  if (items.every(isButton)) return { all: [], cancel, confirm: undefined, guessed: false };
  const named = buttons.find((el) => CONFIRMS.test(labelOf(el)) && !isEntry(el, buttons));
  return { all: buttons, cancel, confirm: named ?? oppositeOf(buttons, cancel), guessed: !named };
}

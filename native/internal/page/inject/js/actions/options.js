// The options of a select, and of the lists and menus that pages build themselves.
import { aria, facts, flatParent, focused, lineage } from '../dom/facts.js';
import { announce, controlOf } from './fields.js';
import { confirmUnchanged } from './guard.js';
import { elementOf, live, recOf } from '../capture/mirror.js';
import { contentText, tidy } from '../describe/names.js';
import { isField } from '../describe/states.js';
import { POINTER, styleOf } from '../dom/style.js';

/**
 * ID is an option's element, or its index in a native select. Chosen says that a click would undo it.
 * @typedef {{id: number, label: string, value: string, disabled: boolean, chosen: boolean, plain: boolean}} Option
 */

const OPTION_ROLES = /^(option|menuitem|menuitemcheckbox|menuitemradio|treeitem|tab|radio)$/;
const OTHER_ROLES = /^(link|button|checkbox)$/;
const MAX_LABEL = 300;

/** The widget that is being worked. */
let widget = {
  /** @type {Element | undefined} */ el: undefined,
  /** The numbers of the elements that showed before it was opened. @type {Set<number>} */ shownBefore: new Set(),
  /** What holds its options. @type {Element[]} */ lists: [],
};

/** @param {number} id @returns {Option[]} */
export function nativeOptions(id) {
  return [.../** @type {HTMLSelectElement} */ (controlOf(id)).options].map((option) => (
    { id: option.index, label: tidy(option.label), value: option.value, disabled: option.matches(':disabled'), chosen: false, plain: true }));
}

/** @param {number} id @param {number[]} indexes */
export function chooseNative(id, indexes) {
  confirmUnchanged();
  const select = /** @type {HTMLSelectElement} */ (controlOf(id));
  select.focus();
  for (const option of select.options) if (select.multiple || indexes.includes(option.index)) option.selected = indexes.includes(option.index);
  announce(select);
}

/** Whether a person can see an element. Virtual lists keep a copy of some options in a box of no size. @param {Element} el */
function shows(el) {
  const clipsAll = (/** @type {Element} */ e) => styleOf(e).overflow !== 'visible' && styleOf(e).display !== 'inline' && (e.clientHeight < 2 || e.clientWidth < 2);
  return el.checkVisibility({ visibilityProperty: true }) && !lineage(el).slice(0, 5).some((e) => e !== document.body && e !== document.documentElement && clipsAll(e));
}

/** @param {import('../capture/mirror.js').Rec} rec */
const isOnScreen = (rec) => Boolean(rec.about && !rec.about.head.includes('\toffscreen\t'));

/**
 * Starts work on a list, and says whether its options show without a click.
 * @param {number} id
 */
export function beginList(id) {
  const el = elementOf(id);
  const shownBefore = new Set([...live.values()].filter(isOnScreen).map((rec) => rec.id));
  widget = { el, shownBefore, lists: [] };
  const role = recOf(el)?.about?.role ?? '';
  const expanded = [el, controlOf(id)].some((e) => aria(e, 'aria-expanded') === 'true');
  const own = [el, ...controlled(controlOf(id)), ...controlled(el)];
  const explicit = itemsIn(own).some((item) => OPTION_ROLES.test(recOf(item)?.about?.role ?? ''));
  if (explicit || (/^(list|navigation|group|toolbar)$/.test(role) && itemsIn([el]).length > 1)) widget.lists = own;
  else if (expanded) widget.lists = openLists(own.slice(1), el);
  return itemsIn(widget.lists).length > 0;
}

/** @param {Element} el */
function controlled(el) {
  const root = /** @type {Document | ShadowRoot} */ (el.getRootNode());
  return [...(el.ariaControlsElements ?? []), ...aria(el, 'aria-owns').split(/\s+/).flatMap((name) => root.getElementById(name) ?? [])];
}

/**
 * The lists of a widget that is open already: the popup around what it controls, or else what follows it.
 * @param {Element[]} named
 * @param {Element} el
 */
function openLists(named, el) {
  const popups = named.flatMap((list) => lineage(list).find((e) => !e.contains(el) && itemsIn([e]).length > 0) ?? []);
  if (popups.length) return popups;
  const lists = [...live.values()].filter((rec) => /^(listbox|menu)$/.test(rec.about?.role ?? '')).map((rec) => rec.el);
  return [el.nextElementSibling ?? [], lists].flat().filter((e) => itemsIn([e]).length > 0).slice(0, 1);
}

/** The outermost elements that have come to show since the widget was opened. */
function newLists() {
  const isNew = (/** @type {import('../capture/mirror.js').Rec | undefined} */ rec) => Boolean(rec && isOnScreen(rec) && !widget.shownBefore.has(rec.id));
  const roots = [...live.values()].filter((rec) => isNew(rec) && !isNew(rec.parent));
  // The rows of a list that was there but empty are each new, and are replaced as it is searched.
  const lists = roots.map((rec) => (rec.parent && rec.parent.el !== document.body && (OPTION_ROLES.test(rec.about?.role ?? '') || rec.parent.kids.filter(isNew).length > 2) ? rec.parent.el : rec.el));
  return [...new Set(lists)].filter((list) => itemsIn([list]).length > 0);
}

/** What can be chosen within some elements: controls, and the outermost clickable boxes that are no lists. @param {Element[]} lists */
function itemsIn(lists) {
  /** @type {Element[]} */
  const items = [];
  /** @param {import('../capture/mirror.js').Rec | undefined} rec @returns {boolean} whether it is or holds an item */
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
function labelOf(el) {
  const name = recOf(el)?.about?.name;
  return name || ((el.textContent ?? '').trim().length > 10 * MAX_LABEL ? '' : tidy(contentText(el, new Set(), false, 0)));
}

/** A combobox also marks the option that the keys are on as selected, so that counts only where several can be. @param {Element} el */
function isChosen(el) {
  const several = lineage(el).some((e) => aria(e, 'aria-multiselectable') === 'true');
  const marked = /(^|\s)checked(\s|$)|option-selected/.test(el.getAttribute('class') ?? '');
  return marked || aria(el, 'aria-checked') === 'true' || (several && aria(el, 'aria-selected') === 'true') || el.matches(':checked,:has(:checked)');
}

/** The options that the open list shows now, as of the last capture. @returns {Option[]} */
export function listOptions() {
  if (!itemsIn(widget.lists).length) widget.lists = [...widget.lists.filter((list) => list.isConnected), ...newLists().filter((list) => !widget.el?.contains(list) || itemsIn([list])[0] !== list)];
  return itemsIn(widget.lists).map((el) => ({
    id: recOf(el)?.id ?? 0,
    label: labelOf(el).slice(0, MAX_LABEL),
    value: el.getAttribute('data-value') ?? el.getAttribute('value') ?? '',
    disabled: aria(el, 'aria-disabled') === 'true' || el.matches(':disabled') || /(^|[\s-])disabled(\s|$)/.test(el.getAttribute('class') ?? ''),
    chosen: isChosen(el),
    plain: recOf(el)?.about?.role === 'option' && !el.matches('a[href],:has(a[href])'),
  }));
}

/** Whether any of the widget's options still shows. */
export const listShows = () => itemsIn(widget.lists).length > 0;

/** The field that filters the open list. */
function searchField() {
  const boxes = [widget.el, ...widget.lists].flatMap((el) => (el ? [el, ...el.querySelectorAll('input')] : []));
  return /** @type {HTMLInputElement | undefined} */ (boxes.find((el) => el instanceof HTMLInputElement && /^(text|search)$/.test(el.type) && !el.readOnly && !el.disabled && el.checkVisibility()));
}

/** Focuses the list's search field and selects its text. Returns that text, or null if there is no field. */
export function focusSearch() {
  const field = searchField();
  field?.focus();
  field?.select();
  return field && focused() === field ? field.value : null;
}

/**
 * Scrolls a list that draws only a window of its options, and says whether it moved.
 * @param {boolean} toTop or else on by most of its height
 */
export function scrollList(toTop) {
  const [item] = itemsIn(widget.lists);
  const inList = lineage(item ? flatParent(item) : null).filter((el) => !el.contains(widget.el ?? null) || el === widget.el);
  const box = inList.find((el) => el.scrollHeight > el.clientHeight + 2 && styleOf(el).overflowY !== 'visible');
  if (!box) return false;
  const before = box.scrollTop;
  box.scrollTo({ top: toTop ? 0 : before + box.clientHeight * 0.9, behavior: 'instant' });
  return Math.abs(box.scrollTop - before) >= 1;
}

/** The dialog around the list or, failing that, the panel that lies over the page and has no role. */
function dialogOfList() {
  const around = lineage(widget.el ?? null);
  return around.find((el) => /dialog/.test(recOf(el)?.about?.role ?? '') || el.matches('.modal,[popover]'))
    ?? around.find((el) => el !== widget.el && styleOf(el).position === 'fixed');
}

/** Whether Escape could close more than the list. */
export const listIsInDialog = () => Boolean(dialogOfList());

/** Tells the page of a click beside the list, on nothing that could take it for its own. */
export function clickBesideList() {
  const dialog = dialogOfList();
  // A dialog's own element may be its backdrop.
  const beside = (dialog && lineage(widget.el ?? null).find((el) => flatParent(el) === dialog)) ?? document.documentElement;
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) beside.dispatchEvent(new PointerEvent(type, { bubbles: true, composed: true }));
}

/** Takes the focus away, which closes most lists. */
export function leaveList() {
  /** @type {HTMLElement | null} */ (focused())?.blur();
}

/** @param {number} id */
export const fieldValue = (id) => /** @type {HTMLInputElement} */ (controlOf(id)).value ?? '';

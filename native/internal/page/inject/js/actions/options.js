// The options of a select, and of the lists and menus that pages build themselves.
import { hasBranch, itemsOfBranch, leaveBranches } from './branches.js';
import { boxOf, heldTexts } from './choice.js';
import { aria, flatParent, focused, lineage } from '../dom/facts.js';
import { announce, controlOf } from './fields.js';
import { confirmUnchanged } from './guard.js';
import { MAX_LABEL, OPTION_ROLES, atCorner, isNew, isOnScreen, itemsIn, labelOf, listButtons, newLists, roleOf, widget } from './list.js';
import { elementOf, live, recOf } from '../capture/mirror.js';
import { tidy } from '../describe/names.js';
import { styleOf } from '../dom/style.js';

export { enterBranch, leaveBranches, watchOption } from './branches.js';
export { confirmation, heldInsteadOf, heldTexts, showsElsewhere } from './choice.js';
export { cancelButton, clickBesideList, leaveList, listIsInPanel } from './closing.js';

/**
 * ID is an option's element, or its index in a native select. Chosen says that a click would undo it.
 * @typedef {{id: number, label: string, value: string, disabled: boolean, chosen: boolean, plain: boolean, link?: boolean, parent?: boolean}} Option
 */

const LINK = 'a[href]:not([href="#"],[href^="javascript:"])';
const LOADING = /^(loading|searching|fetching)\b.{0,30}(…|\.\.\.)$|^(loading|searching)$/i;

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

/**
 * Starts work on a list, and says whether its options show without a click.
 * @param {number} id
 */
export function beginList(id) {
  const el = elementOf(id);
  const shownBefore = new Set([...live.values()].filter(isOnScreen).map((rec) => rec.id));
  Object.assign(widget, { el, box: boxOf(el), shownBefore, atCorner: atCorner(), lists: [] });
  leaveBranches();
  const role = roleOf(el);
  const expanded = [el, controlOf(id)].some((e) => aria(e, 'aria-expanded') === 'true');
  const own = [el, ...controlled(controlOf(id)), ...controlled(el)];
  const explicit = itemsIn(own).some((item) => OPTION_ROLES.test(roleOf(item)));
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

/**
 * A combobox also marks the option that the keys are on as selected, so that counts only where several can be, or the field shows it.
 * @param {Element} el
 * @param {string[]} held
 */
function isChosen(el, held) {
  const classes = el.getAttribute('class') ?? '';
  const selected = aria(el, 'aria-selected') === 'true';
  const several = roleOf(el) === 'treeitem' || lineage(el).some((e) => aria(e, 'aria-multiselectable') === 'true');
  if (/(^|\s)checked(\s|$)|option-selected/.test(classes) || aria(el, 'aria-checked') === 'true' || (several && selected) || el.matches(':checked,:has(:checked)')) return true;
  return (selected || /(^|[\s-])(selected|active)(\s|$)/.test(classes)) && held.includes(labelOf(el));
}

/**
 * The options that the open list shows now, as of the last capture.
 * @param {boolean} belowClicked asks for those that the watched option has opened
 * @returns {Option[]}
 */
export function listOptions(belowClicked) {
  if (!itemsIn(widget.lists).length) widget.lists = [...widget.lists.filter((list) => list.isConnected), ...newLists().filter((list) => !widget.el?.contains(list) || itemsIn([list])[0] !== list)];
  const { cancel, confirm } = listButtons();
  const { field, texts } = heldTexts();
  const query = searchField()?.value;
  const held = field ? texts.filter((text) => text !== query) : [];
  return itemsOfBranch(belowClicked).filter((el) => el !== confirm && (el !== cancel || !field)).map((el) => {
    const link = el.matches(`${LINK},:has(${LINK})`);
    return {
      id: recOf(el)?.id ?? 0,
      label: labelOf(el).slice(0, MAX_LABEL),
      value: el.getAttribute('data-value') ?? el.getAttribute('value') ?? '',
      disabled: aria(el, 'aria-disabled') === 'true' || el.matches(':disabled') || /(^|[\s-])disabled(\s|$)/.test(el.getAttribute('class') ?? ''),
      chosen: isChosen(el, held),
      plain: roleOf(el) === 'option' && !el.matches('a[href],:has(a[href])'),
      link,
      parent: hasBranch(el),
    };
  });
}

/** Whether the widget says that it is fetching its options. */
export function listIsLoading() {
  const boxes = [widget.box ?? [], widget.lists].flat().filter((el) => el.isConnected);
  const spins = boxes.some((box) => [box, ...box.querySelectorAll('[aria-busy=true],[role=progressbar]')].some((el) => el.matches('[aria-busy=true],[role=progressbar]') && el.checkVisibility()));
  return spins || live.values().some((rec) => isNew(rec) && !rec.kids.length && LOADING.test(rec.el.textContent?.slice(0, 80).trim() ?? '') && rec.el.checkVisibility());
}

/** Whether any of the widget's options still shows, or a list that says that it has none. */
export function listShows() {
  if (itemsIn(widget.lists).length > 0) return true;
  return Boolean(widget.el && aria(widget.el, 'aria-expanded') === 'true') && live.values().some((rec) => rec.about?.role === 'listbox' && isNew(rec) && Boolean(rec.el.textContent?.trim()));
}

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

/** @param {number} id */
export const fieldValue = (id) => /** @type {HTMLInputElement} */ (controlOf(id)).value ?? '';

/** Whether a control is a box with a field for text within it, and not that field itself. @param {number} id */
export const holdsSearchField = (id) => controlOf(id) !== elementOf(id);

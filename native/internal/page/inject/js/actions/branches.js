// The levels of a cascade, a tree or a menu with submenus.
import { aria, flatParent, lineage } from '../dom/facts.js';
import { OPTION_ROLES, itemsIn, labelOf, newLists, roleOf, widget } from './list.js';
import { elementOf, recOf } from '../capture/mirror.js';
import { styleOf } from '../dom/style.js';

const SWITCHER = /switcher|toggle|expand|arrow|caret|chevron/i;

/**
 * @typedef {object} Branch an option whose own options are asked for
 * @property {Element} el
 * @property {boolean} sure whether it or the agent says that it has some
 * @property {string} role
 * @property {number} depth that of a tree's item
 * @property {Element | null} column
 * @property {Map<Element, string>} before the labels of the items that showed before it was clicked
 */

/** From the top down. @type {Branch[]} */
let path = [];
/** The option that is about to be chosen. @type {Branch | undefined} */
let clicked;

/** Whether an option says that it has options of its own. @param {Element} el */
export const hasBranch = (el) => !/^(|false|dialog)$/.test(aria(el, 'aria-haspopup')) || /(^|\s)[\w-]+-item-expand(\s|$)/.test(el.getAttribute('class') ?? '')
  || (el.hasAttribute('aria-expanded') && !/leaf/.test(el.getAttribute('class')?.replace(/leaf-last/g, '') ?? ''));

/** A tree's item is as deep as it says, or else as its text is indented. @param {Element} el */
function depthOf(el) {
  const level = Number(aria(el, 'aria-level'));
  const texts = document.createTreeWalker(el, NodeFilter.SHOW_TEXT, (node) => (node.nodeValue?.trim() ? NodeFilter.FILTER_ACCEPT : NodeFilter.FILTER_SKIP));
  const range = new Range();
  range.selectNode(texts.nextNode() ?? el);
  const { left, right } = range.getBoundingClientRect();
  return level || Math.round(styleOf(el).direction === 'rtl' ? -right : left);
}

/** @param {Element} el */
const columnOf = (el) => lineage(flatParent(el)).find((box) => box.matches('ul,ol,[role=menu],[role=listbox]') && !box.contains(widget.el ?? null)) ?? flatParent(el);

/** Goes back to the top level. */
export function leaveBranches() {
  path = [];
}

/** @param {Element} el @param {boolean} sure @returns {Branch} */
function branchAt(el, sure) {
  const before = new Map(itemsIn(widget.lists).map((item) => [item, labelOf(item)]));
  return { el, sure, role: roleOf(el), depth: depthOf(el), column: columnOf(el), before };
}

/** Takes note of the list before an option is clicked, in case that only opens others. @param {number} id */
export function watchOption(id) {
  clicked = branchAt(elementOf(id), hasBranch(elementOf(id)));
}

/**
 * Has the list give only the options below one from now on.
 * @param {number} id
 * @returns {number} the element to click for them, or 0 if they show
 */
export function enterBranch(id) {
  const el = elementOf(id);
  path.push(branchAt(el, true));
  if (aria(el, 'aria-expanded') === 'true') return 0;
  // A click on the text of a tree's item chooses it.
  const switcher = roleOf(el) === 'treeitem' && [...el.querySelectorAll('[class]')].find((part) => SWITCHER.test(part.getAttribute('class') ?? '') && recOf(part)?.about);
  return (switcher && recOf(switcher)?.id) || id;
}

/** The items of the list, or those of its innermost branch. @param {boolean} belowClicked takes the watched option for that branch */
export function itemsOfBranch(belowClicked) {
  const branch = belowClicked ? clicked : path.at(-1);
  if (!branch) return itemsIn(widget.lists);
  const isAlike = (/** @type {Element} */ el) => (OPTION_ROLES.test(branch.role) ? roleOf(el).slice(0, 4) === branch.role.slice(0, 4) : roleOf(el) === branch.role);
  // A submenu may be a popup of its own.
  if (branch.role.startsWith('menuitem')) widget.lists.push(...newLists().filter((list) => !widget.lists.includes(list) && itemsIn([list]).every(isAlike)));
  const items = itemsIn(widget.lists).filter(isAlike);
  const later = items.slice(items.indexOf(branch.el) + 1);
  if (branch.role === 'treeitem') {
    const end = later.findIndex((el) => depthOf(el) <= branch.depth);
    return later.slice(0, end < 0 ? undefined : end);
  }
  const fresh = items.filter((el) => branch.before.get(el) !== labelOf(el));
  if (!items.includes(branch.el)) return branch.sure ? fresh : [];
  // A cascade that holds a value opens with all its columns, so the click may bring nothing new.
  const apart = (fresh.length || !branch.sure ? fresh : later).filter((el) => ![branch, ...path].some(({ column }) => column === columnOf(el)));
  const columns = new Set(apart.slice(0, fresh.length ? undefined : 1).map(columnOf));
  return columns.size || !branch.sure ? items.filter((el) => columns.has(columnOf(el))) : fresh;
}

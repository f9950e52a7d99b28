// What the items of a tree and the rows and cells of a grid say of themselves.
import { aria, facts, lineage } from '../dom/facts.js';
import { isPlaced } from '../dom/style.js';
import { cellsOf } from './grids.js';

// A pop-up's own box is at most this many ancestors above its grid.
const POPUP_DEPTH = 4;
const DAYS_OF_WEEK = 7;

/** How many branches lie above an item, by its nesting or else by the empty boxes that indent it. @param {Element} item */
function branchesAbove(item) {
  const above = lineage(item).slice(1);
  const within = above.slice(0, Math.max(0, above.findIndex((el) => aria(el, 'role') === 'tree')));
  // A branch lies in its item or right after it. A group that comes first only wraps the whole tree.
  const groups = within.filter((el) => aria(el, 'role') === 'group' && el.previousElementSibling);
  const items = within.filter((el) => aria(el, 'role') === 'treeitem');
  return Math.max(groups.length, items.length) || (item.querySelector(':scope > [class*=indent]')?.childElementCount ?? 0);
}

/** The depth of an item of a tree or a row of a tree grid. It is empty at the top, which needs no word. @param {Element} el @param {string} role */
export function treeLevelOf(el, role) {
  if (role !== 'treeitem' && role !== 'row') return '';
  const stated = parseInt(aria(el, 'aria-level'), 10);
  const level = stated >= 0 ? stated : 1 + (role === 'row' ? 0 : branchesAbove(el));
  return level === 1 ? '' : String(level);
}

/** @param {Element[]} cells */
const isWeek = (cells) => cells.length >= DAYS_OF_WEEK && cells.every((cell) => /^\s*\d{0,2}\s*$/.test(cell.textContent ?? ''));

/**
 * Whether a row or a cell is there to be picked, though a listener further up serves it. In a calendar that is a day, and not a week.
 * @param {Element} el
 * @param {string} role
 */
export function isPickable(el, role) {
  if (role === 'gridcell') return el.hasAttribute('aria-selected') && !el.querySelector('a[href],button,input,[role=button]');
  const grid = role === 'row' ? el.closest('[role=grid],[role=treegrid]') : null;
  if (!grid || el.querySelector('th:not([scope=row]),[role=columnheader],[role=gridcell]:is([tabindex],[aria-selected]),td:is([tabindex],[aria-selected])')) return false;
  if (el.hasAttribute('tabindex') || el.hasAttribute('aria-expanded')) return true;
  const popsUp = facts.listening.has(grid) || lineage(grid).slice(0, POPUP_DEPTH).some(isPlaced);
  return popsUp && !el.querySelector('a[href],button,input,select') && !isWeek(cellsOf(el));
}

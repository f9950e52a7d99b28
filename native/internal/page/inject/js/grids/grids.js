// Finds the grids that a page may draw in pieces, and the rows of each.
import { flatChildren, lineage, trackedMatches } from '../dom/facts.js';
import { isPlaced } from '../dom/style.js';

// A native table's own rows are always whole and in order.
const GRIDS = ':is([role=grid],[role=treegrid],[role=table]):not(table)';
const ROWS = 'tr,[role=row]';
const CELLS = 'td,th,[role=cell],[role=gridcell],[role=columnheader],[role=rowheader]';
// A grid with more elements than this is read as the document has it. So are the plain tables of a page with more of them.
const MAX_ELEMENTS = 30_000;
const MAX_TABLES = 100;
// The tables of one widget lie within this many ancestors of each.
const WIDGET_DEPTH = 4;

/** @param {Element} el */
export const hasOwnText = (el) => flatChildren(el).some((node) => node instanceof Text && node.data.trim() !== '');

/**
 * The outermost rendered descendants that match.
 * @param {Element} el
 * @param {string} selector
 * @param {Element[]} [found]
 */
function outermost(el, selector, found = []) {
  for (const child of flatChildren(el)) {
    if (!(child instanceof Element) || child.matches(GRIDS)) continue;
    if (!child.matches(selector)) outermost(child, selector, found);
    else if (child.checkVisibility()) found.push(child);
  }
  return found;
}

/** @param {Element} row */
export const cellsOf = (row) => outermost(row, CELLS);

/** @param {Element} grid */
export const rowsOf = (grid) => (grid.getElementsByTagName('*')[MAX_ELEMENTS] ? [] : outermost(grid, ROWS));

/** Whether the page says that an element is one grid. Otherwise its tables may have nothing to do with each other. @param {Element} el */
export const isDeclared = (el) => el.matches(GRIDS);

/** Whether a table has headers and no data. @param {Element} table @returns {table is HTMLTableElement} */
export function isOnlyHead(table) {
  return table instanceof HTMLTableElement && Boolean(table.tHead?.rows.length) && table.rows.length === table.tHead?.rows.length;
}

/** Whether a table is the visible header of a declared grid. Its own role may be none, since screen readers get a copy. @param {Element} table */
export function headsGrid(table) {
  const around = isOnlyHead(table) && table.parentElement?.closest(`${GRIDS},${ROWS}`);
  return Boolean(around && isDeclared(around));
}

/** The box that holds a table and those that it may be a piece of. @param {Element} table */
function widgetOf(table) {
  const near = lineage(table).slice(0, WIDGET_DEPTH + 1);
  const piece = isOnlyHead(table) ? 0 : near.findIndex(isPlaced);
  const around = piece < 0 ? [] : near.slice(piece + 1);
  return around.find((el) => el !== document.body && el !== document.documentElement && [...el.querySelectorAll('table')].some((other) => !near[piece].contains(other)));
}

/** The declared grids, and the boxes in which a plain table lies over or above another. */
export function findGrids() {
  const tables = trackedMatches('table');
  const plain = tables.length < 2 || tables.length > MAX_TABLES ? [] : tables.filter((table) => !table.closest(GRIDS));
  const widgets = [...new Set(plain.flatMap((table) => widgetOf(table) ?? []))];
  const outer = widgets.filter((el) => !widgets.some((other) => other !== el && other.contains(el)));
  return [...trackedMatches(GRIDS), ...outer];
}

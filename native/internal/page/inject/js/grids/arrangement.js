// Puts a grid that is drawn in pieces together as a person sees it. The document stays as it is.
import { flatChildren, flatParent } from '../dom/facts.js';
import { findGrids, hasOwnText, isOnlyHead, rowsOf } from './grids.js';
import { bandsOf, cellsOfRow, joinPieces } from './pieces.js';

/** @typedef {import('./pieces.js').Piece} Piece @typedef {import('./pieces.js').Band} Band */

// A header row that is no higher than this only holds the widths of the columns.
const MAX_SIZING_HEIGHT = 4;
// A table of headers is at most this many pixels above its data.
const MAX_HEAD_GAP = 24;
const CONTENT = 'a,button,input,select,textarea,img,svg,canvas,iframe,tr,[role=row],[role=button],[role=checkbox]';

export class Arrangement {
  /**
   * The elements whose children are not those of the document. Both the old and the new parent of a moved element are here.
   * @type {Map<Element, Set<Element>>}
   */
  children = new Map();
  /** The other pieces of each row that has several. @type {Map<Element, Element[]>} */
  pieces = new Map();

  /** @param {Element} el */
  childrenOf(el) {
    const children = this.children.get(el) ?? new Set(flatChildren(el).filter((node) => node instanceof Element));
    this.children.set(el, children);
    return children;
  }

  /** @param {Element} el */
  remove(el) {
    const parent = flatParent(el);
    if (parent) this.childrenOf(parent).delete(el);
  }

  /** Makes some elements the last children of another. @param {Element} parent @param {Element[]} elements */
  append(parent, elements) {
    for (const el of elements) this.remove(el);
    for (const el of elements) this.childrenOf(parent).add(el);
  }

  /** @param {Element} next @param {Element} el */
  putBefore(next, el) {
    const parent = flatParent(next);
    this.remove(el);
    if (parent) this.children.set(parent, new Set([...this.childrenOf(parent)].flatMap((child) => (child === next ? [el, next] : [child]))));
  }

  /** Whether nothing is left within an element to see or to use. @param {Element} el @returns {boolean} */
  isBlank(el) {
    const children = this.children.get(el) ?? flatChildren(el).filter((node) => node instanceof Element);
    return !el.matches(CONTENT) && !hasOwnText(el) && [...children].every((child) => this.isBlank(child));
  }

  /** Whether it would lose text, since only elements are arranged. */
  get losesText() {
    return [...this.children.keys()].some(hasOwnText);
  }
}

/** @template T @param {T[]} a @param {T[]} b */
const areSame = (a, b) => a.length === b.length && a.every((item, i) => item === b[i]);

/** The piece that stands for some is the widest that is not hidden, which is that of the pane that scrolls. @param {Piece[]} pieces */
function mainOf(pieces) {
  const shown = pieces.length > 1 ? pieces.filter(({ el }) => el.checkVisibility({ visibilityProperty: true })) : [];
  return (shown.length ? shown : pieces).reduce((main, piece) => (piece.box.width > main.box.width ? piece : main));
}

/** Gives each row's main piece all its cells, and returns those pieces. @param {Arrangement} arrangement @param {Piece[]} pieces */
function joinRows(arrangement, pieces) {
  const order = new Map(pieces.map((piece, i) => [piece, i]));
  return [...new Set(pieces.map((piece) => piece.row))].map((row) => {
    row.sort((a, b) => Number(order.get(a)) - Number(order.get(b)));
    if (row.length === 1 && !row[0].el.querySelector('[aria-colindex]')) return row[0];
    const [main, cells] = [mainOf(row), cellsOfRow(row)];
    const others = row.filter((piece) => piece !== main).map((piece) => piece.el);
    if (!areSame(cells, main.cells)) {
      for (const cell of main.cells) arrangement.remove(cell);
      arrangement.append(main.el, cells);
    }
    // A frozen header that has no number to be sorted by takes the place of its hidden original.
    const original = main.band.isOverlay && Number.isNaN(main.index) && main.isHead ? row.find((piece) => !piece.band.isOverlay) : undefined;
    if (original) arrangement.putBefore(original.el, main.el);
    for (const el of others) arrangement.remove(el);
    if (others.length) arrangement.pieces.set(main.el, others);
    return main;
  });
}

/**
 * Orders rows by their numbers. Bands whose numbers interleave, as those of rows that fill the grid's width do with the rest, become one.
 * @param {Arrangement} arrangement
 * @param {Piece[]} rows in the document's order
 */
function sortRows(arrangement, rows) {
  if (!rows.every((row) => row.index >= 0)) return;
  const sorted = rows.toSorted((a, b) => a.index - b.index);
  const bands = Map.groupBy(rows, (row) => row.band);
  // Sections that are each numbered from 1 must stay apart.
  const repeatsNumbers = sorted.some((row, i) => i > 0 && row.index === sorted[i - 1].index && row.band !== sorted[i - 1].band);
  const runs = repeatsNumbers ? [...Map.groupBy(sorted, (row) => row.band).values()] : interleavedRuns(sorted);
  for (const run of runs) {
    if (!areSame(run, bands.get(run[0].band) ?? [])) arrangement.append(mainOf(run).band.el, run.map((row) => row.el));
  }
}

/** @param {Element} later @param {Element} earlier */
const follows = (later, earlier) => Boolean(earlier.compareDocumentPosition(later) & Node.DOCUMENT_POSITION_FOLLOWING);

/** Cuts sorted rows wherever no band goes on past the cut, and the next comes later in the document too. @param {Piece[]} sorted */
function interleavedRuns(sorted) {
  const ends = new Map(sorted.map((row, i) => [row.band, i]));
  /** @type {Piece[][]} */
  const runs = [];
  let end = -1;
  for (const [i, row] of sorted.entries()) {
    if (i > end && (i === 0 || follows(row.band.el, sorted[i - 1].band.el))) runs.push([]);
    runs[runs.length - 1].push(row);
    end = Math.max(end, ends.get(row.band) ?? i);
  }
  return runs;
}

/** @param {HTMLTableRowElement} row */
const columnsOf = (row) => [...row.cells].reduce((count, cell) => count + cell.colSpan, 0);

/** Whether a table holds the data under another's headers, and shows none of its own. @param {HTMLTableElement} head @param {HTMLTableElement} body */
function continues(head, body) {
  const first = body.tBodies[0]?.rows[0];
  if (!first || columnsOf(first) > columnsOf(head.rows[0]) || (body.tHead?.offsetHeight ?? 0) > MAX_SIZING_HEIGHT * (body.tHead?.rows.length ?? 0)) return false;
  const [above, below] = [head, body].map((table) => table.getBoundingClientRect());
  // The data may be scrolled up under the headers.
  return Math.abs(above.left - below.left) <= MAX_HEAD_GAP && Math.abs(above.width - below.width) <= MAX_HEAD_GAP && below.top <= above.bottom + MAX_HEAD_GAP;
}

/** Moves the headers that stay put in a table of their own into the table that scrolls. @param {Arrangement} arrangement @param {Piece[]} rows */
function joinHeads(arrangement, rows) {
  const tables = [...new Set(rows.flatMap((row) => row.el.closest('table') ?? []))];
  for (const [i, body] of tables.entries()) {
    const head = tables[i - 1];
    if (!head || !isOnlyHead(head) || !head.tHead || !continues(head, body)) continue;
    const sections = [...body.children].filter((section) => section !== body.tHead && section !== body.caption);
    if (body.tHead) arrangement.remove(body.tHead);
    arrangement.append(body, [head.tHead, ...sections]);
  }
}

/** Drops the panes that have given up all their rows, since one that listens would pass for a button. @param {Arrangement} arrangement @param {Band[]} bands */
function dropEmptyPanes(arrangement, bands) {
  if (!arrangement.children.size) return;
  for (const band of bands) {
    // Headers that have moved are still below their old pane in the document.
    const boxes = band.boxes.filter((el) => !el.matches('thead'));
    const filled = boxes.findIndex((el) => !arrangement.isBlank(el));
    const pane = boxes[(filled < 0 ? boxes.length : filled) - 1];
    if (pane && !hasOwnText(flatParent(pane) ?? pane)) arrangement.remove(pane);
  }
}

/** @param {Element} grid */
export function arrange(grid) {
  const arrangement = new Arrangement();
  const bands = bandsOf(rowsOf(grid), grid);
  joinPieces(bands);
  const mains = new Set(joinRows(arrangement, bands.flatMap((band) => band.pieces)));
  const rows = bands.flatMap((band) => band.pieces).filter((piece) => mains.has(piece));
  sortRows(arrangement, rows);
  joinHeads(arrangement, rows);
  dropEmptyPanes(arrangement, bands);
  return arrangement.losesText ? new Arrangement() : arrangement;
}

/** The children of each element that some grid of the page arranges. */
export const arrangedChildren = () => new Map(findGrids().flatMap((grid) => [...arrange(grid).children]));

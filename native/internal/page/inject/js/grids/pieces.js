// Which rows of a grid are pieces of one row, and which cells that row then has.
import { aria, flatParent, lineage } from '../dom/facts.js';
import { isPlaced, styleOf } from '../dom/style.js';
import { cellsOf, hasOwnText, isDeclared } from './grids.js';

// Edges that are this many pixels apart are in line.
const SLACK = 3;
// The panes of a grid make few bands. Where there are more, each row has a wrapper of its own.
const MAX_BANDS = 24;

/** A row as the document has it. */
export class Piece {
  /** @type {Element[] | undefined} */ #cells;
  /** @type {DOMRect | undefined} */ #box;
  /** All pieces of its row, in one list that they share. @type {Piece[]} */ row = [this];

  /** @param {Element} el @param {Band} band */
  constructor(el, band) {
    this.el = el;
    this.band = band;
    /** NaN if the page gives none. */
    this.index = parseInt(aria(el, 'aria-rowindex'), 10);
  }

  get cells() {
    return (this.#cells ??= cellsOf(this.el));
  }

  get box() {
    return (this.#box ??= this.el.getBoundingClientRect());
  }

  get isHead() {
    return this.cells.length > 0 && this.cells.every((cell) => cell.localName === 'th' || aria(cell, 'role') === 'columnheader');
  }
}

/** The rows that have one parent. */
export class Band {
  /** @type {Piece[]} */ pieces = [];

  /** @param {Element} el @param {Element} grid */
  constructor(el, grid) {
    this.el = el;
    this.grid = grid;
  }

  /** It and its ancestors within the grid. */
  get boxes() {
    const above = lineage(this.el);
    return above.slice(0, above.indexOf(this.grid));
  }

  /** @type {boolean | undefined} */ #isOverlay;
  get isOverlay() {
    return (this.#isOverlay ??= this.boxes.some(isPlaced));
  }

  /** @type {number | undefined} */ #start;
  /** Where its pane starts in the direction of reading, however far it is scrolled. */
  get start() {
    const edge = (/** @type {Element} */ el) => (styleOf(this.grid).direction === 'rtl' ? -el.getBoundingClientRect().right : el.getBoundingClientRect().left);
    return (this.#start ??= Math.max(...this.boxes.filter((el) => el === this.el || styleOf(el).overflowX !== 'visible').map(edge)));
  }
}

/** @param {Element[]} rows @param {Element} grid */
export function bandsOf(rows, grid) {
  const byParent = Map.groupBy(rows, (row) => flatParent(row) ?? grid);
  return [...byParent].map(([el, own]) => {
    const band = new Band(el, grid);
    band.pieces = own.map((row) => new Piece(row, band));
    return band;
  });
}

/** NaN if the page gives none. @param {Element} cell */
const columnOf = (cell) => parseInt(aria(cell, 'aria-colindex'), 10);

/** @param {Element} cell */
const textOf = (cell) => (cell.textContent ?? '').trim();

/** A copy may leave the cells blank that it does not show. @param {Element} a @param {Element} b */
const agree = (a, b) => textOf(a) === textOf(b) || !textOf(a) || !textOf(b);

/** @param {Piece} a @param {Piece} b */
const inLine = (a, b) => a.box.height > 0 && Math.abs(a.box.top - b.box.top) <= SLACK && Math.abs(a.box.bottom - b.box.bottom) <= SLACK;

/**
 * Where the cells of a frozen copy stand among those of its original, which is at either end, or -1 if they are no copy.
 * @param {Element[]} copy
 * @param {Element[]} original
 */
function offsetOfCopy(copy, original) {
  const offsets = copy.length > original.length ? [] : [0, original.length - copy.length];
  const fits = offsets.filter((at) => copy.every((cell, i) => agree(cell, original[at + i])));
  return fits.find((at) => copy.every((cell, i) => textOf(cell) === textOf(original[at + i]))) ?? fits[0] ?? -1;
}

/** Whether one of two rows repeats cells of the other, and some text among them. @param {Piece} a @param {Piece} b */
function repeats(a, b) {
  const [copy, original] = [a.cells, b.cells].sort((x, y) => x.length - y.length);
  const at = offsetOfCopy(copy, original);
  return at >= 0 && copy.some((cell, i) => textOf(cell) !== '' && textOf(cell) === textOf(original[at + i]));
}

/** @param {Piece} a @param {Piece} b */
function join(a, b) {
  if (a.row.some((own) => b.row.some((other) => own.band === other.band))) return;
  const row = [...a.row, ...b.row];
  for (const piece of row) piece.row = row;
}

/** Pages also number each section from 1, so an equal number needs a second sign. @param {Piece[]} pieces */
function joinByIndex(pieces) {
  for (const alike of Map.groupBy(pieces, (piece) => piece.index).values()) {
    for (const [i, a] of alike.length <= MAX_BANDS ? alike.entries() : []) {
      const others = alike.slice(i + 1).filter((b) => b.band !== a.band);
      for (const b of others) if (inLine(a, b) || (a.band.isOverlay !== b.band.isOverlay && repeats(a, b))) join(a, b);
    }
  }
}

/** Joins two bands row by row, if they are panes side by side or one is a frozen copy of the other. @param {Band} a @param {Band} b */
function joinBands(a, b) {
  const pairs = a.pieces.slice(0, b.pieces.length).map((piece, i) => [piece, b.pieces[i]]);
  const [first, second] = pairs[0];
  if (first.isHead !== second.isHead) return;
  const areInLine = a.pieces.length === b.pieces.length && pairs.every(([x, y]) => inLine(x, y));
  const arePanes = areInLine && isDeclared(a.grid);
  const sharesEdge = Math.abs(first.box.left - second.box.left) <= SLACK || Math.abs(a.start - b.start) <= SLACK;
  const liesOver = areInLine ? first.box.left < second.box.right - SLACK && second.box.left < first.box.right - SLACK : sharesEdge && isDeclared(a.grid);
  const mayBeCopy = (a.isOverlay || b.isOverlay) && liesOver;
  const isCopy = () => pairs.some(([x, y]) => repeats(x, y)) && pairs.every(([x, y]) => offsetOfCopy(x.cells, y.cells) >= 0 || offsetOfCopy(y.cells, x.cells) >= 0);
  if (arePanes || (mayBeCopy && isCopy())) for (const [x, y] of pairs) join(x, y);
}

/** Gives each piece its row. @param {Band[]} bands */
export function joinPieces(bands) {
  if (bands.length < 2) return;
  const pieces = bands.flatMap((band) => band.pieces);
  joinByIndex(pieces.filter((piece) => piece.index >= 0));
  const unnumbered = bands.length > MAX_BANDS ? [] : bands.filter((band) => !(band.pieces[0].index >= 0));
  for (const [i, a] of unnumbered.entries()) for (const b of unnumbered.slice(i + 1)) joinBands(a, b);
}

/** Whether a cell draws anything. Some grids hide the content of those that another pane draws. @param {Element} cell */
function drawsContent(cell) {
  const isVisible = (/** @type {Element} */ el) => el.checkVisibility({ visibilityProperty: true });
  return cell.firstElementChild ? [...cell.children].some(isVisible) || hasOwnText(cell) : isVisible(cell) && textOf(cell) !== '';
}

/** Of a cell and its copy in a higher piece, the one that a person sees and clicks. @param {Element} lower @param {Element} upper */
const seenOf = (lower, upper) => (drawsContent(upper) || !drawsContent(lower) ? upper : lower);

/** @param {Piece[]} row from the lowest piece up */
function cellsByColumn(row) {
  /** @type {Element[]} */
  const cells = [];
  /** Where in that list the cells of the pieces so far stand. @type {Map<number, number>} */
  const places = new Map();
  for (const piece of row) {
    const lower = new Map(places);
    for (const cell of piece.cells) {
      const at = lower.get(columnOf(cell));
      if (at !== undefined && agree(cells[at], cell)) cells[at] = seenOf(cells[at], cell);
      else places.set(columnOf(cell), cells.push(cell) - 1);
    }
  }
  // Panes that each count from 1 do not say how they stand to each other.
  return places.size === cells.length ? cells.sort((a, b) => columnOf(a) - columnOf(b)) : undefined;
}

/** @param {Piece[]} row from the lowest piece up */
function cellsByPlace(row) {
  /** @type {{start: number, cells: Element[]}[]} */
  const panes = [];
  for (const { band, cells } of row) {
    const under = band.isOverlay ? panes.find((pane) => offsetOfCopy(cells, pane.cells) >= 0 && liesOn(cells, pane.cells)) : undefined;
    if (!under) {
      panes.push({ start: band.start, cells: [...cells] });
      continue;
    }
    const at = offsetOfCopy(cells, under.cells);
    for (const [i, cell] of cells.entries()) under.cells[at + i] = seenOf(under.cells[at + i], cell);
  }
  return panes.sort((a, b) => a.start - b.start).flatMap((pane) => pane.cells);
}

/** Whether some cells lie within the width of others, as a copy does and a pane beside them does not. @param {Element[]} upper @param {Element[]} lower */
function liesOn(upper, lower) {
  const extent = (/** @type {Element[]} */ cells) => {
    const boxes = [cells[0], cells[cells.length - 1]].map((cell) => cell.getBoundingClientRect());
    return [Math.min(...boxes.map((box) => box.left)), Math.max(...boxes.map((box) => box.right))];
  };
  if (!upper.length) return false;
  const [[left, right], [from, to]] = [upper, lower].map(extent);
  return left < to - SLACK && from < right - SLACK;
}

/** The cells of a row, each once, in the order in which they are seen. @param {Piece[]} pieces in the document's order */
export function cellsOfRow(pieces) {
  const row = pieces.length > 1 ? pieces.toSorted((a, b) => Number(a.band.isOverlay) - Number(b.band.isOverlay)) : pieces;
  const isNumbered = row.every((piece) => piece.cells.every((cell) => columnOf(cell) >= 0));
  return (isNumbered ? cellsByColumn(row) : undefined) ?? (row.length > 1 ? cellsByPlace(row) : row[0].cells);
}

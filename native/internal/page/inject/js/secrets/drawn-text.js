// The text that this document draws, and where. The daemon looks for secrets in it, so that no page is sent one for a picture.
import { flatChildren, gatherFacts } from '../dom/facts.js';
import { NEVER_RENDERED } from '../describe/names.js';
import { holdsPartOfSecret } from './secrets.js';
import { styleOf } from '../dom/style.js';

/** @typedef {{node: Text | Element, start: number, end: number}} Piece */

/** What the latest text was made of. @type {Piece[]} */
let pieces = [];

/** @param {Element} el @returns {string | undefined} */
function textOfField(el) {
  if (el instanceof HTMLSelectElement) return [...(el.size > 1 || el.multiple ? el.options : el.selectedOptions)].map((option) => option.label).join('\n');
  if (el instanceof HTMLInputElement && /^(password|checkbox|radio)$/.test(el.type)) return '';
  return el instanceof HTMLInputElement || el instanceof HTMLTextAreaElement ? el.value || el.placeholder : undefined;
}

export function drawnText() {
  gatherFacts();
  pieces = [];
  let text = '';
  /** @param {Text | Element} node @param {string} part */
  const add = (node, part) => {
    pieces.push({ node, start: text.length, end: text.length + part.length });
    text += part;
  };
  /** A null stands for the end of a block. @type {(Node | null)[]} */
  const waiting = [document.documentElement];
  while (waiting.length) {
    const node = waiting.pop();
    if (node === null) text += '\n';
    if (node instanceof Text) add(node, node.data);
    if (!(node instanceof Element)) continue;
    const { display } = styleOf(node);
    const value = textOfField(node);
    if (display === 'none' || NEVER_RENDERED.test(node.localName)) continue;
    if (value !== undefined || node.localName === 'br' || !/^(inline|contents)$/.test(display)) {
      text += '\n';
      waiting.push(null);
    }
    if (value !== undefined) add(node, value);
    else for (const child of [...flatChildren(node)].reverse()) waiting.push(child);
  }
  return text.toWellFormed();
}

/** @param {DOMRect} box */
const cornersOf = (box) => [{ x: box.left, y: box.top }, { x: box.right, y: box.bottom }];

/** @param {Piece} piece @param {number} from @param {number} to */
function boxesOf({ node, start, end }, from, to) {
  if (node instanceof Element) return [node.getBoundingClientRect()];
  // The text may have changed since it was read, and then all of it counts.
  const range = new Range();
  range.selectNodeContents(node);
  if (node.length === end - start) {
    range.setStart(node, Math.max(from - start, 0));
    range.setEnd(node, Math.min(to, end) - start);
  }
  return [...range.getClientRects()];
}

/**
 * Two corners for each box in which a span of the latest text is drawn, or a field holds a part of a secret.
 * @param {[number, number][]} spans in order
 */
export function textCorners(spans) {
  const boxes = [];
  let first = 0;
  for (const piece of pieces) {
    if (piece.node instanceof Element && piece.end > piece.start && holdsPartOfSecret(piece.node)) boxes.push(piece.node.getBoundingClientRect());
    while (first < spans.length && spans[first][1] <= piece.start) first++;
    for (let i = first; i < spans.length && spans[i][0] < piece.end; i++) boxes.push(...boxesOf(piece, ...spans[i]));
  }
  pieces = [];
  // What is scrolled out of a frame is not drawn on the page around it.
  const inSight = (/** @type {DOMRect} */ box) => window === top || (box.bottom > 0 && box.right > 0 && box.top < innerHeight && box.left < innerWidth);
  return boxes.filter((box) => box.width && inSight(box)).flatMap(cornersOf);
}

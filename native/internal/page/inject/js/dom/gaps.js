// Words that touch in the markup, but that a margin or padding sets apart.
import { styleOf } from './style.js';

// A narrower gap, in pixels, reads as the spacing of letters.
const MIN_GAP = 2;
// How many nodes are searched for the text at one side of a gap.
const MAX_STEPS = 12;
const ENDS_WORD = /[\p{L}\p{N}\p{Pe}\p{Sc}.,:;!?%]/u;
const STARTS_WORD = /[\p{L}\p{N}\p{Ps}\p{Sc}#@]/u;
// These pad a part of a word to draw a box around it.
const HIGHLIGHTS = /^(mark|code|kbd|samp)$/;

/** @typedef {{char: string, boxes: Element[]}} Edge The character at one end of some nodes, and the elements that end there. */

/** @param {Node | null} node @param {boolean} forwards whether to find the start of node, and not its end @returns {Edge} */
function edgeOf(node, forwards) {
  const boxes = [];
  for (let steps = 0; node && steps < MAX_STEPS; steps++) {
    if (node instanceof Text && node.data) return { char: node.data.at(forwards ? 0 : -1) ?? '', boxes };
    if (node instanceof Element) boxes.push(node);
    node = forwards ? (node.firstChild ?? node.nextSibling) : (node.lastChild ?? node.previousSibling);
  }
  return { char: '', boxes };
}

/** The character just before an element in its line, or nothing. @param {Element} el @returns {string} */
export function charBefore(el) {
  if (el.previousSibling) return edgeOf(el.previousSibling, false).char;
  return el.parentElement && styleOf(el.parentElement).display === 'inline' ? charBefore(el.parentElement) : '';
}

/** The room that inline boxes keep at one side. @param {Element[]} boxes @param {'Start' | 'End'} side */
function roomAt(boxes, side) {
  let room = 0;
  for (const el of boxes) {
    const style = styleOf(el);
    if (style.display !== 'inline') continue;
    const padded = !HIGHLIGHTS.test(el.localName) && !/highlight|match/i.test(el.getAttribute('class') ?? '');
    for (const end of el.firstChild ? [side] : /** @type {const} */ (['Start', 'End'])) {
      room += (parseFloat(style[`marginInline${end}`]) || 0) + (padded ? parseFloat(style[`paddingInline${end}`]) || 0 : 0);
    }
  }
  return room;
}

/** Whether only a gap parts a node's first word from the word before it. @param {Node} node */
export function followsGap(node) {
  if (!node.previousSibling || !(node instanceof Text || node.firstChild)) return false;
  const after = edgeOf(node, true);
  if (!STARTS_WORD.test(after.char)) return false;
  const before = edgeOf(node.previousSibling, false);
  return ENDS_WORD.test(before.char) && roomAt(before.boxes, 'End') + roomAt(after.boxes, 'Start') >= MIN_GAP;
}

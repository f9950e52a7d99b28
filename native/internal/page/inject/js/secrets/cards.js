// Finds card numbers in a text, and those that a page spreads over several elements.
import { followsGap } from '../dom/gaps.js';
import { styleOf } from '../dom/style.js';

const CARD = /\b(?:4\d{3}|5[1-5]\d\d|2[2-7]\d\d|6011|65\d\d|35\d\d|62\d\d)(?:[ -]?\d{4}){3}\b|\b3[47]\d\d[ -]?\d{6}[ -]?\d{5}\b/g;
const SHOWN_DIGITS = 4;
// How many nodes, and how many characters of each, are searched at one side of a text.
const MAX_STEPS = 80;
const MAX_CHARS = 200;
const LONGEST_CARD = 16;
const APART = /^(td|th|br|input|select|textarea|button|img)$/;
const CELL_ROLES = /cell|header|option|tab/;

/** @param {string} number */
function passesLuhn(number) {
  const digits = [...number.replace(/\D/g, '')].reverse().map(Number);
  return digits.reduce((sum, digit, i) => sum + (i % 2 ? ((digit * 2) % 10) + Math.floor(digit / 5) : digit), 0) % 10 === 0;
}

/** Hides all but the last four digits of card numbers in a text. @param {string} text */
export function maskCards(text) {
  return text.length < 15 ? text : text.replace(CARD, (number) => (passesLuhn(number) ? `**** ${number.slice(-SHOWN_DIGITS)}` : number));
}

/** @param {string} text */
const countDigits = (text) => text.replace(/\D/g, '').length;

/**
 * Puts a star for each digit of a text that belongs to a card number with the text around it, but for the number's last four.
 * @param {string} before
 * @param {string} text
 * @param {string} after
 */
export function maskCardPart(before, text, after) {
  const whole = (before + text + after).replace(/[\u200b\u2060]/g, '').replace(/\s*[-\u2010-\u2014]\s*|\s+/g, ' ');
  const first = countDigits(before);
  const end = first + countDigits(text);
  /** The ranges to hide, counted in digits. @type {number[][]} */
  const hidden = [];
  for (const { 0: number, index } of whole.matchAll(CARD)) {
    const from = countDigits(whole.slice(0, index));
    const to = from + countDigits(number);
    if (passesLuhn(number) && (from < first || to > end)) hidden.push([from, to - SHOWN_DIGITS]);
  }
  if (!hidden.length) return text;
  let place = first - 1;
  return text.replace(/\d/g, (digit) => {
    place++;
    return hidden.some(([from, to]) => place >= from && place < to) ? '*' : digit;
  });
}

/** What an element's edge puts between the texts at its two sides, or undefined if a number cannot go on across it. @param {Element} el */
export function edgeText(el) {
  if (APART.test(el.localName) || CELL_ROLES.test(el.getAttribute('role') ?? '')) return undefined;
  const { display } = styleOf(el);
  if (display === 'inline' || display === 'contents' || display === 'none') return '';
  if (display.startsWith('inline')) return ' ';
  const row = el.parentElement;
  if (!row || row.getAttribute('role') === 'row') return undefined;
  const style = styleOf(row);
  return style.display.endsWith('flex') && style.flexDirection === 'row' ? ' ' : undefined;
}

/** The text that runs on from one end of a node, as far as it may be a part of a number. @param {Node} node @param {boolean} forwards */
function textBeside(node, forwards) {
  /** @type {string[]} */
  const parts = [];
  let entering = false;
  let digits = 0;
  for (let steps = 0; steps < MAX_STEPS; steps++) {
    /** @type {Node | null} */
    let inner = null;
    if (entering && node instanceof Element && styleOf(node).display !== 'none') inner = forwards ? node.firstChild : node.lastChild;
    const sibling = forwards ? node.nextSibling : node.previousSibling;
    const next = inner ?? sibling ?? node.parentElement;
    if (!next) break;
    const edge = next instanceof Element ? edgeText(next) : '';
    if (edge === undefined) break;
    parts.push(next === sibling && followsGap(forwards ? next : node) ? ' ' : edge);
    entering = Boolean(inner ?? sibling);
    node = next;
    if (!(node instanceof Text)) continue;
    const data = forwards ? node.data.slice(0, MAX_CHARS) : node.data.slice(-MAX_CHARS);
    // A word in a node of its own is no part of the number.
    if (/\p{L}/u.test(data.at(forwards ? 0 : -1) ?? '')) break;
    parts.push(data);
    digits += countDigits(data);
    if (digits > LONGEST_CARD || /\p{L}/u.test(data)) break;
  }
  return (forwards ? parts : parts.reverse()).join('');
}

/** Whether a text starts or ends with a digit, so that a number may go on beyond it. @param {string} text */
export const hasDigitAtEdge = (text) => /^[\s\u200b-\u2014-]*\d|\d[\s\u200b-\u2014-]*$/.test(text);

/** Whether a number may go on beyond an element that holds only a text. @param {Element} el @param {string} text */
export const mayRunOn = (el, text) => !APART.test(el.localName) && hasDigitAtEdge(text);

/** A node's text, without its part of a card number that goes on in other nodes. @param {Text} node */
export function shownText(node) {
  const { data } = node;
  if (!hasDigitAtEdge(data)) return data;
  const [before, after] = [textBeside(node, false), textBeside(node, true)];
  return /\d/.test(before + after) ? maskCardPart(before, data, after) : data;
}

// Elements that take clicks through a listener somewhere above them, so that nothing of their own says so.
import { facts, flatChildren } from '../dom/facts.js';
import { isGenerated } from './hints.js';
import { contentText, tidy } from './names.js';
import { LAYOUT, noteSource } from '../dom/sources.js';
import { isFilled, styleOf } from '../dom/style.js';

// In pixels. A smaller drawing is an icon, and a smaller layer no tile's.
const MIN_DRAWING = 64;
const MIN_TILE = 24;
// A layer may lie within its tile's border.
const MAX_INSET = 4;
// Past this many shapes side by side, they are the points of a plot.
const MAX_SHAPES = 300;
const MAX_TILE_PARTS = 40;
const MAX_TILE_NAME = 80;
const SHAPES = /^(path|rect|circle|ellipse|polygon|polyline|line|use|image|g)$/;
// Frameworks and drawing programs put these on every shape.
const NO_IDENTITY = /^data-(v-|reactid|old|original|z-index)/;
const DRAWING_PROGRAMS_WORD = /^(path|rect(angle)?|vector|ellipse|circle|oval|polygon|line|group|g|layer|shape|frame|mask|clip|svg|xmlid|union)[\s_-]*[\d_-]*$/i;
const CONTROLS = 'a[href],button,input,select,textarea,[role=button],[role=link]';

/** The word by which a page's script tells a shape from the others. @param {Element} el */
export function identityOf(el) {
  if (!(el instanceof SVGElement) || !SHAPES.test(el.localName)) return '';
  const names = el.getAttributeNames().filter((name) => name.startsWith('data-') && !NO_IDENTITY.test(name));
  const data = [...names.filter((name) => /name|label|title/.test(name)), ...names].map((name) => el.getAttribute(name) ?? '');
  const id = el.getAttribute('id') ?? '';
  return [...data, isGenerated(id) ? '' : id].find((word) => /[\p{L}\p{N}]/u.test(word) && word.length <= MAX_TILE_NAME && !DRAWING_PROGRAMS_WORD.test(word)) ?? '';
}

/** @param {Element} el */
const isKnown = (el) => SHAPES.test(el.localName) && (el.firstElementChild?.localName === 'title' || el.hasAttribute('aria-label') || identityOf(el) !== '');

/** Whether a shape is one of several in a map, a plan or a chart that takes their clicks. @param {Element} el */
export function isServedShape(el) {
  const group = el.parentElement;
  if (!(el instanceof SVGElement) || !group || group.childElementCount > MAX_SHAPES || !isKnown(el)) return false;
  if (el.localName === 'g' && [...el.children].some(isKnown)) return false;
  if (![...group.children].some((other) => other !== el && isKnown(other))) return false;
  const { width, height } = el.ownerSVGElement?.getBoundingClientRect() ?? new DOMRect();
  return Math.max(width, height) >= MIN_DRAWING && styleOf(el).pointerEvents !== 'none';
}

/** Whether an element takes the clicks of the shapes within it. @param {Element} el @param {boolean} pointer whether it has that cursor */
export function servesShapes(el, pointer) {
  if (!(el instanceof SVGElement)) return false;
  const frame = el instanceof SVGSVGElement && el.parentElement?.childElementCount === 1 && el.parentElement !== document.body ? el.parentElement : el;
  return pointer || facts.listening.has(el) || facts.listening.has(frame);
}

/** A layer may draw a frame or block the controls under it, and a tile may take its own clicks. @param {CSSStyleDeclaration} style the layer's @param {Element} tile */
function hasOtherPurpose(style, tile) {
  const draws = style.boxShadow !== 'none' || style.borderTopWidth !== '0px' || style.backdropFilter !== 'none';
  return draws || facts.listening.has(tile) || tile.hasAttribute('tabindex') || Boolean(tile.querySelector(CONTROLS));
}

/**
 * The title of the tile that a clear, empty, placed layer covers, or nothing if it is no such layer.
 * @param {Element} el
 */
export function tileUnder(el) {
  const tile = el.parentElement;
  if (!tile || el.firstElementChild || el.textContent?.trim() || !/^(div|span|a|button)$/.test(el.localName) || tile === document.body) return '';
  const style = styleOf(el);
  if (style.position !== 'absolute' || style.pointerEvents === 'none' || style.backgroundImage !== 'none' || parseInt(style.zIndex, 10) < 0) return '';
  if ((isFilled(style) && style.opacity !== '0') || tile.getElementsByTagName('*')[MAX_TILE_PARTS]) return '';
  noteSource(LAYOUT);
  noteSource(tile);
  const [own, around] = [el.getBoundingClientRect(), tile.getBoundingClientRect()];
  const sides = /** @type {const} */ (['left', 'top', 'right', 'bottom']);
  if (Math.min(own.width, own.height) < MIN_TILE || sides.some((side) => Math.abs(own[side] - around[side]) > MAX_INSET)) return '';
  if (!el.matches(CONTROLS) && !facts.listening.has(el) && hasOtherPurpose(style, tile)) return '';
  const heading = tile.querySelector('h1,h2,h3,h4,h5,h6,[role=heading]');
  const texts = (heading ? [heading] : flatChildren(tile)).map((node) => (node instanceof Text ? node.data : node instanceof Element && node.checkVisibility() ? (node.getAttribute('alt') ?? contentText(node, new Set(), false, 0)) : ''));
  return (texts.map(tidy).find((text) => /[\p{L}\p{N}]/u.test(text)) ?? '').slice(0, MAX_TILE_NAME);
}

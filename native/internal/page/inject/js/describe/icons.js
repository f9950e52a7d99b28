// Words for what a page says without any: an icon that is all of its cell, a coloured dot, a symbol with a title.
import { aria, facts, flatChildren } from '../dom/facts.js';
import { colourName, iconOf, tooltipOf } from './hints.js';
import { tidy } from './names.js';
import { shapeOf } from './shapes.js';
import { generated, isFilled, isIconFont, styleOf } from '../dom/style.js';

// A cell with more nodes than this is more than a few icons.
const MAX_NODES = 16;
const MAX_TITLE = 80;
const MAX_REMEMBERED = 500;
const MAX_SYMBOL_CHARS = 12;
// In pixels.
const MIN_DOT = 4;
const MAX_DOT = 20;
const MAX_PICTURE = 32;
const DOT_TAGS = /^(span|div|i|b|em)$/;
const DOT_GLYPH = /^[●•⬤◉⏺■◼▪]$/u;
const SPEAKS_FOR_ITSELF = 'a[href],button,input,select,textarea,label,iframe,canvas,video,progress,meter,[tabindex],[draggable=true],[role]:not([role=img],[role=presentation],[role=none])';
// These say how to handle a row, and nothing about it.
const FURNITURE = /chevron|caret|angle|grip|drag|handle|arrow.?(right|forward)|ellipsis|dots|three-lines|\bbars\b|more|spacer|blank|skeleton|placeholder/i;

/** Whether a text is a few symbols and no word. @param {string} text */
const isSymbol = (text) => text.length <= MAX_SYMBOL_CHARS && /\S/.test(text) && !/[\p{L}\p{N}]/u.test(text);

/** Whether a text is a symbol that stands for something, and no dash for an empty value. @param {string} text */
const isPictograph = (text) => isSymbol(text) && /[\p{So}•]/u.test(text);

/** The word for a computed colour, or nothing if it is clear. @param {string} colour */
const colourWord = (colour) => colourName(colour).split(' ')[0];

/** Whether an element is a small, round and empty box. Its colour may come later. @param {Element} el */
export function isDot(el) {
  if (el.hasChildNodes() || !DOT_TAGS.test(el.localName) || styleOf(el).borderTopLeftRadius === '0px') return false;
  const { width, height } = el.getBoundingClientRect();
  return width >= MIN_DOT && width <= MAX_DOT && Math.abs(width - height) < 2;
}

/** @param {Element} dot */
export const colourOfDot = (dot) => colourWord(styleOf(dot).backgroundColor);

/**
 * The innermost elements of a cell that has no words and nothing to act on. It is empty for any other cell.
 * @param {Element} cell
 * @returns {Element[]}
 */
export function drawingsIn(cell) {
  if (!cell.firstElementChild) return isPictograph((cell.textContent ?? '').trim()) ? [cell] : [];
  if (startsWithWords(cell)) return [];
  /** @type {Element[]} */
  const drawings = [];
  let nodes = 0;
  /** An empty wrapper that fills its cell is passed over. @param {Element} el */
  const add = (el) => {
    if (el.hasAttributes() && (el.hasChildNodes() || el.hasAttribute('title') || el.clientWidth <= MAX_PICTURE)) drawings.push(el);
    return true;
  };
  /** Says whether all within an element is only drawn. @param {Element} el @returns {boolean} */
  const gather = (el) => {
    if (el !== cell && (el.matches(SPEAKS_FOR_ITSELF) || facts.listening.has(el))) return false;
    if (el instanceof SVGElement) return !el.querySelector('text') && add(el);
    if (!el.firstElementChild) return !hasWords(el) && add(el);
    if (el.childElementCount > MAX_NODES) return false;
    return flatChildren(el).every((node) => (node instanceof Element ? ++nodes <= MAX_NODES && gather(node) : !(node instanceof Text && node.data.trim())));
  };
  return gather(cell) ? drawings : [];
}

/** Most cells have words in their first leaf, and need no closer look. @param {Element} cell */
function startsWithWords(cell) {
  let leaf = cell;
  for (let depth = 0; leaf.firstElementChild && depth < MAX_NODES; depth++) leaf = leaf.firstElementChild;
  return leaf instanceof HTMLElement && leaf.hasChildNodes() && hasWords(leaf);
}

/** An icon's ligature is no word where it is hidden from screen readers, and so from a capture. @param {Element} leaf */
function hasWords(leaf) {
  if (!leaf.hasChildNodes()) return false;
  const text = tidy((leaf.textContent ?? '').slice(0, MAX_TITLE));
  return text !== '' && !isPictograph(text) && !(aria(leaf, 'aria-hidden') === 'true' && isIconFont(styleOf(leaf).fontFamily));
}

/** The title of a drawing, or of the nearest box around it within its cell. @param {Element} drawing @param {Element} cell */
function titleAround(drawing, cell) {
  for (let el = /** @type {Element | null} */ (drawing); el; el = el === cell ? null : el.parentElement) {
    const title = tooltipOf(el) || (el === cell ? '' : aria(el, 'aria-label'));
    if (title) return tidy(title);
  }
  return tidy(drawing.querySelector('title')?.textContent ?? '');
}

/** Whether a capture has a picture under a name of its own. @param {Element} el */
function isNamedPicture(el) {
  if (el.closest('[aria-hidden=true]')) return false;
  return el.matches('img[alt]:not([alt=""]),img[title]:not([alt]),svg[aria-label],svg:has(>title),[role=img]:is([aria-label],[title])') || Boolean(el.closest('[role=img][aria-label]'));
}

/** What a drawing with no title shows, with its colour if that sets it off. @param {Element} el @param {Element} cell */
function drawnAs(el, cell) {
  const style = styleOf(el);
  const text = tidy(el.textContent ?? '');
  if (DOT_GLYPH.test(text)) return `${colourWord(style.color)} dot`.trim();
  if (isSymbol(text) || generated(el, '::before') || generated(el, '::after')) return '';
  const { width, height } = el.getBoundingClientRect();
  if (Math.max(width, height) > MAX_PICTURE) return '';
  if (el instanceof HTMLElement && !text && isFilled(style) && style.maskImage === 'none' && style.backgroundImage === 'none' && Math.min(width, height) >= MIN_DOT) {
    return `${colourOfDot(el)} ${isDot(el) ? 'dot' : 'square'}`.trim();
  }
  const parts = [el, el.querySelector('use'), el.parentElement === cell ? null : el.parentElement];
  const word = parts.map((part) => part && iconOf(part)).find(Boolean) || (el instanceof SVGSVGElement ? shapeOf(el) : '');
  if (!word || FURNITURE.test(word)) return '';
  const colour = colourWord(inkOf(el));
  const setOff = !/^(|black|white|grey)$/.test(colour) && colour !== colourWord(styleOf(cell.parentElement ?? cell).color);
  return setOff ? `${colour} ${word}` : word;
}

/** The colour that an icon is drawn in. @param {Element} el */
function inkOf(el) {
  const style = styleOf(el.querySelector('path,circle,rect,polygon') ?? el);
  if (el instanceof SVGElement) return style.fill === 'none' ? style.stroke : style.fill;
  return style.maskImage === 'none' ? style.color : style.backgroundColor;
}

/** The style that the words for some drawings rest on. A sweep compares it. @param {Element[]} drawings */
export function styleOfDrawings(drawings) {
  let all = '';
  for (const el of drawings) {
    const style = styleOf(el);
    const paint = el instanceof SVGElement ? inkOf(el) : `${style.color} ${style.backgroundColor} ${style.backgroundImage} ${style.maskImage}`;
    all += `${el.checkVisibility({ visibilityProperty: true, opacityProperty: true })} ${paint};`;
  }
  return all;
}

/** Words by markup and style, since a list repeats its icons. @type {Map<string, string>} */
const known = new Map();

/** Says what the drawings of a cell show. @param {Element[]} drawings @param {Element} cell @param {string} style what styleOfDrawings says */
export function wordsFor(drawings, cell, style = styleOfDrawings(drawings)) {
  if (!drawings.length) return '';
  const key = `${style} ${tooltipOf(cell)} ${cell.innerHTML}`;
  if (known.size > MAX_REMEMBERED) known.clear();
  const words = known.get(key) ?? findWords(drawings, cell);
  known.set(key, words);
  return words;
}

/** Those that no other part of a capture tells of. @param {Element[]} drawings @param {Element} cell */
function untoldDrawings(drawings, cell) {
  // One that looks clickable has a line and a hint of its own.
  const isShown = (/** @type {Element} */ el) => el.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && (styleOf(el).cursor !== 'pointer' || styleOf(cell).cursor === 'pointer');
  return drawings.filter((el) => isShown(el) && !isNamedPicture(el));
}

/** @param {Element[]} drawings @param {Element} cell */
const titlesOf = (drawings, cell) => [...new Set(drawings.map((el) => titleAround(el, cell)).filter(Boolean))];

/** What wordsFor says of drawings with titles, if that is cut, or else nothing. @param {Element[]} drawings @param {Element} cell */
export function wholeTitlesOf(drawings, cell) {
  const isCut = titlesOf(drawings, cell).some((title) => title.length > MAX_TITLE);
  return isCut ? titlesOf(untoldDrawings(drawings, cell), cell).join(', ') : '';
}

/** @param {Element[]} drawings @param {Element} cell */
function findWords(drawings, cell) {
  const shown = untoldDrawings(drawings, cell);
  const titles = titlesOf(shown, cell);
  if (titles.length) return titles.map((title) => title.slice(0, MAX_TITLE)).join(', ');
  const alike = Map.groupBy(shown.map((el) => drawnAs(el, cell)).filter(Boolean), (word) => word);
  return [...alike].map(([word, all]) => (all.length > 1 ? `${word} ×${all.length}` : word)).join(', ');
}

/** The title of a control whose text is only a symbol. @param {Element} el */
export function titleOfSymbol(el) {
  const inner = el.childElementCount === 1 ? el.firstElementChild : null;
  const title = tidy(tooltipOf(el) || (inner ? tooltipOf(inner) : ''));
  return title && !isSymbol(title) && isSymbol(tidy(el.textContent ?? '')) ? title.slice(0, MAX_TITLE) : '';
}

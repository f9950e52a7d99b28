// What computed style means for a capture: a few bits for each element, and
// generated text.
import { facts } from './facts.js';

export const GONE = 1;
export const UNSEEN = 2;
export const INLINE = 4;
export const SPACED = 8;
export const ROW = 16;
export const POINTER = 32;
export const OVERFLOWS = 64;
export const PRESERVES = 128;
export const EMPTY = 256;
export const INERT = 512;
export const FADED = 1024;
export const CLIPS = 2048;
export const PLACED = 4096;
// A row that is moved by a transform, as a carousel's is.
export const TRACK = 8192;
// These three come from measuring an element, in concealment.js.
export const SHUT = 16384;
export const PARKED = 32768;
// While it lies below the viewport, it counts as not faded.
export const SLIDES_IN = 65536;
export const BOLD = 1 << 17;
export const STRUCK = 1 << 18;
// Its style may move it off the baseline. The next two come from a closer look at it, in raised.js.
export const SHIFTED = 1 << 19;
export const RAISED = 1 << 20;
export const LOWERED = 1 << 21;
/** Every look is less than this. */
export const LOOKS = 1 << 22;

const MIN_BOLD_WEIGHT = 600;
const CLEAR = /^rgba\(.*, 0\)$|\/ 0\)$/;

// The page cannot see a property that is set in this world. It is cheaper than a WeakMap of 100,000 keys.
const DECLARATION = Symbol.for('computed style');

/** An element's live computed style. Reading a kept one is five times as fast. @param {Element & {[DECLARATION]?: CSSStyleDeclaration}} el */
export function styleOf(el) {
  return (el[DECLARATION] ??= getComputedStyle(el));
}

/** @param {CSSStyleDeclaration} style */
export function lookOf(style) {
  const { display } = style;
  if (display === 'none' || display === '') return GONE;
  let look = style.visibility === 'visible' ? 0 : UNSEEN;
  if (display === 'inline' || display === 'contents' || display === 'ruby') {
    look |= INLINE;
    if (isShifted(style, style.position)) look |= SHIFTED;
  } else {
    if (display.startsWith('inline') || display === 'table-cell') look |= SPACED;
    if (display.endsWith('flex') && style.flexDirection.startsWith('row')) look |= style.transform === 'none' ? ROW : ROW | TRACK;
    const overflow = style.overflowX + style.overflowY; // The shorthand takes longer than both.
    if (overflow !== 'visiblevisible') look |= /auto|scroll/.test(overflow) ? OVERFLOWS | CLIPS : CLIPS;
    const { position } = style;
    if (position === 'absolute' || position === 'fixed') look |= PLACED;
    if (display === 'inline-block' && isShifted(style, position)) look |= SHIFTED;
    if (style.contentVisibility === 'hidden') look |= EMPTY;
  }
  if (style.opacity === '0' && display !== 'contents') look |= FADED;
  const { cursor } = style;
  if (cursor === 'pointer' || cursor === 'grab' || cursor === 'move') look |= POINTER;
  if (style.whiteSpaceCollapse !== 'collapse') look |= PRESERVES;
  if (/** @type {any} */ (style).interactivity === 'inert') look |= INERT;
  // A badge is bold wherever it stands.
  if (Number(style.fontWeight) >= MIN_BOLD_WEIGHT && !(style.borderTopLeftRadius !== '0px' && isFilled(style))) look |= BOLD;
  if (style.textDecorationLine.includes('line-through') && !CLEAR.test(style.textDecorationColor)) look |= STRUCK;
  return look;
}

/** @param {CSSStyleDeclaration} style @param {string} position */
const isShifted = (style, position) => position === 'relative' || !/^(baseline|middle|bottom|text-bottom)$/.test(style.verticalAlign);

/** Whether an element is out of the flow. @param {Element} el */
export const isPlaced = (el) => /absolute|fixed/.test(styleOf(el).position);

/** Whether a style gives its box a ground of its own. @param {CSSStyleDeclaration} style */
export const isFilled = (style) => !CLEAR.test(style.backgroundColor);

/** Whether a text holds words or marks, and not only icons or separators. @param {string} text */
export const isMeaningful = (text) => /[\p{L}\p{N}✓✔✗✘×★☆]|^[\s"]*[-+−±][\s"]*$/u.test(text);

/** Whether a font draws words as pictures. @param {string} family */
export const isIconFont = (family) => /^[^,]*(icons?\b|material symbols|awesome)/i.test(family);

/** The elements that may have generated text, or undefined if any may. @type {Set<Element> | undefined} */
let generators;
/** The selectors of those in each root, or undefined if that is not known. @type {Map<Document | ShadowRoot, string> | undefined} */
let generatorQueries;
let rulesRead = 0;

/** How many rules findGenerators last went through. */
export const countedRules = () => rulesRead;

/**
 * Asking every element for its ::before and ::after costs five times the rest
 * of a sweep, so the style sheets say which to ask, where they can be read.
 */
export function findGenerators() {
  /** @type {Map<CSSStyleSheet, string[]>} */
  const bySheet = new Map();
  try {
    rulesRead = 0;
    generatorQueries = new Map();
    for (const root of facts.roots) {
      const selectors = [...root.styleSheets, ...root.adoptedStyleSheets].flatMap((sheet) => {
        if (!bySheet.has(sheet)) bySheet.set(sheet, generating(sheet.cssRules, []));
        return bySheet.get(sheet) ?? [];
      });
      if (selectors.length) generatorQueries.set(root, selectors.join());
    }
    matchGenerators();
  } catch {
    generators = generatorQueries = undefined;
  }
}

/** findGenerators for a page whose sheets are as they were. */
export function matchGenerators() {
  generators = generatorQueries && new Set([...generatorQueries].flatMap(([root, query]) => [...root.querySelectorAll(query)]));
}

/** @param {CSSRuleList} rules @param {string[]} selectors */
function generating(rules, selectors) {
  rulesRead += rules.length;
  for (let i = 0; i < rules.length; i++) {
    const rule = /** @type {CSSStyleRule & CSSImportRule} */ (rules[i]);
    const content = rule.style?.content;
    if (content && content !== 'none' && content !== 'normal' && isMeaningful(content)) {
      if (/&|:host|:scope|::part|::slotted/.test(rule.selectorText ?? '&')) throw new Error('the selector reaches beyond its root');
      selectors.push(rule.selectorText.replace(/::?(before|after)\b/g, ':where(*)'));
    }
    const inner = rule.cssRules ?? rule.styleSheet?.cssRules;
    if (inner?.length) generating(inner, selectors);
  }
  return selectors;
}

/** @param {Element} el */
export const mayGenerate = (el) => !generators || generators.has(el);

/** @param {Element} el @param {'::before' | '::after'} pseudo */
export function generated(el, pseudo) {
  if (!mayGenerate(el)) return '';
  const style = getComputedStyle(el, pseudo);
  const { content } = style;
  if (!content.includes('"') || style.display === 'none' || style.visibility !== 'visible' || style.opacity === '0') return '';
  let text = '';
  for (const [token, string] of content.matchAll(/[\w-]+\((?:"(?:\\.|[^"\\])*"|[^)"])*\)|"((?:\\.|[^"\\])*)"|\//g)) {
    if (token === '/') text = ''; // what follows is the alternative text
    else text += (string ?? '').replace(/\\a ?/g, ' ').replace(/\\(.)/g, '$1');
  }
  if (!isMeaningful(text)) return '';
  return style.display === 'inline' ? text : ` ${text} `;
}

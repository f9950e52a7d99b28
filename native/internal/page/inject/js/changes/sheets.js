// Reads the style sheets for the rules that bear on a capture.
import { readSelectors, resolveNesting } from './reach.js';

// The properties behind an element's look and its generated text. A custom one may feed any of them.
const READ_PROPERTY = /(^|; )(--|(display|visibility|flex-direction|flex-flow|transform|translate|overflow|position|float|content|opacity|cursor|white-space|interactivity|pointer-events|-webkit-text-security|font-weight|text-decoration|vertical-align|all)[:-]|font:)/;
// The properties behind an icon's hint. A plain background is left out: most rules with :hover set one.
const ICON_PROPERTY = /(^|; )((background|(-webkit-)?mask)(-image:|:[^;]*\b(url|image-set)\()|(font-family|rotate|scale):)/;
// With these, a value depends on more than its rule's selector.
const CONDITIONAL_VALUE = /\b(if|sibling-index|sibling-count)\(/;

/**
 * @typedef {import('./reach.js').Selector & {conditional: boolean}} Watched conditional says that its rule may come to hold with the same matches
 * @typedef {object} Reading
 * @property {string} text
 * @property {Watched[]} watched the selectors that a change elsewhere can affect
 * @property {Set<string>} words those of all selectors, as in reach.js
 * @property {Map<string, MediaQueryList>} media
 * @property {CSSImportRule[]} imports
 * @property {boolean} unsure whether some rule's reach cannot be followed
 * @typedef {{selector: string, conditional: boolean, scoped: boolean}} Around what holds for the rules within others
 */

/** @type {WeakMap<CSSStyleSheet, Reading>} */
const readings = new WeakMap();

/** Reads a sheet again only if its text has changed. It throws for one from another origin. @param {CSSStyleSheet} sheet */
export function readSheet(sheet) {
  const text = Array.prototype.map.call(sheet.cssRules, (rule) => rule.cssText).join('');
  let reading = readings.get(sheet);
  if (reading?.text !== text) {
    reading = { text, watched: [], words: new Set(), media: new Map(), imports: [], unsure: false };
    readRules(sheet.cssRules, { selector: '', conditional: false, scoped: false }, reading);
    readings.set(sheet, reading);
  }
  return reading;
}

/** @param {CSSRuleList} rules @param {Around} around @param {Reading} reading */
function readRules(rules, around, reading) {
  for (const rule of /** @type {Iterable<any>} */ (rules)) {
    if (rule instanceof CSSKeyframesRule || rule instanceof CSSPageRule) continue;
    const within = { ...around };
    if (rule instanceof CSSImportRule) reading.imports.push(rule);
    else if (rule instanceof CSSMediaRule) reading.media.set(rule.conditionText, reading.media.get(rule.conditionText) ?? matchMedia(rule.conditionText));
    else if (rule instanceof CSSContainerRule) within.conditional = true;
    else if (rule instanceof CSSStyleRule) within.selector = resolveNesting(rule.selectorText, around.selector);
    else if (rule instanceof CSSScopeRule) {
      within.scoped = true;
      reading.unsure ||= !rule.start; // Its scope is the parent of its style element, which no selector says.
      for (const limit of [rule.start, rule.end, around.selector]) if (limit) note(limit, '', { ...within, conditional: false }, reading);
      within.selector = '';
    }
    const declarations = rule.style?.cssText ?? '';
    if ((within.selector || within.scoped) && (READ_PROPERTY.test(declarations) || ICON_PROPERTY.test(declarations))) note(within.selector || '*', declarations, within, reading);
    else if (within.selector.includes('[')) noteWords(readSelectors(within.selector), reading); // A hint may rest on any property.
    if (rule.cssRules?.length) readRules(rule.cssRules, within, reading);
  }
}

/** @param {import('./reach.js').Selector[]} selectors @param {Reading} reading */
function noteWords(selectors, reading) {
  for (const word of selectors.flatMap((selector) => selector.words)) reading.words.add(word);
}

/** @param {string} list @param {string} declarations @param {Around} around @param {Reading} reading */
function note(list, declarations, around, reading) {
  const conditional = around.conditional || CONDITIONAL_VALUE.test(declarations);
  for (const [, name] of declarations.matchAll(/\battr\(\s*([\w-]+)/g)) reading.words.add(name.toLowerCase());
  const selectors = readSelectors(list);
  noteWords(selectors, reading);
  for (const selector of selectors) {
    if (selector.follows === 'attributes' && !conditional) continue;
    reading.unsure ||= selector.acrossRoots || around.scoped;
    reading.watched.push({ ...selector, conditional });
  }
}

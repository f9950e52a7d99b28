// Finds the elements whose style may have changed, so that a sweep can leave out
// the rest. Their descendants are meant too. They are those whose attributes have
// changed, that are animated, or that a rule with a state, a sibling, :has or a
// container has gained or lost. It gives up if a sheet cannot be read, or if such
// a rule is in @scope or crosses a shadow boundary.
import { shareLooks } from './alike.js';
import { attributeOf, facts, queryWithin, trackedMatches } from '../dom/facts.js';
import { readSheet } from './sheets.js';

// Asking a root for the matches of more selectors than this costs as much as the sweep.
const MAX_QUERIES = 120;
// So does going through this many, counted over all roots.
const MAX_WATCHED = 20_000;
// Sheets that could not be followed are not read again for this many captures.
const PAUSE = 10;

/**
 * @typedef {import('./sheets.js').Reading} Reading
 * @typedef {import('./journal.js').Journal} Journal
 */

/** What styled the page at one capture. Any difference in it may reach every element. @returns {{parts: unknown[], readings: Map<Document | ShadowRoot, Reading[]>} | undefined} */
function readStyling() {
  /** @type {unknown[]} */
  const parts = [innerWidth, innerHeight, document.designMode, document.fullscreenElement];
  const readings = new Map();
  /** @type {Map<CSSStyleSheet, Reading>} */
  const read = new Map();
  /** @param {CSSStyleSheet | null} sheet @returns {Reading[]} */
  const withImports = (sheet) => {
    if (!sheet) return [];
    const reading = read.get(sheet) ?? readSheet(sheet);
    parts.push(reading);
    if (!read.has(sheet)) parts.push(sheet.disabled, sheet.media.length === 0 || matchMedia(sheet.media.mediaText).matches, ...reading.media.values().map((query) => query.matches));
    read.set(sheet, reading);
    return [reading, ...reading.imports.flatMap((rule) => withImports(rule.styleSheet))];
  };
  try {
    for (const root of facts.roots) {
      const own = [...root.styleSheets, ...root.adoptedStyleSheets].flatMap(withImports);
      if (own.length) parts.push(root);
      readings.set(root, own);
    }
  } catch {
    return undefined;
  }
  const watched = [...readings.values()].flat().reduce((sum, reading) => sum + reading.watched.length, 0);
  return watched > MAX_WATCHED || read.values().some((reading) => reading.unsure) ? undefined : { parts, readings };
}

/** Follows a page's style from one capture to the next. */
export class Restyling {
  /** @type {unknown[]} */
  parts = [];
  /** Every class that the page has had since its last whole sweep, in lower case. @type {Set<string>} */
  classes = new Set();
  /** @type {WeakMap<Node, Map<string, Element[]>>} */
  matches = new WeakMap();
  /** How far each animation has got, and on which element. @type {Map<Animation, [string, Element]>} */
  animations = new Map();
  /** @type {Set<Element>} */
  openPopovers = new Set();
  /** As in alike.js. @type {Map<Element, string>} */
  marks = new Map();
  lastMark = 0;
  paused = 0;

  /**
   * Takes in the page as it is now.
   * @param {Journal | undefined} journal all that has mutated since the last call, if that is known
   * @returns {Set<Element> | undefined} nothing if any element may have been restyled
   */
  since(journal) {
    if (this.paused-- > 0) return undefined;
    const styling = readStyling();
    if (!styling) return this.giveUp();
    const before = this.parts;
    this.parts = styling.parts;
    if (before.length !== this.parts.length || before.some((part, i) => part !== this.parts[i])) journal = undefined;
    this.noteClasses(journal);
    const words = new Set([...new Set([...styling.readings.values()].flat())].flatMap((reading) => [...reading.words]));
    const isStyled = (/** @type {string} */ word) => words.has(word);
    const restyled = new Set(journal?.restyled(isStyled));
    this.marks = new Map();
    for (const [root, own] of styling.readings) {
      if (!this.followSelectors(root, own, !journal || journal.mutated, restyled)) return this.giveUp();
    }
    this.followAnimations(restyled);
    this.followTopLayer(restyled);
    shareLooks({ isStyled, marks: this.marks });
    return journal && restyled;
  }

  giveUp() {
    this.parts = [];
    this.paused = PAUSE;
    return undefined;
  }

  /** Tells an element from those without the same marks. With no mark, it is told from all. @param {Element} el */
  distinguish(el, mark = `!${++this.lastMark}`) {
    this.marks.set(el, `${this.marks.get(el) ?? ''} ${mark}`);
  }

  /** @param {Journal | undefined} journal */
  noteClasses(journal) {
    if (!journal) this.classes.clear();
    const trees = journal ? [...journal.added, ...facts.newRoots] : facts.roots;
    const elements = [...(journal?.added ?? []), ...(journal?.attributes.keys() ?? [])].concat(trees.flatMap((tree) => [...queryWithin(tree, '[class]')]));
    for (const list of new Set(elements.map((el) => attributeOf(el, 'class')))) {
      for (const name of list.toLowerCase().split(/\s+/)) this.classes.add(name);
    }
  }

  /**
   * Adds the elements that a selector of a root has gained or lost, and says whether it could.
   * @param {Document | ShadowRoot} root
   * @param {Reading[]} readings
   * @param {boolean} mutated
   * @param {Set<Element>} restyled
   */
  followSelectors(root, readings, mutated, restyled) {
    const possible = readings.flatMap((reading) => reading.watched).filter((one) => one.classes.every((name) => this.classes.has(name)));
    if (new Set(possible.map((one) => one.query)).size > MAX_QUERIES) return false;
    const before = this.matches.get(root);
    /** @type {Map<string, Element[]>} */
    const now = new Map();
    for (const { query, follows, conditional } of possible) {
      const old = before?.get(query);
      let found = now.get(query) ?? (follows === 'state' || mutated ? undefined : old);
      try {
        found ??= [...root.querySelectorAll(query)];
      } catch {
        return false; // It has a namespace, or a pseudo-class that only a sheet may use.
      }
      now.set(query, found);
      const mark = conditional ? undefined : String(++this.lastMark);
      for (const el of found) this.distinguish(el, mark);
      if (conditional) for (const el of found) restyled.add(el);
      if (old?.length === found.length && old.every((el, i) => el === found[i])) continue;
      for (const el of new Set(old).symmetricDifference(new Set(found))) restyled.add(el);
    }
    this.matches.set(root, now);
    return true;
  }

  /** The browser's own sheet hides and places these. @param {Set<Element>} restyled */
  followTopLayer(restyled) {
    const open = new Set(trackedMatches('[popover]').filter((el) => Element.prototype.matches.call(el, ':popover-open')));
    for (const el of open.symmetricDifference(this.openPopovers)) restyled.add(el);
    if (document.fullscreenElement) this.distinguish(document.fullscreenElement);
    for (const el of open) this.distinguish(el);
    this.openPopovers = open;
  }

  /** @param {Set<Element>} restyled */
  followAnimations(restyled) {
    const before = this.animations;
    this.animations = new Map();
    for (const animation of facts.roots.flatMap((root) => root.getAnimations())) {
      const { effect } = animation;
      if (!(effect instanceof KeyframeEffect) || !effect.target) continue;
      // What a script has made, it can give other keyframes.
      const frames = animation instanceof CSSAnimation || animation instanceof CSSTransition ? '' : JSON.stringify(effect.getKeyframes());
      const progress = `${animation.playState} ${effect.getComputedTiming().progress} ${frames}`;
      this.distinguish(effect.target);
      this.animations.set(animation, [progress, effect.target]);
      if (before.get(animation)?.[0] === progress && before.get(animation)?.[1] === effect.target) before.delete(animation);
      else restyled.add(effect.target);
    }
    for (const [, el] of before.values()) restyled.add(el);
  }
}

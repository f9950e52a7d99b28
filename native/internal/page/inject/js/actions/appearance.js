// Finds a tick or a highlight that a click gave its element through a class or a style alone.
import { lineage } from '../dom/facts.js';
import { live, recOf } from '../capture/mirror.js';
import { styleOf } from '../dom/style.js';

/**
 * How an element, its wrappers and its content are drawn.
 * @typedef {object} Appearance
 * @property {string[]} classes all class names, and data attributes as name=value
 * @property {string} styles the inline styles
 * @property {string} paint colours, borders and weights
 * @property {number} marks how many icons and generated marks show
 * @property {string} shapes what those marks are
 * @property {boolean} struck
 * @property {boolean} waiting whether it shows a spinner
 */
/** @typedef {{kind: 'marked' | 'unmarked' | 'struck' | 'unstruck' | 'restyled', gained: string, lost: string}} Change */

const MAX_INNER = 30;
const MAX_OUTER = 3;
// These come with any click, and say nothing of what it did.
const PASSING = /focus|hover|ripple|wave|touched|dirty|pristine|animat|transition|tooltip|pressing|mouse/i;
// These say that the control waits for what the click has started.
const WAITING = /(^|[^a-z])(load(ing|er)|spin(ner|ning)?|busy|submitting)($|[^a-z])/i;
const STATE_WORD = /check|tick|select|active|current|done|complete|star|fav|like|highlight|chosen|picked|mark|\b(on|off)\b/i;

/** @type {{el: Element, parts: Element[], head: string | undefined, url: string, was: Appearance} | undefined} */
let noted;

/** Remembers how an element is drawn before an action. @param {Element} el */
export function noteAppearance(el) {
  // A wrapper that holds much else is a part of the page, not of the control.
  const parts = lineage(el).slice(0, 1 + MAX_OUTER).filter((part) => part === el || (part !== document.body && part !== document.documentElement && part.getElementsByTagName('*').length <= MAX_INNER));
  noted = { el, parts, head: recOf(el)?.about?.head, url: location.href, was: appearanceOf(el, parts) };
}

/**
 * Says how the noted element is drawn otherwise than before. It is null if a capture has told its change.
 * @param {number} id
 * @returns {Change | null}
 */
export function appearanceChange(id) {
  const [before, rec] = [noted, live.get(id)];
  noted = undefined;
  if (!before || rec?.el !== before.el || !rec.about || statesIn(rec.about.head) !== statesIn(before.head ?? '')) return null;
  // A link that led somewhere is drawn as the current one, which the address says already.
  if (before.url !== location.href && before.el.closest('a[href],[role=link],[role=tab],nav')) return null;
  // What the click opened over its element has also ended the look that the pointer gave that.
  if (isCovered(before.el)) return null;
  return compareAppearance(before.was, appearanceOf(before.el, before.parts));
}

/** Whether a box much larger than an element, and not around it, lies on its middle. @param {Element} el */
function isCovered(el) {
  const box = el.getBoundingClientRect();
  const top = /** @type {Document | ShadowRoot} */ (el.getRootNode()).elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  if (!top || lineage(top).includes(el)) return false;
  const around = lineage(el);
  return lineage(top).some((part) => !around.includes(part) && part.getBoundingClientRect().height > 3 * box.height);
}

/** A record's fields without its flags. @param {string} head */
const statesIn = (head) => head.slice(head.indexOf('\t'));

/** @param {Appearance} was @param {Appearance} is @returns {Change | null} */
export function compareAppearance(was, is) {
  if (was.waiting !== is.waiting) return null;
  const [gained, lost] = [surplus(is.classes, was.classes), surplus(was.classes, is.classes)];
  // A pointer or the focus restyles an element with no change to its markup.
  const rewritten = gained.length + lost.length > 0 || was.styles !== is.styles;
  const words = { gained: gained.find((name) => STATE_WORD.test(name)) ?? '', lost: lost.find((name) => STATE_WORD.test(name)) ?? '' };
  if (was.struck !== is.struck) return { kind: is.struck ? 'struck' : 'unstruck', ...words };
  if (was.marks !== is.marks) return { kind: is.marks > was.marks ? 'marked' : 'unmarked', ...words };
  // A colour may only have begun to change, so a class that names a state counts alone.
  return was.shapes !== is.shapes || words.gained || words.lost || (rewritten && was.paint !== is.paint) ? { kind: 'restyled', ...words } : null;
}

/** The names that stand more often in one list than in the other. @param {string[]} names @param {string[]} others */
function surplus(names, others) {
  /** @param {string[]} list @param {string} name */
  const count = (list, name) => list.filter((other) => other === name).length;
  return names.filter((name) => count(names, name) > count(others, name));
}

/** @param {Element} el @param {Element[]} outer the element and its wrappers @returns {Appearance} */
function appearanceOf(el, outer) {
  const inner = [...el.querySelectorAll('*')].slice(0, MAX_INNER).filter((part) => !/ripple|wave/i.test(part.getAttribute('class') ?? ''));
  const parts = [...outer, ...inner];
  const shapes = [el, ...inner].filter(isDrawn).flatMap(marksOf);
  return {
    classes: parts.flatMap(namesOf).filter((name) => !PASSING.test(name)),
    styles: parts.map((part) => part.getAttribute('style') ?? '').join(''),
    paint: parts.map(styleOf).map((s) => [s.color, s.backgroundColor, s.borderColor, s.boxShadow, s.outlineStyle, s.fontWeight, s.fill, s.opacity, s.transform, s.left]).join() + parts.flatMap(transitionsOf).join(),
    marks: shapes.length,
    shapes: shapes.join(),
    struck: parts.some((part) => styleOf(part).textDecorationLine.includes('line-through')),
    waiting: parts.some(isSpinner),
  };
}

/** @param {Element} el */
function isSpinner(el) {
  if (!isDrawn(el)) return false;
  if (el.matches('[aria-busy=true],[role=progressbar]') || WAITING.test((el.getAttribute('class') ?? '').replace(/([a-z])([A-Z])/g, '$1-$2'))) return true;
  return [null, '::before', '::after'].some((pseudo) => {
    const style = getComputedStyle(el, pseudo);
    return style.animationIterationCount === 'infinite' && style.animationName !== 'none' && (!pseudo || style.content !== 'none');
  });
}

/** Until its first frame a transition still shows the old value. @param {Element} el */
function transitionsOf(el) {
  return el.getAnimations().flatMap((animation) => (animation instanceof CSSTransition ? [animation.transitionProperty] : []));
}

/** @param {Element} el */
function namesOf(el) {
  const data = el.getAttributeNames().filter((name) => name.startsWith('data-')).map((name) => `${name}=${el.getAttribute(name)?.slice(0, 20)}`);
  return [...(el.getAttribute('class') ?? '').split(/\s+/).filter(Boolean), ...data];
}

/** @param {Element} el */
const isDrawn = (el) => el.checkVisibility({ visibilityProperty: true, opacityProperty: true });

/** The picture that an element is, and those that it generates. @param {Element} el */
function marksOf(el) {
  if (el instanceof SVGElement) return el.localName === 'svg' ? [el.querySelector('path')?.getAttribute('d') ?? el.querySelector('use')?.getAttribute('href') ?? 'svg'] : [];
  if (el instanceof HTMLImageElement) return [el.src];
  const generated = ['::before', '::after'].map((pseudo) => getComputedStyle(el, pseudo));
  return generated.filter((s) => s.content !== 'none' && s.display !== 'none' && s.visibility === 'visible' && s.opacity !== '0').map((s) => s.content);
}

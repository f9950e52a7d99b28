// Decides which aria-hidden elements stay out of a capture. What a person can
// see counts, unless it is decoration, a duplicate, or the page behind a modal.
import { MAX_TINY, isSlideAway } from './concealment.js';
import { aria, flatChildren, flatParent, lineage, trackedMatches } from '../dom/facts.js';
import { NEVER_RENDERED } from './names.js';
import { CLIPS, FADED, PARKED, PLACED, generated, isIconFont, isMeaningful, styleOf } from '../dom/style.js';
import { wordsIn } from '../dom/text.js';

const HIDDEN = '[aria-hidden=true i]';
const MODALS = 'dialog[open],[aria-modal=true i],[role=dialog i],[role=alertdialog i]';
const INPUTS = 'button,input:not([type=hidden]),select,textarea';
const MAX_COMPARED = 300;

/** What is open over the page, found once for each capture. @type {Element[] | undefined} */
let overlays;

export const openOverlays = () => (overlays ??= findOverlays());

export function forgetOverlays() {
  overlays = undefined;
}

/** The start of the text within, without the ligatures of icon fonts. @param {Element} el @returns {string} */
function textWithin(el, depth = 0) {
  let text = '';
  for (const node of depth < 50 ? flatChildren(el) : []) {
    if (text.length > MAX_COMPARED) break;
    if (node instanceof Text && node.data.trim() && !isIconFont(styleOf(el).fontFamily)) text += node.data.trim().slice(0, MAX_COMPARED + 1);
    if (node instanceof Element && !NEVER_RENDERED.test(node.localName)) text += textWithin(node, depth + 1);
  }
  return text;
}

/** Whether an element has words, marks or inputs, and so is more than decoration. @param {Element} el */
export function hasSubstance(el) {
  return isMeaningful(textWithin(el)) || el.matches(INPUTS) || Boolean(el.querySelector(INPUTS) || generated(el, '::before') || generated(el, '::after'));
}

/** Whether an aria-hidden element with substance shows a person something of its own. @param {Element} el @param {number} look */
export function showsAnyway(el, look) {
  // Widgets keep a transparent twin of themselves for the form, and a label stands in for a box.
  if (el.matches('input,select,textarea') && (look & FADED || el.matches('[type=checkbox],[type=radio],[type=file],[tabindex="-1"]'))) return false;
  return !(look & PARKED) && !isBehindOverlay(el) && !isCutOff(el, look) && !isDuplicate(el);
}

/** Whether a control shows words that its name leaves out because they are aria-hidden. @param {Element} el */
export function hasHiddenWords(el) {
  return Boolean(el.firstElementChild) && [...el.querySelectorAll(HIDDEN)].some((part) => letters(textWithin(part)) && part.checkVisibility() && !isDuplicate(part));
}

/** @param {string} text */
const letters = (text) => wordsIn(text).join('');

/** Pages give screen readers the same words in a label, or in a tiny box alongside. @param {Element} el */
function isDuplicate(el) {
  const text = textWithin(el);
  const own = letters(text);
  const parent = flatParent(el);
  if (!own || !parent || text.length > MAX_COMPARED) return false;
  if (aria(parent, 'role') && letters(aria(parent, 'aria-label')).includes(own)) return true;
  return [el.previousElementSibling, el.nextElementSibling].some((twin) => {
    if (!twin || twin.matches(HIDDEN) || !twin.checkVisibility()) return false;
    const other = letters(aria(twin, 'aria-label') || textWithin(twin));
    return other === own || (other.includes(own) && twin.getBoundingClientRect().width <= MAX_TINY);
  });
}

/** Whether it has no room, or lies outside a box that cuts it off, as a carousel's other slides do. @param {Element} el @param {number} look */
function isCutOff(el, look) {
  const box = el.getBoundingClientRect();
  if (Math.min(box.width, box.height) <= MAX_TINY) return Boolean(look & CLIPS) || (Boolean(look & PLACED) && styleOf(el).clip !== 'auto');
  return isSlideAway(el);
}

/** A library that opens an overlay hides the siblings of the overlay and of its ancestors. @param {Element} el */
export function isBehindOverlay(el) {
  const parent = flatParent(el);
  return openOverlays().some((overlay) => {
    const above = lineage(overlay).slice(1);
    if (!parent || overlay === el || !above.includes(parent) || above.includes(el)) return false;
    // A list of suggestions opens beside an editor's lines, which are not behind it.
    return !overlay.matches('[role=menu i],[role=listbox i]') || parent === document.body || el.hasAttribute('data-aria-hidden');
  });
}

function findOverlays() {
  const floats = (/** @type {Element} */ el) => lineage(el).some((box) => /fixed|absolute/.test(styleOf(box).position));
  const popups = trackedMatches('[role=menu i],[role=listbox i]').filter((el) => el.checkVisibility() && floats(el));
  const backdrop = lineage(document.elementFromPoint(innerWidth / 2, innerHeight / 2))
    .findLast((el) => styleOf(el).position === 'fixed' && el.clientWidth >= innerWidth * 0.9 && el.clientHeight >= innerHeight * 0.9);
  const open = [...trackedMatches(MODALS), ...popups].filter((el) => !el.closest(HIDDEN) && el.checkVisibility({ visibilityProperty: true }));
  // A backdrop is often aria-hidden itself. It is told from a hidden application by being empty.
  return backdrop && (!backdrop.closest(HIDDEN) || !backdrop.firstElementChild) ? [...open, backdrop] : open;
}

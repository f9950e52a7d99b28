// Names what lies over an element as a person would, and finds what may take it away.
import { aria, lineage, queryAll } from '../dom/facts.js';
import { elementAt, visibleBoxes } from './locate.js';
import { recOf } from '../capture/mirror.js';
import { tidy } from '../describe/names.js';
import { CONTROLS } from '../describe/roles.js';
import { isPlaced } from '../dom/style.js';

/**
 * With `backdrop`, `at` lies on the backdrop of what is named, and with `popup` on a dialog or a menu itself.
 * @typedef {{role: string, text: string, controls: number[], at: Point, backdrop?: boolean, popup?: boolean}} Cover
 * @typedef {{x: number, y: number}} Point
 */

const DIALOGS = 'dialog[open],[role=dialog],[role=alertdialog]';
const POPUPS = `${DIALOGS},[role=menu],[role=listbox]`;
const BUTTONS = 'button,a,[role=button],[onclick],input[type=button],input[type=submit]';
const DISMISSES = /^(×|✕|x|ok(ay)?)$|close|dismiss|got it|reject|decline|accept|agree|cancel|skip|no thanks|not now/i;
// A backdrop covers this share of the viewport's width and of its height.
const BACKDROP_SHARE = 0.6;
// A panel with no role is looked for at this many points across the viewport, and as many down it.
const GRID = 9;
const MAX_BUTTONS = 100;
const MAX_OFFERED = 30;

/** @param {Element} el */
const wordsOn = (el) => (el instanceof HTMLElement ? tidy(el.innerText.slice(0, 200)) : '');

/** @param {Element} el */
function fillsView(el) {
  const { width, height } = el.getBoundingClientRect();
  return el === document.documentElement || (width >= innerWidth * BACKDROP_SHARE && height >= innerHeight * BACKDROP_SHARE);
}

/** @param {Element} el */
const isOnTop = (el) => visibleBoxes(el).some((box) => lineage(elementAt(box.x + box.width / 2, box.y + box.height / 2)).includes(el));

/** The largest box with words that floats over a backdrop. @param {Element} backdrop @param {Element[]} behind the target and its ancestors */
function panelOver(backdrop, behind) {
  const shared = new Set([...behind, ...lineage(backdrop)]);
  /** @type {Map<Element, number>} */
  const counts = new Map();
  for (let i = 0; i < GRID * GRID; i++) {
    const path = lineage(elementAt((innerWidth * ((i % GRID) + 0.5)) / GRID, (innerHeight * (Math.floor(i / GRID) + 0.5)) / GRID));
    const own = path.filter((el) => !shared.has(el));
    const box = path.includes(backdrop) ? own.at(-1) : own.findLast(isPlaced);
    if (box) counts.set(box, (counts.get(box) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1]).find(([box]) => wordsOn(box))?.[0];
}

/** The dialog, menu or panel that a hit on its backdrop belongs to. @param {Element} hit @param {Element[]} behind */
function layerOf(hit, behind) {
  if (!fillsView(hit)) return undefined;
  const popup = queryAll(POPUPS).findLast((el) => !behind.includes(el) && recOf(el)?.about && lineage(el).some(isPlaced) && isOnTop(el));
  // A box with words or a name of its own is more than a backdrop.
  const speaks = recOf(hit)?.about?.name || [...hit.childNodes].some((node) => node instanceof Text && node.data.trim());
  return speaks ? undefined : (popup ?? panelOver(hit, behind));
}

/** @param {Element | undefined} holder */
const buttonsIn = (holder) => [...(holder?.querySelectorAll(BUTTONS) ?? [])].slice(0, MAX_BUTTONS).flatMap((el) => recOf(el) ?? []).filter((rec) => rec.about);

/** @param {import('../capture/mirror.js').Rec} rec */
const dismisses = (rec) => DISMISSES.test(rec.about?.name || (rec.el.getAttribute('class') ?? ''));

/** @param {Element} layer @param {Point} at @param {boolean} backdrop @returns {Cover} */
function describeLayer(layer, at, backdrop) {
  const about = recOf(layer)?.about;
  const heading = layer.querySelector('h1,h2,h3,h4,h5,h6,[role=heading]');
  const text = about?.name || (heading && wordsOn(heading)) || wordsOn(layer);
  // An entry of a menu does its work, whatever it is called.
  const controls = /menu|listbox/.test(aria(layer, 'role')) ? [] : buttonsIn(layer).filter(dismisses);
  return { role: about?.role || 'panel', text, controls: controls.slice(0, MAX_OFFERED).map((rec) => rec.id), at, backdrop, popup: !backdrop };
}

/** The elements that may take a cover away, the likeliest first. @param {Element[]} cover from the hit upwards */
function waysPast(cover) {
  const buttons = buttonsIn(cover.at(-1));
  const hit = cover.flatMap((el) => recOf(el) ?? []);
  return [...buttons.filter(dismisses), ...hit.filter((rec) => CONTROLS.has(rec.about?.role ?? '')), ...hit, ...buttons].slice(0, MAX_OFFERED).map((rec) => rec.id);
}

/** @param {Element[]} path from the element that was hit upwards @param {Element} target @param {Point} at @returns {Cover} */
export function describeCover(path, target, at) {
  const behind = lineage(target);
  const own = path.filter((el) => !behind.includes(el));
  const popup = own.findLast((el) => el.matches(POPUPS));
  const layer = popup ?? layerOf(path[0], behind);
  if (layer) return describeLayer(layer, at, !popup);
  const named = own.map((el) => recOf(el)?.about).findLast((about) => about?.name);
  const controls = waysPast(own);
  if (named) return { role: named.role || 'element', text: named.name, controls, at };
  const el = own.at(-1) ?? path[0];
  const selector = el.localName + (el.id ? `#${el.id}` : el.classList[0] ? `.${el.classList[0]}` : '');
  return { role: 'element', text: (own.length && wordsOn(el)) || selector, controls, at };
}

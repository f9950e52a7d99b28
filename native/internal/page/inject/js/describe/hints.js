// A word for a control that has no name: its icon, or else a word of its author's with its shape or colour.
import { hueOf } from './messages.js';
import { tidy } from './names.js';
import { words } from './roles.js';
import { shapeOf } from './shapes.js';
import { noteSource } from '../dom/sources.js';
import { isIconFont, styleOf } from '../dom/style.js';
import { titleOf } from './titles.js';

const MAX_HINT = 30;
const MAX_WORD = 24;
const MAX_PARTS = 6;
const MAX_WRAPPERS = 3;
// A colour whose channels lie closer together than this is a grey.
const MIN_COLOURED = 25;
const TOOLTIP_ATTRIBUTES = ['data-tooltip-content', 'data-tooltip', 'data-bs-original-title', 'data-bs-title', 'data-original-title', 'data-tippy-content'];
const ICON_PREFIX = /^(?:[a-z]+-)*?(?:fa|bi|ti|ri|pi|ph|bx|ic|mdi|lucide|feather|tabler|[a-z]*icons?)[-_]+([a-z][a-z\d_-]*)$/;
const ICON_SUFFIX = /^([a-z][a-z-]*?)[-_]icon$/;
// These say how an icon or a control is drawn, and not what it is.
const STYLING = words(`fw sm md lg xs xl solid regular light dark outline outlined filled round rounded sharp spin small medium large tiny mini big only
  icon icons svg img image btn button link ui js el ant mui root base wrapper wrap container inner outer item control component view box
  flex inline block grid relative absolute fixed hidden group peer active focus hover disabled selected primary secondary default basic
  clickable pointer material symbols fa fas far fab bi lucide octicon anticon is has with`);
const UTILITY = /^-?(?:[mp][trblxyse]?|[whzd]|min|max|size|gap|bg|text|font|border|rounded|shadow|ring|items|justify|self|cursor|transition|duration|opacity|overflow|shrink|grow|col|inset|top|left|right|bottom|float|pull|align)(?:-|$)/;
const GENERATED = /^(?:css|sc|jss|jsx|emotion|svelte|ng|tw|radix|headlessui|react-aria|react-select|rc|ember|yui|ext)(?:[-_\d]|$)|^_|[:«[/]|\d{3}/;

/** Whether a tool made a class or an id, so that it means nothing to a reader. @param {string} word */
export function isGenerated(word) {
  const isHash = (/** @type {string} */ part) => /\d[a-z]/i.test(part) || /[A-Z].?[A-Z].?[A-Z]|[a-z][A-Z]{2}[a-z]/.test(part) || /^[^aeiouy\d]{5,}$/i.test(part);
  return GENERATED.test(word) || word.split(/[-_]+/).some(isHash);
}

/** @param {string} word */
const kebab = (word) => word.replace(/([a-z])([A-Z])/g, '$1-$2').toLowerCase();

/** @param {string} word */
const isTelling = (word) => !isGenerated(word) && kebab(word).split(/[-_]+/).some((part) => /^[a-z]{2}|^x$/.test(part) && !STYLING.has(part));

/** The icon that a list of classes names, if any. @param {string[]} classes */
export function iconInClasses(classes) {
  const named = classes.map(kebab).map((name) => (name.match(ICON_PREFIX) ?? name.match(ICON_SUFFIX))?.[1] ?? '').find(isTelling);
  // Semantic UI spells an icon as words: "trash alternate icon".
  return named ?? (classes.includes('icon') ? classes.filter((name) => isTelling(name) && !UTILITY.test(name)).join(' ') : '');
}

/** The telling part of a picture's address. @param {string} url */
export function iconInURL(url) {
  const name = /^(data|blob):/.test(url) ? '' : (url.match(/#([\w-]+)$/) ?? url.match(/([\w-]+)(?:\.\w+)*\.(?:svg|png|gif|webp)(?:\?|$)/))?.[1] ?? '';
  return iconInClasses([name]) || (isTelling(name) ? name : '');
}

/** @param {Element} el */
export function iconOf(el) {
  const style = styleOf(el);
  const stated = el.getAttribute('data-icon') ?? el.getAttribute('data-lucide') ?? el.getAttribute('icon') ?? (el.localName.endsWith('icon') ? el.getAttribute('name') : '');
  const ligature = !el.firstElementChild && isIconFont(style.fontFamily) ? tidy(el.textContent ?? '') : '';
  const picture = el.matches('img,use') ? el.getAttribute('src') ?? el.getAttribute('href') ?? el.getAttribute('xlink:href') : `${style.maskImage}${style.backgroundImage}`.match(/url\("([^"]*)"/)?.[1];
  return stated || ligature || iconInClasses([...el.classList, el.getAttribute('data-testid') ?? '']) || iconInURL(picture ?? '');
}

const HUES = /** @type {const} */ ([[15, 'red'], [45, 'orange'], [70, 'yellow'], [165, 'green'], [195, 'teal'], [255, 'blue'], [300, 'purple'], [340, 'pink'], [361, 'red']]);

/** @type {OffscreenCanvasRenderingContext2D | undefined} */
let pixel;

/** Red, green, blue and opacity. A colour in another space, such as OKLCH, is painted to learn them. @param {string} colour */
function channelsOf(colour) {
  if (colour.startsWith('rgb')) return (colour.match(/[\d.]+/g) ?? []).map(Number);
  if (!/^(ok|lab|lch|color)/.test(colour)) return [0, 0, 0, 0];
  pixel ??= /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true }));
  pixel.clearRect(0, 0, 1, 1);
  pixel.fillStyle = colour;
  pixel.fillRect(0, 0, 1, 1);
  const [r, g, b, alpha] = pixel.getImageData(0, 0, 1, 1).data;
  return [r, g, b, alpha / 255];
}

/** A computed colour as a word and its code, or nothing if it is transparent. @param {string} colour */
export function colourName(colour) {
  const [r, g, b, alpha = 1] = channelsOf(colour);
  if (alpha < 0.5) return '';
  const [high, low] = [Math.max(r, g, b), Math.min(r, g, b)];
  const hue = hueOf(`rgb(${r}, ${g}, ${b})`, MIN_COLOURED);
  const grey = high < 50 ? 'black' : low > 230 ? 'white' : 'grey';
  const word = hue < 0 ? grey : HUES.find(([limit]) => hue < limit)?.[1];
  return `${word} #${[r, g, b].map((part) => Math.round(part).toString(16).padStart(2, '0')).join('')}`;
}

/** The first of an element's own identifiers that a person wrote. @param {Element} el */
function authoredWord(el) {
  // A CSS module's class is the author's word between a file's name and a hash.
  const classes = [...el.classList].map((name) => name.match(/^[A-Za-z-]*_([a-zA-Z-]+)_+[\w-]{5}(?:_\d+)?$/)?.[1] ?? name).filter((name) => !UTILITY.test(name));
  return [...['data-testid', 'name', 'id'].map((name) => el.getAttribute(name) ?? ''), ...classes].find(isTelling);
}

/** Shortens an identifier from its start, since its end tells it from its kin. @param {string} word */
export function lastWords(word) {
  let rest = word;
  while (rest.length > MAX_WORD && /[-_]+[^-_]/.test(rest)) rest = rest.replace(/^.*?[-_]+/, '');
  return rest;
}

/** The word of a wrapper that holds nothing else, as a grid's cell names its column. @param {Element} el */
export function wrapperWord(el) {
  let box = el.parentElement;
  noteSource(box);
  for (let depth = 0; depth < MAX_WRAPPERS && box?.childElementCount === 1; depth++, box = box.parentElement) {
    noteSource(box.parentElement);
    const word = box.getAttribute('data-field') ?? box.getAttribute('data-testid') ?? '';
    if (isTelling(word)) return tidy(word).slice(0, MAX_HINT);
  }
  return '';
}

/** @param {Element} el @param {Element[]} parts */
function appearance(el, parts) {
  const svg = parts.find((part) => part instanceof SVGSVGElement);
  if (svg) return shapeOf(svg);
  if (el instanceof SVGGeometryElement) return `${colourName(styleOf(el).fill).split(' ')[0]} ${el.localName}`;
  return el.firstElementChild || el.matches('button,[id],[data-testid]') ? '' : colourName(styleOf(el).backgroundColor);
}

/** The elements within a control that may be its icon. @param {Element} el */
const partsWithin = (el) => (el.firstElementChild ? [...el.querySelectorAll(':not(path,g)')].slice(0, MAX_PARTS) : []);

/** The style that hintOf reads. A sweep compares it, which costs far less than a new hint. @param {Element} el */
export function iconStyleOf(el) {
  let all = '';
  for (const part of [el, ...partsWithin(el)]) {
    const style = styleOf(part);
    all += `${style.display} ${style.backgroundImage} ${style.maskImage} ${style.fontFamily} ${style.transform} ${style.rotate} ${style.scale};`;
  }
  return all;
}

/** The text that resting on an element shows. @param {Element} el */
export function tooltipOf(el) {
  if (!el.hasAttributes()) return titleOf(el);
  return titleOf(el) || (TOOLTIP_ATTRIBUTES.map((name) => el.getAttribute(name)).find(Boolean) ?? '');
}

/** That of a control, or else of its icon. @param {Element} el */
export const innerTooltipOf = (el) => [el, ...partsWithin(el).filter((part) => part.checkVisibility())].values().map(tooltipOf).find(Boolean) ?? '';

/** @param {Element} el */
export function hintOf(el) {
  const inner = partsWithin(el);
  const parts = [el, ...inner.filter((part) => part.checkVisibility())];
  /** @param {(part: Element) => string | null | undefined} read */
  const first = (read) => parts.values().map(read).find(Boolean);
  const word = first(tooltipOf)
    || parts.slice(1).values().map(iconOf).find(Boolean) || iconOf(el)
    // An icon that shows only on hover still says more than a class does.
    || (parts.length === 1 && inner.values().map(iconOf).find(Boolean))
    || [wrapperWord(el) || lastWords(authoredWord(el) ?? ''), appearance(el, parts)].filter(Boolean).join(' ');
  return clip(tidy(word));
}

/** Cuts a hint between words, if it has several. @param {string} hint */
function clip(hint) {
  return hint.length <= MAX_HINT ? hint : hint.slice(0, MAX_HINT + 1).replace(/ [^ ]*$/, '').slice(0, MAX_HINT);
}

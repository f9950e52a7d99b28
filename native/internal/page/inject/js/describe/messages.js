// Tells an error, a confirmation or a banner from other text, by its class or its colour.
import { styleOf } from '../dom/style.js';

/** @typedef {'named' | 'coloured' | ''} MessageKind */

const MESSAGE_WORD = /^(alert|errors?|error(list|note|msg)|err|flash|notice|success|warning|danger|toast|snackbar|callout|notification|messagelist|feedback|failure|banner)$/;
// These words name a message only in such pairs; alone they also name chat lines and counts.
const MESSAGE_PAIR = /\b(positive|negative|info|status|form|system|validation|ui) (\w+ )*(message|msg)\b|\bvalidation summary\b/;
// With these words, the class is that of a control's or a label's colour, or of a state of the whole form.
const OTHER_WORD = /^(btn|button|badge|label|icon|tag|chip|pill|progress|no|has|count)$/;
const NO_MESSAGE_TAGS = /^(html|body|main|nav|header|footer|form|table|thead|tbody|tr|th|a|button|select|option|input|textarea|pre|code|kbd|mark|ins|del|svg|img|h1)$/;
const NO_MESSAGE_PLACES = 'pre,code,a[href],button,nav,svg,[contenteditable],[class*=editor i],.CodeMirror';
const FORM_PARTS = 'label,legend,select,textarea,button';
const MAX_MESSAGE_CHARS = 2000;
const MIN_BLOCK_CHARS = 5;
const MIN_IN_LINE_CHARS = 16;

/** Whether the words of a class or an id name a message. @param {string} names */
export function namesMessage(names) {
  const tokens = names.replace(/([a-z])([A-Z])/g, '$1-$2').toLowerCase().split(/\s+/).map((token) => token.split(/[^a-z]+/));
  return tokens.some((words) => words.some((word) => MESSAGE_WORD.test(word)) && !words.some((word) => OTHER_WORD.test(word))) || MESSAGE_PAIR.test(tokens.flat().join(' '));
}

/**
 * The hue of a computed colour in degrees, or -1 for a grey or a clear one.
 * @param {string} colour
 * @param {number} least how far apart its strongest and weakest channel must be, of 255
 */
export function hueOf(colour, least) {
  const [a, b, c, alpha = 1] = (colour.match(/-?[\d.]+(e-\d+)?/g) ?? []).map(Number);
  if (alpha < 0.05) return -1;
  // In OKLCH red lies about 25 degrees further on, and a chroma of 0.25 is a full colour.
  if (colour.startsWith('oklch')) return b * 1000 < least ? -1 : (c + 335) % 360;
  const spread = Math.max(a, b, c) - Math.min(a, b, c);
  if (!colour.startsWith('rgb') || spread < least) return -1;
  return ((Math.atan2(Math.sqrt(3) * (b - c), 2 * a - b - c) * 180) / Math.PI + 360) % 360;
}

/** Red, amber and green say how something went. Blue and violet are the colours of links and brands. @param {number} hue */
export const isSignalHue = (hue) => hue >= 0 && (hue <= 165 || hue >= 335);

/** A page has few classes and colours, and many elements. @param {(text: string) => boolean} test */
function remembered(test) {
  /** @type {Map<string, boolean>} */
  const answers = new Map();
  return (/** @type {string} */ text) => {
    if (answers.size > 5000) answers.clear();
    if (!answers.has(text)) answers.set(text, test(text));
    return answers.get(text);
  };
}

const isNamed = remembered(namesMessage);
const isSignalText = remembered((colour) => isSignalHue(hueOf(colour, 70)));
const isSignalGround = remembered((colour) => isSignalHue(hueOf(colour, 12)));
const isTintedGround = remembered((colour) => hueOf(colour, 20) >= 0);

/** Says why an element looks like a message, if it does. @param {Element} el @returns {MessageKind} */
export function messageKind(el) {
  if (!el.hasChildNodes() || NO_MESSAGE_TAGS.test(el.localName)) return '';
  const named = isNamed(el.getAttribute('class') ?? '') || isNamed((el.getAttribute('id') ?? '').replace(/\d/g, '')) || /^(assertive|polite)$/.test(el.getAttribute('aria-live') ?? '');
  if (!named && (holdsFewWords(el) || !isColoured(el))) return '';
  if (el.childElementCount > 20 || el.closest(NO_MESSAGE_PLACES)) return '';
  const text = (el.textContent ?? '').trim();
  if (text.length > MAX_MESSAGE_CHARS || isOnlyLabels(el) || isPile(el)) return '';
  if (named) return 'named';
  // A coloured word or two within a line is a label, a price or a status.
  const inLine = styleOf(el).display.startsWith('inline') || el.localName === 'td';
  return text.length >= (inLine ? MIN_IN_LINE_CHARS : MIN_BLOCK_CHARS) ? 'coloured' : '';
}

/** Whether an element is the label of a field, or holds fields and no other text than their labels. @param {Element} el */
function isOnlyLabels(el) {
  const label = el.closest('label');
  const field = /** @type {HTMLInputElement | null | undefined} */ (label?.control);
  // A validator may write its error in a further label, or in the only one of a field that has a placeholder.
  const namesField = field?.labels?.length === 1 && !field.matches('[placeholder],[aria-label]');
  if (namesField && label?.textContent?.trim() === el.textContent?.trim()) return true;
  if (!el.querySelector('input:not([type=hidden]),select,textarea')) return false;
  const texts = document.createTreeWalker(el, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const holder = texts.currentNode.parentElement?.closest(FORM_PARTS);
    if (/\p{L}/u.test(texts.currentNode.textContent ?? '') && !(holder && el.contains(holder))) return false;
  }
  return true;
}

/** Whether an element only holds several like messages, each of which is then one of its own. @param {Element} el */
function isPile(el) {
  const kids = [...el.children].filter((kid) => kid.textContent?.trim());
  if (kids.length < 2 || [...el.childNodes].some((node) => node instanceof Text && node.data.trim())) return false;
  /** @param {Element | null} kid */
  const isMessage = (kid) => Boolean(kid && (kid.matches('[role=alert],[role=status]') || isNamed(kid.getAttribute('class') ?? '')));
  return kids.every((kid) => kid.localName === kids[0].localName && kid.classList[0] === kids[0].classList[0] && (isMessage(kid) || isMessage(kid.firstElementChild)));
}

/** Spares most cells of a table the reading of their colours. @param {Element} el */
function holdsFewWords(el) {
  return !el.firstElementChild && (el.textContent ?? '').length < (el.localName === 'td' ? MIN_IN_LINE_CHARS : MIN_BLOCK_CHARS);
}

/** @param {Element} el */
function isColoured(el) {
  const style = styleOf(el);
  const { color, backgroundColor } = style;
  if (isSignalText(color) && el.parentElement && styleOf(el.parentElement).color !== color) return true;
  if (isSignalGround(backgroundColor)) return true;
  return isTintedGround(backgroundColor) && style.borderLeftWidth !== '0px';
}

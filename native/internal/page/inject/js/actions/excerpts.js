// Refuses a text that was made from what a reply shows of a value, and so lacks what the reply leaves out.
import { maskCards } from '../secrets/cards.js';
import { Refusal } from '../dom/errors.js';

// About this much of a long value fits the brief view, a reply, and a capture.
const SHOWN_LENGTHS = [4000, 16_000, 100_000];
// Texts that share fewer pairs of words than this may do so by chance.
const MIN_SHARED = 6;
// This much text before an ellipsis tells where a value was cut.
const CUT_CONTEXT = 16;
const ADVICE = 'change a part with replace, or get all of it with read. To put this text in its place, empty the field first';

/** The pairs of adjacent words, which outlast wrapping and indentation. @param {string} text */
function pairsOf(text) {
  const words = text.match(/[\p{L}\p{N}_]+/gu) ?? [];
  return new Set(words.slice(1).map((word, i) => `${words[i]} ${word}`));
}

/**
 * Whether a text has about as much of a value as was shown, and little of the rest.
 * The shown part may have been another, before a scroll.
 * @param {string} text @param {string} shown @param {string | undefined} whole if that is known
 */
export function isExcerpt(text, shown, whole) {
  const [typed, seen, all] = [text, shown, whole ?? shown].map(pairsOf);
  const kept = [...typed].filter((pair) => all.has(pair)).length;
  if (kept < Math.max(Math.min(MIN_SHARED, seen.size), Math.min(typed.size, seen.size) / 2, 1) || kept > 2 * seen.size) return false;
  if (whole === undefined) return text.length < 2 * shown.length;
  const unseen = [...all].filter((pair) => !seen.has(pair));
  // Where the rest only repeats what was shown, the length must tell.
  if (!unseen.length) return whole.length > 2 * shown.length && text.length < (whole.length + shown.length) / 2;
  return unseen.filter((pair) => typed.has(pair)).length < unseen.length / 4;
}

/** Whether a text breaks off with an ellipsis where a value goes on. @param {string} text @param {string} whole */
export function isCut(text, whole) {
  const at = text.lastIndexOf('…');
  const lead = text.slice(Math.max(0, at - CUT_CONTEXT), Math.max(0, at));
  const from = lead.length === CUT_CONTEXT && !whole.includes(`${lead}…`) ? whole.indexOf(lead) : -1;
  const rest = from < 0 ? '' : whole.slice(from + CUT_CONTEXT).trim();
  return rest.length > CUT_CONTEXT && !text.includes(rest.slice(-CUT_CONTEXT));
}

/** Whether a text has the stars that a value is shown with. @param {string} text @param {string} whole @param {string} shown */
export function hasMask(text, whole, shown) {
  const masks = shown === whole ? [] : (shown.match(/\*{3,}(?: \d{4})?|^\*+$/g) ?? []);
  return masks.some((mask) => text.includes(mask) && !whole.includes(mask));
}

/**
 * @param {string} text is to take the place of the whole value
 * @param {{whole?: string, drawn?: string, masked?: string, secret?: boolean}} value with the part that is drawn, if that is not all, and its stars, if it has any
 */
export function refuseExcerpt(text, { whole, drawn, masked, secret }) {
  const known = whole ?? drawn ?? '';
  if (hasMask(text, known, masked ?? maskCards(known)) || (secret && text !== known && /^\*{3,}(?: \d{4})?$/.test(text))) {
    throw new Refusal('would get the stars of a mask in place of what they hide; type the real value, or change a part with replace');
  }
  if (drawn !== undefined && isExcerpt(text, drawn, whole)) throw new Refusal(`draws only a part of its text, and this text would drop the rest; ${ADVICE}`);
  const isStart = drawn === undefined && SHOWN_LENGTHS.some((length) => known.length > length && isExcerpt(text, known.slice(0, length), known));
  if (isStart || isCut(text, known)) throw new Refusal(`holds ${known.length} characters, and this text is only a part of them; ${ADVICE}`);
}

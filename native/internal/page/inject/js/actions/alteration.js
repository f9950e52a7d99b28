// Tells a field that has formatted a text from one that has made another text of it.

const NOT_ESSENCE = /[^\p{L}\p{N}]/gu;
// An amount may have a currency or a unit at either side. A unit stands apart, since 125k is not 125.
const AMOUNT = /^(?:\p{L}{1,3}\.? |\p{L}{0,2}(?=\p{Sc}))?[\p{Sc} (+-]*(\d{1,3}(?:[ '’,.]\d{2,3})*?|\d*)(?:[.,](\d*))?[\p{Sc} %)-]*(?: [\p{L}°][\p{L}²³/.]{0,7})?$/u;
const COUNTRY_CODE = /^\+\d{1,3}(?=[ (-]|$)/;
// The letters that a date's mask shows for what is yet to be typed.
const PLACEHOLDERS = /\b(?:dd|mm|yy|yyyy|hh|ss)\b/gi;

/** The letters and digits of a text, in one case and form. @param {string} text */
export const essence = (text) => text.normalize('NFKC').toUpperCase().replace(NOT_ESSENCE, '');

/** The numbers that an amount may mean, which are two for 1,250, and none for other text. @param {string} text */
function readings(text) {
  const plain = text.normalize('NFKC').replace('−', '-').trim();
  const [, whole, fraction = ''] = (plain.length < 40 && /\d/.test(plain) && AMOUNT.exec(plain)) || [];
  // The last group of thousands has three digits, which a date's has not.
  if (whole === undefined || /\D\d\d$/.test(whole) && fraction.length !== 3) return [];
  const sign = /[-(]/.test(plain) ? '-' : '';
  const digits = sign + whole.replace(/\D/g, '');
  const decimal = `${digits}.${fraction.replace(/0+$/, '')}`.replace(/^(-?)0\./, '$1.');
  return fraction.length === 3 && /^[1-9]/.test(whole) ? [decimal, `${digits}${fraction}.`] : [decimal];
}

/** A text without the zeros that pad the parts of a date or a time. @param {string} text */
const unpadded = (text) => text.replace(/(?<![\d.,])0(?=\d\b)|(?<=\d\d\.)0(?=\d\.)/g, '');

/**
 * Whether a field has dropped, added or reordered letters or digits, or lost a decimal point or a minus.
 * @param {string} typed
 * @param {string} held
 * @param {string} [before] what the field showed before, which tells a mask's own prefix
 */
export function altersText(typed, held, before = '') {
  if (typed === '' && /^0*$/.test(essence(held))) return false; // An emptied amount may show 0.00.
  const got = readings(held);
  // The point of 1.250 may part thousands, but to drop it on that guess is too costly.
  const meant = readings(typed).slice(0, /^[^.,]*\.[^.,]*$/.test(typed) && !/[.,]/.test(held) ? 1 : 2);
  // A unit that was typed must stay.
  const keepsLetters = essence(held).replace(/\d/g, '').includes(essence(typed).replace(/\d/g, ''));
  if (keepsLetters && meant.some((number) => got.includes(number))) return false;
  if (got.length && meant.length && meant.every((number) => /^-|\.\d/.test(number))) return true;
  // Some fields draw their own dots in place of a PIN.
  if (/^[*•●]+.?$/.test(held) && held.length === typed.length) return false;
  const prefix = /^(?:\p{L}+[^\p{L}\p{N}]+)+/u.exec(before.slice(0, 40))?.[0] ?? '';
  const bare = [held, held.replace(PLACEHOLDERS, ''), held.replace(COUNTRY_CODE, ''), held.startsWith(prefix) && !/\s/.test(prefix) ? held.slice(prefix.length) : held];
  const wanted = essence(typed);
  return !bare.some((text) => essence(text) === wanted) && essence(unpadded(held)) !== wanted;
}

// How fields write dates and times. A notation is a pattern such as "DD.MM.YYYY HH:mm" or "MMM D, YYYY".

/** @typedef {{year?: number, month?: number, day?: number, hour?: number, minute?: number, second?: number}} Moment */

const ISO = /^(?:(\d{4})-(\d\d)(?:-(\d\d))?)?(?:(?:^|(?<=-\d\d-\d\d)[T ])(\d\d?):(\d\d)(?::(\d\d))?)?$/;
const CLOCK = /(?<![\d_])([\d_]{1,2}):([\d_]{2})(?::([\d_]{2}))?(?:(\s?)([ap])\.?m\b\.?)?/i;
const NUMERIC = /^([\d_]{1,4})([-/.] ?)([\d_]{1,2})\2([\d_]{1,4})(\.?[T, ]*)$/;
// Days and years also have the letters of German, French, Spanish and Italian.
const STATED = /(?<!\p{L})(y{1,4}|[ja]{4}|m{1,4}|d{1,2}|tt|jj|gg|aa)([-/. ] ?)(m{1,4}|d{1,2}|tt|jj|gg)(?:([-/., ] ?)(y{1,4}|[ja]{4}|d{1,2}|aa|jj))(?!\p{L})/iu;
const STATED_CLOCK = /(?<!\p{L})(hh?):(?:mm|ii?)(:ss)?( ?(?:aa?|am\/pm|tt)(?!\p{L}))?/iu;
const TOKENS = /YYYY|YY|M{1,4}|DD?|HH|hh?|mm|ss|A/g;

/** The moment that a text gives in ISO notation, if there is such a one. @param {string} text @returns {Moment | undefined} */
export function parseISO(text) {
  const found = text.trim() ? ISO.exec(text.trim()) : null;
  if (!found) return undefined;
  const [year, month, day, hour, minute, second] = found.slice(1).map((digits) => (digits === undefined ? undefined : Number(digits)));
  const isOnCalendar = month === undefined || new Date(Date.UTC(year ?? 0, month - 1, day ?? 1)).getUTCMonth() === month - 1;
  return isOnCalendar && (hour ?? 0) < 24 && (minute ?? 0) < 60 && (second ?? 0) < 60 ? { year, month, day, hour, minute, second } : undefined;
}

/** @type {Map<string, {long: string, short: string}[]>} */
const monthsByLanguage = new Map();

/** @param {string} language a page's tag, which may be malformed */
function monthNames(language) {
  /** @param {'long' | 'short'} month @param {number} index */
  const nameOf = (month, index) => new Date(2031, index, 15).toLocaleString(language, { month, calendar: 'gregory' }).replace(/\.$/, '');
  try {
    if (!monthsByLanguage.has(language)) monthsByLanguage.set(language, Array.from({ length: 12 }, (_, i) => ({ long: nameOf('long', i), short: nameOf('short', i) })));
  } catch {
    monthsByLanguage.set(language, []);
  }
  return monthsByLanguage.get(language) ?? [];
}

/** The first month that a text names, in the page's language or in English. @param {string} text @param {string} language */
export function monthIn(text, language) {
  for (const word of text.match(/\d{1,2}[月월]|\p{L}{3,}/gu) ?? []) {
    for (const spoken of [language, 'en']) {
      const names = monthNames(spoken);
      const index = names.findIndex(({ long, short }) => [long, short, spoken === 'en' ? long.slice(0, 3) : long].some((name) => name.toLowerCase() === word.toLowerCase()));
      if (index >= 0) return { month: index + 1, word, isLong: names[index].long.length === word.length };
    }
  }
  return undefined;
}

/** The notation that a placeholder, a label or an attribute spells out, or "". @param {string} text */
export function statedNotation(text) {
  const [date, clock] = [STATED.exec(text), STATED_CLOCK.exec(text)];
  const isFrench = /aa/i.test(date?.[0] ?? '');
  const pieces = (date?.slice(1) ?? []).map((piece) => {
    if (/^(y|yyyy|jjjj|aaaa)$/i.test(piece)) return 'YYYY';
    if (/^(yy|aa)$/i.test(piece) || (/^jj$/i.test(piece) && !isFrench)) return 'YY';
    return /^(tt|jj|gg)$/i.test(piece) ? 'DD' : piece.toUpperCase();
  });
  const day = ['Y', 'M', 'D'].every((letter) => pieces.join('').includes(letter)) ? pieces.join('') : '';
  const time = clock ? `${clock[3] ? clock[1].toLowerCase() : 'HH'}:mm${clock[2] ? ':ss' : ''}${clock[3]?.replace(/\S+/, 'A') ?? ''}` : '';
  return [day, time].filter(Boolean).join(' ');
}

/** @param {string} text a date without its time @param {string} language */
function dayNotations(text, language) {
  const named = monthIn(text, language);
  if (named) {
    const notation = text.replace(named.word, named.isLong ? 'MMMM' : 'MMM').replace(/\d{4}/, 'YYYY').replace(/\d\d?/, (day) => (day[0] === '0' ? 'DD' : 'D'));
    return /^(?=.*D)(?=.*Y)[YMD\s,./-]+$/.test(notation) ? [notation] : [];
  }
  const [, first, between, second, third, rest] = NUMERIC.exec(text) ?? [];
  if (!first) return [];
  const [month, day] = first.length === 1 || second.length === 1 ? ['M', 'D'] : ['MM', 'DD'];
  const year = third.length === 4 ? 'YYYY' : 'YY';
  if (first.length === 4) return [['YYYY', month, day].join(between) + rest];
  // No country puts the month first between full stops.
  const orders = [...(Number(first) > 12 || between[0] === '.' ? [] : [[month, day, year]]), ...(Number(second) > 12 ? [] : [[day, month, year]])];
  return third.length === 4 ? orders.map((order) => order.join(between) + rest) : [];
}

/** The notations that a field's value, or the blanks of its mask, may be in. There are two for 03/04/2031. @param {string} value @param {string} language */
export function notationsOf(value, language) {
  const clock = CLOCK.exec(value);
  if (!clock) return dayNotations(value.trim(), language);
  if (value.slice(clock.index + clock[0].length).trim()) return [];
  const hour = clock[5] ? 'h'.repeat(clock[1].length) : 'HH';
  const time = `${hour}:mm${clock[3] ? ':ss' : ''}${clock[5] ? `${clock[4]}A` : ''}`;
  return clock.index === 0 ? [time] : dayNotations(value.slice(0, clock.index), language).map((day) => day + time);
}

/** A moment in a notation, or "" if one of them has a part of a date that the other lacks. @param {Moment} moment @param {string} notation @param {string} language */
export function write({ year, month, day, hour, minute, second }, notation, language) {
  if (notation.includes('D') !== (day !== undefined) || notation.includes('M') !== (month !== undefined) || (hour !== undefined && !notation.includes('mm'))) return '';
  const names = monthNames(language)[(month ?? 1) - 1] ?? monthNames('en')[(month ?? 1) - 1];
  /** @type {Record<string, number | undefined>} */
  const numbers = { Y: year, M: month, D: day, H: hour, h: (hour ?? 0) % 12 || 12, m: minute, s: second };
  return notation.replace(TOKENS, (token) => {
    if (token === 'A') return (hour ?? 0) < 12 ? 'AM' : 'PM';
    if (token.startsWith('MMM')) return token === 'MMMM' ? names.long : names.short;
    const digits = String(numbers[token[0]] ?? 0).padStart(token.length, '0');
    return token === 'YY' ? digits.slice(-2) : digits;
  });
}

/** @param {RegExpExecArray | null} clock @param {Moment} moment */
function showsTime(clock, { hour, minute, second }) {
  if (hour === undefined || !clock) return hour === undefined;
  const shown = clock[5] ? (Number(clock[1]) % 12) + (clock[5].toLowerCase() === 'p' ? 12 : 0) : Number(clock[1]);
  return shown === hour && Number(clock[2]) === minute && (second === undefined || Number(clock[3] ?? 0) === second);
}

/**
 * Whether a text can be read as a moment. It may add a time to a date.
 * @param {string} text
 * @param {Moment} moment
 * @param {string} language
 * @param {string} [notation] the field's. If it is not known, the day and the month may stand in either order.
 */
export function mayShow(text, moment, language, notation = '') {
  const clock = CLOCK.exec(text);
  if (!showsTime(clock, moment) || moment.year === undefined) return showsTime(clock, moment);
  const date = clock ? text.replace(clock[0], ' ') : text;
  // Words of other languages name a weekday as English does a month, so the date's own month is looked for.
  const named = (date.match(/\p{L}{3,}/gu) ?? []).map((word) => monthIn(word, language)?.month ?? 0).filter(Boolean);
  if (named.length && !named.includes(moment.month ?? 0)) return false;
  const numbers = (date.match(/\d+/g) ?? []).map(Number).join();
  const known = [...new Set(notation.match(/[YMD]/g))].join('');
  const usual = ['YMD', 'DMY', ...(!named.length && /\d\. ?\d/.test(date) ? [] : ['MDY'])];
  return (known && !named.length ? [known] : usual).some((order) => [moment.year, (moment.year ?? 0) % 100].some((Y) => {
    const wanted = [...order].map((letter) => ({ Y, M: named.length ? undefined : moment.month, D: moment.day })[letter]);
    return wanted.filter((number) => number !== undefined).join() === numbers;
  }));
}

/**
 * Whether a text shows a moment, and cannot as well be read with the day and the month swapped.
 * @param {string} text
 * @param {Moment} moment
 * @param {string} language
 * @param {string} [notation] the field's, if it is known
 */
export function shows(text, moment, language, notation = '') {
  const { day, month } = moment;
  const canSwap = day !== undefined && day <= 12 && day !== month;
  return mayShow(text, moment, language, notation) && !(canSwap && mayShow(text, { ...moment, day: month, month: day }, language, notation));
}

/** What the agent is told where a text may show a moment, and may show another. */
export const UNKNOWN_ORDER = 'nothing says whether its day or its month comes first; type the date in the order that the page uses';

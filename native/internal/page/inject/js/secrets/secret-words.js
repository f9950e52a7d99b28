// Whether the words of a field say that its value is secret.

const SECRET = /pass ?(word|wd|code|phrase)s?|\b(pwd|cvv2?|cvc2?|csc|t?otp|2fa|mfa)\b|card.?(number|num\b|no\b)|\bcc.?num|(security|verification|one.time|authentication) (code|pin)/gi;
// A page may show one of these so that it can be copied, so only what is typed into its field is kept secret.
const KEY = /\b(api|access|private|licen[cs]e|signing|encryption|auth|app(lication)?|subscription|master|recovery|ssh).?key\b|\bsecret\b(?! (santa|question))|\btoken\b(?! (symbol|address|amount|limit|id))|\b(recovery|backup|access) (code|phrase)|\bconnection string\b/gi;
const PIN = /\b[mt]?pin(.?code|\d)?\b/gi;
// After a secret's name, these make the field one about the secret.
const ABOUT_AFTER = /^[ -]*((reset|recovery|delivery|backup) )?(hint|reminder|question|e-?mail|phone|mobile|user ?name|name|title|label|description|notes?|url|link|length|policy|rules?|expir\w+|age|manager|attempts|method|subject|count|colou?r)\b(?! (code|token|otp))/i;
const ABOUT_BEFORE = /\b(search|filter|find|hint|(e-?mail|phone|user ?name)( address| number)? (for|to))( (for|your|my|the|a|all|saved|reset|recover|receive|send))* $/i;
// In small letters, a pin is also what one does to a note, a mark on a map and a leg of a chip.
const PIN_GOES_ON = /^\s*($|[^\p{L}\s]|(code|number|no|again|confirm\w*|repeat|input|field|entry|digit|for|from|sent|required)\b)/iu;
const OTHER_PIN = /\b(map|location|drop( a)?|to|gpio|output|input|digital|analog|board)[ -]$/i;
const POSTAL = /\b(post(al)?|zip|area|delivery|shipping|address|city|district|state|locality|landmark)\b/i;
const BANKING = /\b(card|atm|upi|sim|security|secret|login|account|current|new|old|confirm)\b/i;

/** Parts the words of an identifier. @param {string} text */
const spaced = (text) => text.slice(0, 500).replace(/_|(?<=[a-z])(?=[A-Z])/g, ' ');

/** For each name of a secret in a text, whether the field is to hold that secret. @param {string} text @param {() => boolean} isPostal */
function mentions(text, isPostal) {
  /** @param {RegExpExecArray} found */
  const sides = (found) => [text.slice(0, found.index), text.slice(found.index + found[0].length)];
  /** @param {RegExpExecArray} found */
  const isHeld = (found) => {
    const [before, after] = sides(found);
    return !ABOUT_BEFORE.test(before) && !ABOUT_AFTER.test(after);
  };
  /** @param {RegExpExecArray} found */
  const isPin = (found) => {
    const [before, after] = sides(found);
    const isAcronym = found[0].includes('PIN') && /[a-z]/.test(text);
    return (isAcronym || PIN_GOES_ON.test(after.replace(/^-/, ' '))) && !OTHER_PIN.test(before) && !isPostal();
  };
  return [...[...text.matchAll(SECRET)].map(isHeld), ...[...text.matchAll(PIN)].map((found) => isHeld(found) && isPin(found))];
}

/**
 * A label that names a secret decides, since a person reads it. Otherwise any of the other words does.
 * @param {string[]} labels
 * @param {string[]} others the field's name, id and placeholder
 * @param {() => string} wordsAround gives the words of the fields nearby, which tell India's postal PIN code from a secret one
 */
export function namesSecret(labels, others, wordsAround) {
  const isPostal = () => {
    const own = spaced([...labels, ...others].join(' '));
    return !BANKING.test(own) && (POSTAL.test(own) || (/pin.?code/i.test(own) && POSTAL.test(spaced(wordsAround()).replace(/e-?mail.?address/gi, ''))));
  };
  /** @param {string[]} texts */
  const mentionsIn = (texts) => texts.flatMap((text) => mentions(spaced(text), isPostal));
  const inLabels = mentionsIn(labels);
  return (inLabels.length ? inLabels : mentionsIn(others)).includes(true);
}

/**
 * Whether a field is for a key, a token or the like. Its labels decide if it has any.
 * @param {string[]} labels
 * @param {string[]} others
 */
export function namesKey(labels, others) {
  return (labels.some((label) => label.trim()) ? labels : others).map(spaced).some((text) =>
    [...text.matchAll(KEY)].some(({ 0: name, index }) => !ABOUT_BEFORE.test(text.slice(0, index)) && !ABOUT_AFTER.test(text.slice(index + name.length))));
}

// Finds the one place in a text that a replacement means.
import { Refusal } from '../dom/errors.js';
import { squeezed } from '../dom/text.js';

/** The offset of a part that occurs exactly once. Occurrences that overlap count. @param {string} whole @param {string} part */
export function onlyOccurrence(whole, part) {
  const offsets = [];
  for (let at = whole.indexOf(part); at >= 0; at = whole.indexOf(part, at + 1)) offsets.push(at);
  if (offsets.length === 1) return offsets[0];
  if (offsets.length > 1) throw new Refusal(`holds the text to replace ${offsets.length} times; give more of what surrounds it, so that it occurs once`);
  const near = squeezed(part) && squeezed(whole).includes(squeezed(part));
  throw new Refusal(`does not hold the text to replace${near ? ', except in another case or spacing' : ''}; read gives its exact text`);
}

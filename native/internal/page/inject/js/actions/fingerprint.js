// Compares two readings of a text in which some numbers are known to tick.

/** A text cut at its numbers, which are the parts at odd indexes. @param {string} text */
export const partsOf = (text) => text.split(/(\d+)/);

/**
 * @param {string[]} before
 * @param {string[]} after
 * @returns {number[] | undefined} the indexes of the numbers that differ, or undefined if more than numbers does
 */
export function changedNumbers(before, after) {
  if (before.length !== after.length) return undefined;
  const changed = [...before.keys()].filter((i) => before[i] !== after[i]);
  return changed.every((i) => i % 2 === 1) ? changed : undefined;
}

/** Whether two readings differ only in numbers that tick. @param {string[]} before @param {string[]} after @param {Set<number>} ticking */
export const agree = (before, after, ticking) => changedNumbers(before, after)?.every((i) => ticking.has(i)) ?? false;

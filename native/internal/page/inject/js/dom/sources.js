// Notes what a description rests on outside its element, so that it is made again only if that changes.

/** Stand among the ids for the page's layout, and for the set of secret values. */
export const LAYOUT = '<layout>';
export const SECRETS = '<secrets>';

/** @typedef {Element | string} Source an element that was read, or an id that was looked up */

/** @type {Source[] | undefined} */
let sources;
let noting = false;

/** @param {Source | null | undefined} source */
export function noteSource(source) {
  if (noting && source) (sources ??= []).push(source);
}

export function startNoting() {
  sources = undefined;
  noting = true;
}

export function takeSources() {
  noting = false;
  return sources;
}

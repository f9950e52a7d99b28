// Tells an application that has yet to draw itself from a page that is there.
import { shadowOf } from './facts.js';

// A splash screen has at most this many elements.
const MAX_ELEMENTS = 150;
const CONTENT = 'a[href], button, input, select, textarea, canvas, video, iframe, embed, object';
const SPLASH = /^$|^.{0,40}\b(loading|starting|initiali[sz]ing|please wait|one moment)\b.{0,40}$/is;

/** Says whether the document shows nothing yet, or only that it is loading. */
export function isBooting() {
  const { body } = document;
  if (!body || window !== top) return false;
  const all = body.getElementsByTagName('*');
  if (all[MAX_ELEMENTS]) return false;
  const drawn = [...all].some((el) => shadowOf(el)?.firstChild || (Element.prototype.matches.call(el, CONTENT) && el.checkVisibility()));
  return !drawn && SPLASH.test(body.innerText.trim());
}

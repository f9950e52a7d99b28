// Tells an application that has yet to draw itself from a page that is there.
import { lineage, shadowOf } from '../dom/facts.js';

// A splash screen has at most this many elements.
const MAX_ELEMENTS = 150;
// It covers this share of the viewport's width and of its height.
const COVERED = 0.9;
const CONTENT = 'a[href], button, input, select, textarea, canvas, video, iframe, embed, object';
const SPLASH = /^$|^.{0,40}\b(loading|starting|initiali[sz]ing|please wait|one moment)\b.{0,40}$/is;

/** Says whether a screen that only says so covers an application while it loads. */
function isUnderSplash() {
  const cover = lineage(document.elementFromPoint(innerWidth / 2, innerHeight / 2)).find((el) => {
    const { width, height } = Element.prototype.getBoundingClientRect.call(el);
    return width >= innerWidth * COVERED && height >= innerHeight * COVERED;
  });
  if (!(cover instanceof HTMLElement) || cover instanceof HTMLFormElement || cover.getElementsByTagName('*')[MAX_ELEMENTS]) return false;
  const text = cover.innerText.trim();
  return text !== '' && SPLASH.test(text) && !cover.querySelector(CONTENT);
}

/** Says whether the document shows nothing yet, or only that it is loading. */
export function isBooting() {
  const { body } = document;
  if (!body || window !== top) return false;
  const all = body.getElementsByTagName('*');
  if (all[MAX_ELEMENTS]) return isUnderSplash();
  const drawn = [...all].some((el) => shadowOf(el)?.firstChild || (Element.prototype.matches.call(el, CONTENT) && el.checkVisibility()));
  return drawn ? isUnderSplash() : SPLASH.test(body.innerText.trim());
}

// A tooltip library takes an element's title away when the pointer or the focus comes, so that
// the browser shows no tooltip of its own. The element means what it did, so it keeps that title.

const HOLDER = /title|tip/;

/**
 * @typedef {object} Note A title as it was when the pointer or the focus last came or went.
 * @property {string} title
 * @property {boolean} labelled whether the element had an aria-label too
 * @property {boolean} excused whether a loss of the title is a tooltip's doing; after a press it may be the page's answer
 * @property {string} [holder] the attribute to which the title has moved
 */

/** @type {WeakMap<Element, Note>} */
const notes = new WeakMap();

/** Listens until the signal aborts. @param {AbortSignal} signal */
export function listenForTooltips(signal) {
  /** @param {boolean} excused @returns {(event: Event) => void} */
  const noteTitles = (excused) => (event) => {
    for (const el of event.composedPath()) {
      if (!(el instanceof Element) || el instanceof HTMLFormElement) continue;
      const title = el.getAttribute('title');
      if (title) notes.set(el, { title, labelled: el.hasAttribute('aria-label'), excused });
    }
  };
  const options = { capture: true, passive: true, signal };
  for (const type of ['pointerover', 'focusin']) addEventListener(type, noteTitles(true), options);
  for (const type of ['pointerdown', 'click', 'keydown', 'pointerout', 'focusout']) addEventListener(type, noteTitles(false), options);
}

/** An element's title, or the one that a tooltip has taken from it. @param {Element} el */
export function titleOf(el) {
  const own = el.getAttribute('title');
  const note = notes.get(el);
  if (own || !note) return own ?? '';
  // The page goes on to change the title where the library keeps it.
  note.holder ??= el.getAttributeNames().find((name) => HOLDER.test(name) && el.getAttribute(name) === note.title);
  if (note.holder) return el.getAttribute(note.holder) ?? '';
  note.excused ||= Boolean(el.ariaDescribedByElements?.some((tip) => tip.textContent?.trim() === note.title.trim()));
  return note.excused ? note.title : '';
}

/** Whether an element's aria-label is only its title, which a tooltip has moved there. @param {Element} el */
export function isLabelledByTooltip(el) {
  const note = notes.get(el);
  return Boolean(note && !note.labelled && !el.getAttribute('title') && el.getAttribute('aria-label') === note.title && titleOf(el) === note.title);
}

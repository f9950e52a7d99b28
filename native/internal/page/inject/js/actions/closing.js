// Ways to close an open list that leave the panel around it open.
import { facts, flatParent, focused, lineage } from '../dom/facts.js';
import { atCorner, listButtons, roleOf, widget } from './list.js';
import { recOf } from '../capture/mirror.js';
import { styleOf } from '../dom/style.js';

const CONTROLS = 'a[href],button,input,select,textarea,label,summary,[tabindex],[role],[onclick]';

/** The dialog around the widget or, failing that, the panel or the drawer that has no such role. */
function panelOfList() {
  const around = lineage(widget.box ?? null).slice(1);
  return around.find((el) => /dialog|^menu$/.test(roleOf(el)) || el.matches('.modal,[popover]'))
    ?? around.find((el) => styleOf(el).position === 'fixed')
    ?? around.find((el) => styleOf(el).position === 'absolute' || el.localName === 'aside');
}

/** Whether Escape could close more than the list. */
export const listIsInPanel = () => Boolean(panelOfList());

/** The list's own button to cancel, or 0. */
export function cancelButton() {
  const { cancel } = listButtons();
  return (cancel && recOf(cancel)?.id) ?? 0;
}

/** A layer over the whole page that came with the list. */
function backdropOfList() {
  const el = atCorner();
  const { width, height } = el?.getBoundingClientRect() ?? { width: 0, height: 0 };
  return el !== widget.atCorner && width >= innerWidth * 0.9 && height >= innerHeight * 0.9 && !lineage(widget.el ?? null).some((box) => box === el) ? el : undefined;
}

/** What is taken for a panel may be a row or a card that is placed, and that a click opens. @param {Element} el */
const looksClickable = (el) => styleOf(el).cursor === 'pointer' || Boolean(el.closest('a[href],button,label,summary,[role=button],[role=link],[role=row]'));

/** A part of a panel that does nothing when it is clicked. The panel's own element may be its backdrop. @param {Element} panel */
function restingPlaceIn(panel) {
  const around = lineage(widget.box ?? null);
  const isIdle = (/** @type {Element} */ el) => !facts.listening.has(el) && !looksClickable(el) && !widget.lists.some((list) => list.contains(el)) && el.checkVisibility();
  const title = [...panel.querySelectorAll('h1,h2,h3,h4,h5,h6,legend')].find((el) => isIdle(el) && !widget.box?.contains(el));
  const wrapper = around.slice(1).find((el) => flatParent(el) === panel && !looksClickable(el));
  const text = [...panel.children].find((el) => !around.includes(el) && !el.matches(CONTROLS) && el.textContent?.trim() && isIdle(el));
  return wrapper ?? title ?? text;
}

/** Tells the page of a click beside the list, on nothing that could take it for its own. */
export function clickBesideList() {
  const panel = panelOfList();
  const beside = backdropOfList() ?? (panel ? restingPlaceIn(panel) : document.documentElement);
  for (const type of ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click']) beside?.dispatchEvent(new PointerEvent(type, { bubbles: true, composed: true }));
}

/** Takes the focus away, which closes most lists. */
export function leaveList() {
  /** @type {HTMLElement | null} */ (focused())?.blur();
}

// How the page wrote its elements, which tells the parts of cards apart and a pager's controls. Only a capture that reads a list asks for it.
import { field } from '../describe/describe.js';
import { aria } from '../dom/facts.js';
import { innerTooltipOf, tooltipOf } from '../describe/hints.js';
import { wholeTitlesOf } from '../describe/icons.js';
import { hasRowFacts, startReadingRows } from '../describe/lists.js';
import { tidy } from '../describe/names.js';
import { maskCards } from '../secrets/cards.js';
import { live, mark, topRec } from './mirror.js';

/** @typedef {import('./mirror.js').Rec} Rec */

const MAX_CLASS_CHARS = 400;
const MAX_TITLE = 200;
const MAX_ICONS = 10;
// A row of a table with more cells is a record, and holds no pager. Within it, only icons get a tag.
const MAX_PAGER_CELLS = 2;
const FIELD_ATTRIBUTES = ['itemprop', 'data-field', 'data-testid', 'data-test'];

/** The last walk whose elements have their tags. */
let taggedPass = 0;

/** Before a document's first list is read, marks the elements whose descriptions then say more. */
export function markRowFacts() {
  if (!startReadingRows()) return;
  for (const rec of live.values()) if (rec.about && hasRowFacts(rec.el, rec.about.role)) mark(rec);
}

/** Returns a record for each tag, with the elements that have got it since the last call. */
export function tagRecords() {
  /** @type {Map<string, number[]>} */
  const byTag = new Map();
  const nextAddress = /** @type {HTMLLinkElement | null | undefined} */ (document.head?.querySelector('link[rel~=next i]'))?.href;
  /** @param {Rec} rec @param {boolean} underHeaders @param {boolean} inRecord */
  const gather = (rec, underHeaders, inRecord) => {
    const { about } = rec;
    if (!about || rec.pass <= taggedPass) return;
    if (!rec.isTagged && (!inRecord || about.drawings || about.isHinted)) {
      const tag = tagOf(rec, nextAddress);
      byTag.get(tag)?.push(rec.id) ?? byTag.set(tag, [rec.id]);
      rec.isTagged = true;
    }
    const isRecord = inRecord || (underHeaders && about.role === 'row' && rec.kids.length > MAX_PAGER_CELLS);
    const inner = underHeaders || hasHeaders(rec);
    for (const kid of rec.kids) gather(kid, inner, isRecord);
  };
  const top = topRec();
  if (top) gather(top, false, false);
  taggedPass = top?.pass ?? 0;
  return [...byTag].map(([tag, ids]) => `t\t${tag}\t${ids.length}\t${ids.join('\t')}`);
}

/** A table with headers has its columns without any tags. @param {Rec} rec */
function hasHeaders({ el, about }) {
  return /^(table|grid|treegrid)$/.test(about?.role ?? '') && Boolean(el.querySelector('th,[role=columnheader]'));
}

/** A link to the address that the document's head calls the next has that rel too. @param {Rec} rec @param {string} [nextAddress] */
function tagOf(rec, nextAddress) {
  const { el } = rec;
  const classes = (el.getAttribute('class') ?? '').slice(0, MAX_CLASS_CHARS);
  const name = FIELD_ATTRIBUTES.find((attribute) => el.hasAttribute(attribute));
  const whole = wholeTitleOf(rec);
  const title = maskCards(whole || tidy(titleOf(el) || titleOfIcons(rec)));
  const isControl = /^(a|button|input)$/.test(el.localName);
  const isNext = nextAddress && el instanceof HTMLAnchorElement && el.href === nextAddress;
  const [rel, id] = isControl ? [isNext ? 'next' : el.getAttribute('rel') ?? '', el.id] : ['', ''];
  // A title that is cut could hold a part of a secret, which no mask would find.
  return [el.localName, classes, (name && el.getAttribute(name)) ?? '', title.length > MAX_TITLE && !whole ? '' : title, rel, id].map(field).join('\t');
}

/** The title that stands for a cell of icons or for a control with no words, which a description may have cut. @param {Rec} rec */
function wholeTitleOf({ el, about }) {
  if (about?.isHinted && !about.name) return tidy(innerTooltipOf(el));
  return about?.drawings && /cell$/.test(about.role) ? wholeTitlesOf(about.drawings, el) : '';
}

/** @param {Element} el */
const titleOf = (el) => tooltipOf(el) || aria(el, 'aria-label');

/** An icon that is hidden from screen readers is in no capture, so the box around it takes its title. @param {Rec} rec */
function titleOfIcons({ kids }) {
  if (kids.length > MAX_ICONS || kids.some((kid) => kid.about)) return '';
  const icon = kids.find(({ el }) => titleOf(el) && el.checkVisibility());
  return icon ? titleOf(icon.el) : '';
}

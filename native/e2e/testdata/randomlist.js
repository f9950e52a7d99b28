// Draws the list that a recipe describes. randomlists_recipe_test.go explains the recipe's fields.

/**
 * @typedef {object} Recipe
 * @property {'table' | 'grid' | 'cards' | 'items'} Shape
 * @property {'en' | 'de' | 'fr' | 'ja'} Language
 * @property {'none' | 'server' | 'in place' | 'more' | 'endless' | 'lazy'} Paging
 * @property {number} PartSize
 * @property {'' | 'words' | 'words and numbers' | 'numbers' | 'glyphs' | 'labelled icons' | 'bare icons'} Pager
 * @property {'' | 'aria' | 'class' | 'text'} Current
 * @property {'' | 'disabled' | 'removed' | 'stays'} End
 * @property {'' | 'count' | 'range' | 'pages'} Total
 * @property {'' | 'spacers' | 'offsets'} Window
 * @property {boolean} Indexes
 * @property {boolean} Recycled
 * @property {boolean} Boxed
 * @property {boolean} Scrolled
 * @property {boolean} Anchored
 * @property {number} DelayMS
 * @property {'nothing' | 'new place' | 'spinner' | 'bars' | 'words'} Waiting
 * @property {boolean} Silent
 */
/** @typedef {string[] | null} Row Its cells, or null while it is still to come. */
/** @typedef {{ Page: number, Total: number, Rows: Row[] }} Part */

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @type {{ recipe: Recipe, headers: string[], first: Part }} */
const { recipe, headers, first } = JSON.parse(find('#given').textContent ?? '');

const WORDS = {
  en: {
    title: 'Orders', previous: 'Previous', next: 'Next', more: 'Load more', loading: 'Loading…', none: 'No orders found', failed: 'Something went wrong',
    count: 'TOTAL orders', range: 'Showing FROM to TO of TOTAL', pages: 'Page PAGE of LAST',
  },
  de: {
    title: 'Bestellungen', previous: 'Zurück', next: 'Weiter', more: 'Mehr laden', loading: 'Wird geladen…', none: 'Keine Einträge', failed: 'Ein Fehler ist aufgetreten',
    count: 'TOTAL Ergebnisse', range: 'FROM–TO von TOTAL', pages: 'Seite PAGE von LAST',
  },
  fr: {
    title: 'Commandes', previous: 'Précédent', next: 'Suivant', more: 'Afficher plus', loading: 'Chargement…', none: 'Aucun résultat', failed: 'Une erreur est survenue',
    count: 'TOTAL résultats', range: 'FROM à TO sur TOTAL', pages: 'Page PAGE sur LAST',
  },
  ja: {
    title: '注文', previous: '前へ', next: '次へ', more: 'もっと見る', loading: '読み込み中…', none: 'データがありません', failed: 'エラーが発生しました',
    count: '全TOTAL件', range: 'TOTAL件中 FROM〜TO件を表示', pages: 'PAGE / LAST ページ',
  },
}[recipe.Language];

const ROW_HEIGHT = recipe.Shape === 'cards' ? 90 : 36;
const BOX_HEIGHT = 420;
const OVERSCAN = 2;
const hasHeader = recipe.Shape === 'table' || recipe.Shape === 'grid';
const hasPager = recipe.Paging === 'server' || recipe.Paging === 'in place';
const showsPlaceholders = recipe.Waiting === 'bars' || recipe.Waiting === 'words';

const STYLE = `
  body { font: 14px sans-serif; margin: 0 16px } nav a, .controls > * { margin-right: 10px } .controls { padding: 12px 0 }
  .box { ${recipe.Boxed ? `max-height: ${BOX_HEIGHT}px; overflow: auto;` : ''} width: 720px }
  ${recipe.Anchored ? '' : 'body, .box { overflow-anchor: none }'}
  table { width: 100%; border-spacing: 0; table-layout: fixed } th { text-align: left } td { padding: 0 }
  .records { position: relative; margin: 0; padding: 0; list-style: none }
  .record { height: ${ROW_HEIGHT}px; box-sizing: border-box; border-bottom: 1px solid #ccc }
  ${recipe.Window === 'offsets' ? '.record { position: absolute; top: 0; width: 100% }' : ''}
  ${recipe.Shape === 'cards' && !recipe.Window ? '.records { display: grid; grid-template-columns: repeat(3, 1fr) }' : ''}
  [role=row], li { display: flex } [role=row] > *, li > * { flex: 1 } h3 { margin: 6px 0 }
  .skeleton { display: inline-block; width: 90px; height: 12px; background: #ddd }
  .active { font-weight: bold; background: #cde } .disabled { color: #aaa; pointer-events: none }`;

const LIST = {
  table: `<table class=list><thead><tr class=head>${headers.map((header) => `<th>${header}`).join('')}<tbody class=records></table>`,
  grid: `<div role=grid class=list><div role=row class=head>${headers.map((header) => `<div role=columnheader>${header}</div>`).join('')}</div>
    <div role=rowgroup class=records></div></div>`,
  cards: `<div class="list records" ${recipe.Indexes ? 'role=feed' : ''}></div>`,
  items: '<ul class="list records"></ul>',
}[recipe.Shape];

const RECORD = {
  table: '<tr class=record><td><a data-cell></a><td data-cell><td data-cell></tr>',
  grid: '<div role=row class=record><div role=gridcell data-cell></div><div role=gridcell data-cell></div><div role=gridcell data-cell></div></div>',
  cards: `<div class=record ${recipe.Indexes ? 'role=article' : ''}><h3><a data-cell></a></h3><div class=customer data-cell></div><div class=amount data-cell></div></div>`,
  items: '<li class=record><a data-cell></a><span class=customer data-cell></span><span class=amount data-cell></span></li>',
}[recipe.Shape];

document.body.innerHTML = `<style>${STYLE}</style>
  <nav><a href=/home>Home</a><a href=/customers>Customers</a><a href=/stock>Stock</a><a href=/help>Help</a></nav>
  <main><h1>${WORDS.title}</h1><p><button>Export</button> <button>Archive</button></p>
    <div class=box>${LIST}</div><div class=notice></div><div class=summary></div><div class=controls></div></main>
  <footer>Open since 1998. <a href=/about>Learn more</a></footer>`;

const box = find('.box');
const records = find('.records');
const scroller = recipe.Boxed ? box : document.documentElement;

let page = first.Page;
let total = first.Total;
let rows = first.Rows;
let busy = false;
let failed = false;
/** The parts of a lazy list that have been asked for. */
const requested = new Set([1]);
/** @type {Map<number, HTMLElement>} The drawn rows by their index, or by their slot if they are recycled. */
const drawn = new Map();

const lastPage = () => Math.max(1, Math.ceil(total / recipe.PartSize));
/** How many records lie on earlier pages. */
const skipped = () => (hasPager ? (page - 1) * recipe.PartSize : 0);
/** @param {number} count @returns {Row[]} */
const placeholders = (count) => Array(count).fill(null);

/** @param {string} html */
function create(html) {
  const template = document.createElement('template');
  template.innerHTML = html;
  return /** @type {HTMLElement} */ (template.content.firstElementChild);
}

/** @param {HTMLElement} element @param {number} index */
function fillRecord(element, index) {
  const row = rows[index];
  element.querySelectorAll('[data-cell]').forEach((cell, column) => {
    const text = row?.[column] ?? (recipe.Waiting === 'words' && column === 0 ? WORDS.loading : '');
    if (!row && recipe.Waiting !== 'words') cell.innerHTML = '<span class=skeleton></span>';
    else if (cell.textContent !== text || cell.firstElementChild) cell.textContent = text;
    if (cell.matches('a') && row) cell.setAttribute('href', `/order/${text}`);
    else cell.removeAttribute('href');
  });
  if (recipe.Window === 'offsets') element.style.transform = `translateY(${index * ROW_HEIGHT}px)`;
  if (!recipe.Indexes) return;
  if (hasHeader) {
    element.ariaRowIndex = String(skipped() + index + 2);
  } else {
    element.ariaPosInSet = String(skipped() + index + 1);
    element.ariaSetSize = String(knowsTotal() ? total : -1);
  }
}

function knowsTotal() {
  return recipe.Total !== '' || (recipe.Paging !== 'more' && recipe.Paging !== 'endless');
}

/** The indexes of the first row to draw and of the row after the last, and how many a full window has. */
function windowOfRows() {
  if (!recipe.Window) return { from: 0, to: rows.length, size: Infinity };
  const hidden = (recipe.Boxed ? box.getBoundingClientRect().top : 0) - records.getBoundingClientRect().top;
  const size = Math.ceil((recipe.Boxed ? BOX_HEIGHT : innerHeight) / ROW_HEIGHT) + 2 * OVERSCAN + 1;
  const from = Math.max(0, Math.min(Math.floor(hidden / ROW_HEIGHT) - OVERSCAN, rows.length - size));
  return { from, to: Math.min(from + size, rows.length), size };
}

/** @param {number} above @param {number} below The numbers of rows that are not drawn. */
function drawSpacers(above, below) {
  if (recipe.Shape !== 'table') {
    records.style.padding = `${above * ROW_HEIGHT}px 0 ${below * ROW_HEIGHT}px`;
    return;
  }
  find('.above').style.height = `${above * ROW_HEIGHT}px`;
  find('.below').style.height = `${below * ROW_HEIGHT}px`;
}

function drawRecords() {
  const { from, to, size } = windowOfRows();
  const unused = new Set(drawn.keys());
  /** @type {Element | null} */
  let previous = records.querySelector('.above');
  for (let index = from; index < to; index++) {
    // Rows that are placed by offsets keep their slots, so the document's order is not the list's.
    const slot = recipe.Window === 'offsets' ? index % size : index - from;
    const key = recipe.Recycled ? slot : index;
    const element = drawn.get(key) ?? create(RECORD);
    drawn.set(key, element);
    unused.delete(key);
    fillRecord(element, index);
    if (!element.isConnected && previous) previous.after(element);
    else if (!element.isConnected) records.prepend(element);
    previous = element;
  }
  for (const key of unused) {
    drawn.get(key)?.remove();
    drawn.delete(key);
  }
  if (recipe.Window === 'spacers') drawSpacers(from, rows.length - to);
  if (recipe.Window === 'offsets') records.style.height = `${rows.length * ROW_HEIGHT}px`;
  if (recipe.Indexes && hasHeader) {
    find('.list').ariaRowCount = String(knowsTotal() ? total + 1 : -1);
    find('.head').ariaRowIndex = '1';
  }
}

/** @param {string} content @param {number} target The page that it leads to. */
function control(content, target) {
  const element = create(recipe.Paging === 'server' ? `<a href="?page=${target}">${content}</a>` : `<button>${content}</button>`);
  if (recipe.Paging !== 'server') element.onclick = () => (hasPager ? turnTo(target) : append());
  return element;
}

/** @param {HTMLElement} element A control that has nowhere to lead. */
function atEnd(element) {
  if (recipe.End === 'removed') return [];
  if (recipe.End === 'disabled' && element instanceof HTMLButtonElement) element.disabled = true;
  else if (recipe.End === 'disabled') element.classList.add('disabled');
  return [element];
}

/** @param {'previous' | 'next'} way */
function arrow(way) {
  const isNext = way === 'next';
  const icon = `<svg class="icon-chevron-${isNext ? 'right' : 'left'}" width=12 height=12 aria-hidden=true>
    <path d="${isNext ? 'M3 1l5 5-5 5' : 'M9 1L4 6l5 5'}" fill=none stroke=currentColor /></svg>`;
  let content = WORDS[way];
  if (recipe.Pager === 'glyphs') content = isNext ? '›' : '‹';
  if (recipe.Pager.endsWith('icons')) content = icon;
  const target = page + (isNext ? 1 : -1);
  const element = control(content, Math.max(target, 1));
  if (recipe.Pager === 'labelled icons') element.ariaLabel = WORDS[way];
  return target < 1 || target > lastPage() ? atEnd(element) : [element];
}

/** The first page, the last one and the neighbours of this one. */
function numbers() {
  const elements = [];
  for (let number = 1; number <= lastPage(); number++) {
    const distance = Math.abs(number - page);
    if (number === page) elements.push(currentNumber());
    else if (distance === 1 || number === 1 || number === lastPage()) elements.push(control(String(number), number));
    else if (distance === 2) elements.push(create('<span>…</span>'));
  }
  return elements;
}

function currentNumber() {
  if (recipe.Current === 'text') return create(`<strong>${page}</strong>`);
  const element = control(String(page), page);
  if (recipe.Current === 'aria') element.ariaCurrent = 'page';
  else element.classList.add('active');
  return element;
}

function controls() {
  if (recipe.Paging === 'more') return page < lastPage() ? [control(WORDS.more, page + 1)] : atEnd(control(WORDS.more, page + 1));
  if (!hasPager) return [];
  if (recipe.Pager === 'numbers') return numbers();
  return [...arrow('previous'), ...(recipe.Pager === 'words and numbers' ? numbers() : []), ...arrow('next')];
}

function summary() {
  if (!recipe.Total) return '';
  /** @type {Record<string, number>} */
  const values = { TOTAL: total, FROM: Math.min(skipped() + 1, total), TO: Math.min(skipped() + recipe.PartSize, total), PAGE: page, LAST: lastPage() };
  return WORDS[recipe.Total].replace(/[A-Z]{2,}/g, (name) => String(values[name]));
}

function notice() {
  if (failed && !recipe.Silent) return `<p role=alert>${WORDS.failed}</p>`;
  if (busy && recipe.Waiting === 'spinner') return '<progress></progress>';
  return total === 0 ? WORDS.none : '';
}

function draw() {
  drawRecords();
  find('.notice').innerHTML = notice();
  find('.summary').textContent = summary();
  find('.controls').replaceChildren(...controls());
}

/** @param {number} number @returns {Promise<Part | null>} The part, or null if it could not be had. */
async function load(number) {
  busy = true;
  draw();
  const part = await fetch(`/part?page=${number}`).then((response) => response.json()).catch(() => null);
  busy = false;
  failed = !part;
  total = part?.Total ?? total;
  return part;
}

/** @param {number} number */
async function turnTo(number) {
  if (busy) return;
  if (recipe.Waiting === 'new place') page = Math.min(number, lastPage());
  if (recipe.Waiting === 'spinner') rows = [];
  if (showsPlaceholders) rows = placeholders(rows.length);
  const part = await load(number);
  if (part) {
    page = part.Page;
    rows = part.Rows;
    if (!recipe.Recycled) forgetRecords();
    // A list that starts scrolled also keeps its place when a page turns.
    if (!recipe.Scrolled) scroller.scrollTop = 0;
  }
  draw();
}

function forgetRecords() {
  for (const element of drawn.values()) element.remove();
  drawn.clear();
}

async function append() {
  if (busy) return;
  const had = rows;
  if (showsPlaceholders) rows = [...had, ...placeholders(3)];
  const part = await load(page + 1);
  rows = had;
  const isNew = part && part.Page > page;
  if (isNew) {
    page = part.Page;
    rows = [...had, ...part.Rows];
  }
  draw();
  if (isNew) loadWhatShows();
}

/** @param {number} number */
async function fillPart(number) {
  requested.add(number);
  const part = await load(number);
  if (part) rows.splice((part.Page - 1) * recipe.PartSize, part.Rows.length, ...part.Rows);
  rows = [...rows, null].slice(0, total);
  draw();
}

function loadWhatShows() {
  const isNearEnd = scroller.scrollTop + scroller.clientHeight > scroller.scrollHeight - 80;
  if (recipe.Paging === 'endless' && isNearEnd && page < lastPage() && !failed) append();
  if (recipe.Paging !== 'lazy') return;
  const { from, to } = windowOfRows();
  for (let index = from; index < to; index++) {
    const number = Math.floor(index / recipe.PartSize) + 1;
    if (!requested.has(number)) fillPart(number);
  }
}

function followScroll() {
  if (recipe.Window) drawRecords();
  loadWhatShows();
}

// A slow list also redraws late, as one does that throttles its scroll events.
(recipe.Boxed ? box : window).addEventListener('scroll', () => (recipe.DelayMS > 50 ? setTimeout(followScroll, 40) : followScroll()));

document.addEventListener('click', (event) => {
  const pressed = /** @type {Element} */ (event.target).closest('a, button');
  if (!pressed?.closest('.controls')) navigator.sendBeacon('/stray');
}, { capture: true });

if (recipe.Shape === 'table' && recipe.Window) records.innerHTML = '<tr class=above aria-hidden=true><td colspan=3><tr class=below aria-hidden=true><td colspan=3>';
if (recipe.Paging === 'lazy') rows = [...rows, ...placeholders(total - rows.length)];
draw();
if (recipe.Scrolled) scroller.scrollTop = (scroller.scrollHeight - scroller.clientHeight) / 2;
loadWhatShows();

export {};

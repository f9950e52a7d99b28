// The words that a table gives a field that has no name of its own.
import { TABLE_HEADS } from '../changes/journal.js';
import { tidy } from './names.js';
import { noteSource } from '../dom/sources.js';

const MAX_CAPTION = 30;
const FIELDS = 'input:not([type=hidden]),select,textarea,button';

/** A cell's text, if it is short and stands alone. @param {Element | null | undefined} cell */
function wordsOf(cell) {
  if (!cell || cell.querySelector(FIELDS)) return '';
  const text = tidy(cell instanceof HTMLElement ? cell.innerText : '');
  return text.length <= MAX_CAPTION && /\p{L}/u.test(text) ? text : '';
}

/** The cell of a row that starts in the same column as another row's cell. @param {HTMLTableRowElement} row @param {HTMLTableCellElement} cell */
function cellInColumn(row, cell) {
  let column = 0;
  for (let before = cell.previousElementSibling; before instanceof HTMLTableCellElement; before = before.previousElementSibling) column += before.colSpan;
  for (const other of row.cells) {
    if (column === 0) return other.colSpan === cell.colSpan ? other : undefined;
    column -= other.colSpan;
  }
  return undefined;
}

/**
 * The label in the cell before a field's, or else the header of its column.
 * @param {Element} field
 */
export function captionOf(field) {
  const cell = field.closest('td');
  const [row, table] = [cell?.parentElement, cell?.closest('table')];
  if (!cell || !table || field.getAttribute('placeholder') || !(row instanceof HTMLTableRowElement)) return '';
  noteSource(row);
  noteSource(TABLE_HEADS);
  const before = wordsOf(cell.previousElementSibling);
  if (before.endsWith(':')) return before.slice(0, -1).trim();
  const top = table.tHead?.lastElementChild ?? table.rows[0];
  noteSource(top);
  const header = top instanceof HTMLTableRowElement && top !== row ? cellInColumn(top, cell) : undefined;
  return header?.matches('th,thead td') ? wordsOf(header).replace(/:$/, '') : '';
}

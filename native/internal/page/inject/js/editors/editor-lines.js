// The text that an editor has drawn, line by line, and whether that is all of it.
import { isPlaceholder } from '../describe/placeholders.js';
import { styleOf } from '../dom/style.js';

/** @typedef {import('./editors.js').Editor} Editor */
/** @typedef {import('./editors.js').Content} Content */
/** An editor's exact text, and how it was first seen drawn. @typedef {{text: string, drawn?: string}} Copy */

// An empty box this tall among the lines stands for lines that are not drawn.
const MIN_GAP_HEIGHT = 200;
const NOT_TEXT = '.cm-placeholder,.cm-widgetBuffer,.CodeMirror-placeholder,.ace_placeholder,[class*=ghost-text]';

/**
 * The text within some elements, with its blank lines.
 * @param {Element[]} elements
 * @param {(node: Node, offset: number) => void} [notePlace] is told where each character stands
 */
export function textWithin(elements, notePlace) {
  let text = '';
  let inLine = false;
  /** Where the last line ended, until something follows it. @type {[Node, number] | undefined} */
  let owedBreak;
  /** @param {string} more @param {Node} node @param {number} offset */
  const add = (more, node, offset) => {
    if (owedBreak) notePlace?.(...owedBreak);
    text += owedBreak ? `\n${more}` : more;
    if (notePlace) for (let i = 0; i < more.length; i++) notePlace(node, offset + i);
    owedBreak = undefined;
    inLine = true;
  };
  /** @param {Node} node @param {number} offset */
  const endLine = (node, offset) => {
    if (inLine) owedBreak = [node, offset];
    inLine = false;
  };
  /** @param {Element} el */
  const walk = (el) => {
    const { display, whiteSpaceCollapse } = styleOf(el);
    if (display === 'none' || el.matches(NOT_TEXT) || isPlaceholder(el)) return;
    if (el.hasAttribute('cm-text')) return add(el.getAttribute('cm-text') ?? '', el, 0);
    const block = !/^(inline|contents|ruby)/.test(display);
    if (el.matches('.ace_line')) add('', el, 0);
    el.childNodes.forEach((node, i) => {
      if (node instanceof HTMLBRElement) {
        add('', el, i);
        endLine(el, i);
      } else if (node instanceof Element) {
        if (!/^(inline|contents|ruby|none)/.test(styleOf(node).display)) endLine(el, i);
        walk(node);
      } else if (node instanceof Text) {
        const collapses = whiteSpaceCollapse === 'collapse';
        for (const { 0: run, index } of node.data.matchAll(collapses ? /[ \t\n]+|[^ \t\n\u200b\ufeff]+/g : /[^\u200b\ufeff]+/g)) {
          if (!collapses || !/^[ \t\n]/.test(run)) add(run, node, index);
          else if (inLine && !text.endsWith(' ')) add(' ', node, index);
        }
      }
    });
    if (block) endLine(el, el.childNodes.length);
  };
  elements.forEach(walk);
  return text.replaceAll('\u00a0', ' ');
}

/** Whether an editable element has a gap or a fold in place of some of its lines. @param {Element} el */
export function hasGap(el) {
  if (el.querySelector('.cm-gap,.cm-foldPlaceholder')) return true;
  const blanks = el.querySelectorAll(':scope > div[contenteditable=false]:empty');
  return [...blanks].some((blank) => blank.clientHeight >= MIN_GAP_HEIGHT);
}

/** @param {Editor} editor @returns {Content} */
export function drawnLines({ box, input, lines, kind }) {
  const overflows = [box, ...lines].some((el) => el.scrollHeight > box.clientHeight + 2);
  return { text: textWithin(lines), partial: box === input ? hasGap(box) : kind === 'library' || overflows };
}

/**
 * Monaco draws just the lines in its viewport, in any order, with spaces for tabs.
 * @param {Editor} editor
 * @param {Copy | undefined} copy holds the exact text, unless that has changed since
 * @returns {Content}
 */
export function monacoLines({ box, input, lines: [layer] }, copy) {
  const topOf = (/** @type {Element} */ el) => parseFloat(/** @type {HTMLElement} */ (el).style.top);
  const rows = [...(layer?.children ?? [])].sort((a, b) => topOf(a) - topOf(b));
  const readOnly = input.ariaAutoComplete === 'none';
  if (!rows.length) return { text: '', partial: true, readOnly };
  const drawn = rows.map((row) => textWithin([row]).replaceAll('·\u200c', ' ')).join('\n');
  const text = copy ? withKnownTabs(drawn, copy.text) : drawn;
  const [frame, first, last, all] = [box, rows[0], rows[rows.length - 1], layer].map((el) => el.getBoundingClientRect());
  const hasStart = topOf(rows[0]) < first.height || all.top >= frame.top;
  const hasEnd = last.bottom < frame.bottom - 1 || all.bottom - last.bottom < last.height;
  if (!hasStart || !hasEnd || box.querySelector('.inline-folded,.mtkoverflow')) return { text, partial: true, readOnly };
  if (copy && drawsAs(copy.text, drawn)) copy.drawn ??= drawn;
  if (copy?.drawn === drawn) return { text: copy.text, partial: false, readOnly };
  // A wrapped line is drawn as several, of which only the first has a number.
  const numbers = box.querySelectorAll('.margin-view-overlays .line-numbers').length;
  return { text, partial: numbers > 0 && numbers < rows.length, readOnly };
}

/**
 * Gives drawn lines the leading tabs that they had in an earlier text. The width of a tab is the one that most lines agree on.
 * @param {string} drawn
 * @param {string} earlier
 */
export function withKnownTabs(drawn, earlier) {
  const lines = drawn.split('\n');
  const tabbed = earlier.split('\n').filter((line) => line.startsWith('\t'));
  const readings = [4, 2, 8].map((width) => {
    const exact = new Map(tabbed.map((line) => [line.replace(/^\t+/, (tabs) => ' '.repeat(width * tabs.length)), line]));
    return { found: lines.filter((line) => exact.has(line)).length, lines: lines.map((line) => exact.get(line) ?? line) };
  });
  return readings.reduce((best, next) => (next.found > best.found ? next : best)).lines.join('\n');
}

/** Whether a text would be drawn as another, where a tab becomes spaces and a line may wrap. @param {string} text @param {string} drawn */
export function drawsAs(text, drawn) {
  let at = 0;
  for (const char of text) {
    if (char === '\t' && drawn[at] === ' ') {
      while (drawn[at] === ' ') at++;
      continue;
    }
    if (char !== '\n' && drawn[at] === '\n') for (at++; drawn[at] === ' ' && char !== ' '; ) at++;
    if (drawn.startsWith(char, at)) at += char.length;
    else if ((char !== ' ' && char !== '\t') || drawn[at - 1] !== ' ') return false;
  }
  return at === drawn.length;
}

// Lines of a text, for the probe. These call no method that a page could replace.

/** The line and the column of an offset. @param {string} text @param {number} offset */
export function positionAt(text, offset) {
  let row = 0;
  let start = 0;
  for (let i = 0; i < offset; i++) {
    if (text[i] !== '\n') continue;
    row++;
    start = i + 1;
  }
  return { row, column: offset - start };
}

/** Puts another line break in the place of each \n. @param {string} text @param {string} lineBreak */
export function withBreaks(text, lineBreak) {
  if (lineBreak === '\n') return text;
  let result = '';
  for (let i = 0; i < text.length; i++) result += text[i] === '\n' ? lineBreak : text[i];
  return result;
}

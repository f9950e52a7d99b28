import assert from 'node:assert/strict';
import test from 'node:test';
import { colourName, iconInClasses, iconInURL, isGenerated, lastWords } from './hints.js';

for (const word of ['css-1p1oehi', 'sc-bdVaJa', 'react-aria355397-_r_11_', ':r1:', 'jss12', 'ember481', 'x1n2onr6', 'kXyZaB', 'hover:bg-red']) {
  test(`isGenerated: ${word}`, () => assert.equal(isGenerated(word), true));
}
for (const word of ['close', 'nextMonth', 'sidebar-toggle', 'step2', 'scroll-top']) {
  test(`isGenerated: not ${word}`, () => assert.equal(isGenerated(word), false));
}

for (const [classes, want] of [
  ['svg octicon-trash', 'trash'], ['fa-solid fa-fw fa-2x fa-pen', 'pen'], ['anticon anticon-close', 'close'], ['icon ic_b_drop', 'b_drop'],
  ['trash alternate icon', 'trash alternate'], ['DeleteIcon', 'delete'], ['bi bi-x', 'x'], ['MuiSvgIcon-root css-vubbuv', ''], ['ui icon button', ''], ['btn btn-icon', ''],
]) {
  test(`iconInClasses: ${classes}`, () => assert.equal(iconInClasses(classes.split(' ')), want));
}

for (const [url, want] of [['/sprite.svg#icon-gear', 'gear'], ['/img/print.3fa9c1.svg?v=2', 'print'], ['/img/3fa9c1e.png', ''], ['data:image/png;a.png', '']]) {
  test(`iconInURL: ${url}`, () => assert.equal(iconInURL(url), want));
}

for (const [colour, want] of [['rgb(220, 20, 60)', 'red #dc143c'], ['rgb(0, 0, 128)', 'blue #000080'], ['rgb(128, 128, 128)', 'grey #808080'], ['rgba(0, 0, 0, 0)', '']]) {
  test(`colourName: ${colour}`, () => assert.equal(colourName(colour), want));
}

for (const [word, want] of [['sidebar-toggle', 'sidebar-toggle'], ['app-ui-info-outline-item-control-disable', 'item-control-disable'], ['a'.repeat(40), 'a'.repeat(40)]]) {
  test(`lastWords: ${word}`, () => assert.equal(lastWords(word), want));
}

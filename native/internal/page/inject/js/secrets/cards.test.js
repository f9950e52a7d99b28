import assert from 'node:assert/strict';
import test from 'node:test';
import { maskCardPart } from './cards.js';

for (const [before, text, after, shown = text] of [
  ['', 'No. 4012', ' 8888 8888 1881', 'No. ****'],
  ['4012 - ', '8888', '\u00a08888\n  1881', '****'],
  ['4012 8888 ', '8888 1881, 12/29', '', '**** 1881, 12/29'],
  ['3782 ', '822463', ' 10005', '******'],
  ['4012 8888 8888 ', '1881', ''],
  ['', '4012', ' 8888 8888 1882'], // It fails the Luhn check.
  ['', '4012', '8888888818810000'], // It is longer than a card number.
  ['7 ', '4012888888881881', ''], // maskCards takes a whole one.
]) {
  test(`maskCardPart: ${before}|${text}|${after}`, () => assert.equal(maskCardPart(before, text, after), shown));
}

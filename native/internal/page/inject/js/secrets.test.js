import assert from 'node:assert/strict';
import test from 'node:test';
import { maskCards } from './secrets.js';

for (const [text, shown = text] of [
  ['4242424242424242', '**** 4242'],
  ['Pay with 5555-5555-5555-4444 now', 'Pay with **** 4444 now'],
  ['3782 822463 10005', '**** 0005'],
  ['4242424242424241'], // It fails the Luhn check.
  ['0000000000000000'], // No issuer has this prefix.
  ['42424242424242420'],
]) {
  test(`maskCards: ${text}`, () => assert.equal(maskCards(text), shown));
}

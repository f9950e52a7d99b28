import assert from 'node:assert/strict';
import test from 'node:test';
import { maskCards } from './cards.js';
import { namesKey } from './secret-words.js';
import { isAltered } from './secrets.js';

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

for (const [text, altered] of [
  ['dummy-77', true], ['DUMMY-77 X', true], ['du mm y7 7x', true], ['7', true], ['dummy-77 y', true],
  ['dummy-77 x', false], ['my dummy-77 x too', false], ['rye bread', false], ['', false],
]) {
  test(`isAltered: ${text}`, () => assert.equal(isAltered(String(text), 'dummy-77 x'), altered));
}

for (const [label, isKey] of [
  ['API key', true], ['Client secret', true], ['personalAccessToken', true], ['SSH private key', true], ['Recovery code', true],
  ['Key account', false], ['API key name', false], ['Search API key', false], ['Token expiry', false], ['Secretary', false], ['Secret question', false],
]) {
  test(`namesKey: ${label}`, () => assert.equal(namesKey([label], []), isKey));
}

import assert from 'node:assert/strict';
import test from 'node:test';
import { agree, changedNumbers, partsOf } from './fingerprint.js';

for (const [before, after, changed] of [
  ['Ana', 'Ana', []],
  ['Order 7, 5 s ago', 'Order 7, 10 s ago', [3]],
  ['Order 7, 5 s ago', 'Order 8, 6 s ago', [1, 3]],
  ['Ana 5', 'Ben 5', undefined],
  ['$12.00', '$1,200.00', undefined],
]) {
  test(`changedNumbers: ${before} to ${after}`, () => assert.deepEqual(changedNumbers(partsOf(before), partsOf(after)), changed));
}

for (const [after, same] of [['Order 7, 5 s', true], ['Order 7, 6 s', true], ['Order 8, 5 s', false], ['Refund 7, 5 s', false]]) {
  test(`agree: ${after}`, () => assert.equal(agree(partsOf('Order 7, 5 s'), partsOf(after), new Set([3])), same));
}

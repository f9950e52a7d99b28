import assert from 'node:assert/strict';
import test from 'node:test';
import { tidy } from './names.js';

for (const [text, want] of [[' Save\n\t all ', 'Save all'], ['\ue001 Edit\u200b', 'Edit'], ['★ é', '★ é'], ['4242\n4242  4242 4242', '**** 4242']]) {
  test(`tidy: ${JSON.stringify(text)}`, () => assert.equal(tidy(text), want));
}

import assert from 'node:assert/strict';
import test from 'node:test';
import { sideBeyond } from './concealment.js';

for (const [left, top, want] of [[0, 0, ''], [-100, 0, 'left'], [-99, 0, ''], [800, 0, 'right'], [799, 599, ''], [0, -100, 'top'], [0, 600, 'bottom']]) {
  test(`sideBeyond: a box at ${left}, ${top}`, () => assert.equal(sideBeyond({ left, top, right: left + 100, bottom: top + 100 }, 800, 600), want));
}

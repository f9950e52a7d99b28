import assert from 'node:assert/strict';
import test from 'node:test';
import { positionAt } from './positions.js';

test('an offset is a line and a column', () => {
  assert.deepEqual([0, 2, 3, 4, 5].map((offset) => Object.values(positionAt('ab\n\nc', offset))), [[0, 0], [0, 2], [1, 0], [2, 0], [2, 1]]);
});

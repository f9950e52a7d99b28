import assert from 'node:assert/strict';
import test from 'node:test';
import { compareAppearance } from './appearance.js';

const plain = { classes: ['item'], styles: '', paint: 'white', marks: 0, shapes: '', struck: false, waiting: false };

for (const [change, kind] of [
  [{}, undefined],
  [{ paint: 'grey' }, undefined],
  [{ classes: ['item', 'js-bound'] }, undefined],
  [{ classes: ['item', 'x1'], paint: 'blue' }, 'restyled'],
  [{ classes: ['item', 'selected'] }, 'restyled'],
  [{ styles: 'background: blue', paint: 'blue' }, 'restyled'],
  [{ marks: 1, shapes: 'svg' }, 'marked'],
  [{ marks: 1, shapes: 'svg', waiting: true }, undefined],
  [{ struck: true }, 'struck'],
]) {
  test(`compareAppearance: ${JSON.stringify(change)}`, () => assert.equal(compareAppearance(plain, { ...plain, ...change })?.kind, kind));
}

import assert from 'node:assert/strict';
import test from 'node:test';
import { EMPTY, GONE, INERT, INLINE, OVERFLOWS, POINTER, PRESERVES, ROW, SPACED, UNSEEN, lookOf } from './style.js';

const block = { display: 'block', visibility: 'visible', overflow: 'visible', flexDirection: 'row', cursor: 'auto', whiteSpaceCollapse: 'collapse' };

for (const [style, look] of [
  [{}, 0],
  [{ display: 'none', cursor: 'pointer' }, GONE],
  [{ visibility: 'hidden' }, UNSEEN],
  [{ display: 'inline', overflow: 'auto' }, INLINE],
  [{ display: 'inline-flex' }, SPACED | ROW],
  [{ display: 'flex', flexDirection: 'column' }, 0],
  [{ overflow: 'hidden auto' }, OVERFLOWS],
  [{ overflow: 'hidden' }, 0],
  [{ cursor: 'grab' }, POINTER],
  [{ cursor: 'text' }, 0],
  [{ whiteSpaceCollapse: 'preserve' }, PRESERVES],
  [{ contentVisibility: 'hidden' }, EMPTY],
  [{ interactivity: 'inert' }, INERT],
]) {
  test(`lookOf: ${JSON.stringify(style)}`, () => assert.equal(lookOf({ ...block, ...style }), look));
}

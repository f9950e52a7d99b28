import assert from 'node:assert/strict';
import test from 'node:test';
import { BOLD, CLIPS, EMPTY, FADED, GONE, INERT, INLINE, OVERFLOWS, PLACED, POINTER, PRESERVES, ROW, SHIFTED, SPACED, STRUCK, TRACK, UNSEEN, isIconFont, isMeaningful, lookOf } from './style.js';

const block = {
  display: 'block', visibility: 'visible', overflowX: 'visible', overflowY: 'visible', flexDirection: 'row', transform: 'none', cursor: 'auto', whiteSpaceCollapse: 'collapse',
  verticalAlign: 'baseline', textDecorationLine: 'none', borderTopLeftRadius: '0px', backgroundColor: 'rgba(0, 0, 0, 0)',
};

for (const [style, look] of [
  [{}, 0],
  [{ display: 'none', cursor: 'pointer' }, GONE],
  [{ visibility: 'hidden' }, UNSEEN],
  [{ display: 'inline', overflowY: 'auto' }, INLINE],
  [{ display: 'inline-flex' }, SPACED | ROW],
  [{ display: 'flex', flexDirection: 'column' }, 0],
  [{ overflowX: 'hidden', overflowY: 'auto' }, OVERFLOWS | CLIPS],
  [{ overflowY: 'hidden' }, CLIPS],
  [{ position: 'fixed' }, PLACED],
  [{ position: 'relative', opacity: '0.4' }, 0],
  [{ display: 'flex', transform: 'matrix(1, 0, 0, 1, -9, 0)' }, ROW | TRACK],
  [{ opacity: '0' }, FADED],
  [{ cursor: 'grab' }, POINTER],
  [{ cursor: 'text' }, 0],
  [{ whiteSpaceCollapse: 'preserve' }, PRESERVES],
  [{ contentVisibility: 'hidden' }, EMPTY],
  [{ interactivity: 'inert' }, INERT],
  [{ fontWeight: '600', backgroundColor: 'rgb(255, 255, 255)' }, BOLD],
  [{ fontWeight: '500' }, 0],
  [{ fontWeight: '700', backgroundColor: 'rgb(200, 0, 0)', borderTopLeftRadius: '8px' }, 0],
  [{ textDecorationLine: 'underline line-through', textDecorationColor: 'rgb(0, 0, 0)' }, STRUCK],
  [{ textDecorationLine: 'line-through', textDecorationColor: 'rgba(0, 0, 0, 0)' }, 0],
  [{ display: 'inline', verticalAlign: 'super' }, INLINE | SHIFTED],
  [{ display: 'inline', verticalAlign: 'middle' }, INLINE],
  [{ display: 'table-cell', verticalAlign: 'top' }, SPACED],
]) {
  test(`lookOf: ${JSON.stringify(style)}`, () => assert.equal(lookOf({ ...block, ...style }), look));
}

for (const [text, want] of [['35', true], ['+', true], ['"- "', true], ['✓', true], ['•', false], ['--', false], ['/', false], ['\ue001', false]]) {
  test(`isMeaningful: ${text}`, () => assert.equal(isMeaningful(text), want));
}

for (const [family, want] of [['"Material Icons"', true], ['"Material Symbols Outlined"', true], ['Arial, "Segoe UI Symbol", icons', false]]) {
  test(`isIconFont: ${family}`, () => assert.equal(isIconFont(family), want));
}

import assert from 'node:assert/strict';
import test from 'node:test';
import { nameShape } from './shapes.js';

const cells = Array.from({ length: 576 }, (_, i) => [((i % 24) + 0.5) / 24, (Math.floor(i / 24) + 0.5) / 24]);
const near = (a, b) => Math.abs(a - b) < 0.08;

for (const [want, inked, aspect = 1] of [
  ['plus', (x, y) => near(x, 0.5) || near(y, 0.5)],
  ['cross', (x, y) => near(x, y) || near(x, 1 - y)],
  ['circle', (x, y) => near(Math.hypot(x - 0.5, y - 0.5), 0.43)],
  ['triangle-down', (x, y) => Math.abs(x - 0.5) < (1 - y) / 2, 2],
  ['chevron-left', (x, y) => near(Math.abs(y - 0.5), x / 2), 0.6],
  ['three-dots', (x, y) => Math.floor(y * 5) % 2 === 0, 0.2],
  ['disc', (x, y) => Math.hypot(x - 0.5, y - 0.5) < 0.5],
  ['disc-plus', (x, y, r = Math.hypot(x - 0.5, y - 0.5)) => r < 0.5 && (r > 0.33 || !(near(x, 0.5) || near(y, 0.5)))],
  ['minus', () => true, 8],
  ['', () => true],
  ['', (x, y) => near(x, 0.1) || near(y, 0.9)],
  ['', () => false],
]) {
  test(`nameShape: ${want || inked}`, () => assert.equal(nameShape(cells.filter(([x, y]) => inked(x, y)), aspect), want));
}

import assert from 'node:assert/strict';
import test from 'node:test';
import { scripted } from './raised.js';
import { LOWERED, RAISED } from '../dom/style.js';

for (const [text, look, want] of /** @type {[string, number, string][]} */ ([
  ['99', RAISED, '⁹⁹'],
  ['99', 0, '99'],
  ['−3', RAISED, '⁻³'],
  ['1, 2', RAISED, '¹, ²'],
  ['2', LOWERED, '₂'],
  [' n + 1 ', RAISED, ' ^(n + 1) '],
  ['max', LOWERED, '_(max)'],
  ['†', RAISED, '†'],
  ['²', RAISED, '²'],
])) {
  test(`scripted: ${text} as ${want}`, () => assert.equal(scripted(text, look), want));
}

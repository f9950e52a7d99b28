import assert from 'node:assert/strict';
import { test } from 'node:test';
import { occurrencesOf } from './rich-text.js';

test('words are found whole, and as they are spelt before any other case', () => {
  for (const [text, words, starts] of /** @type {[string, string, number[]][]} */ ([
    ['a cat, a catalogue, a bobcat', 'cat', [2]],
    ['May we meet in may?', 'may', [15]],
    ['May we meet in May?', 'may', [0, 15]],
    ['costs $4.50 (net)', '$4.50 (net)', [6]],
    ['costs 4x50', '4.50', []],
    ['two\nlines', 'two lines', [0]],
    ['明日は金曜日です', '金曜日', [3]],
  ])) assert.deepEqual(occurrencesOf(text, words).map(({ from }) => from), starts, `${words} in ${text}`);
});

import assert from 'node:assert/strict';
import test from 'node:test';
import { field } from './describe.js';

for (const [text, want] of [['plain 😀', 'plain 😀'], ['a\tb\nc', 'a\\tb\\nc'], ['a\\n', 'a\\\\n'], ['a\0b', 'ab'], ['\ud83d', '\ufffd']]) {
  test(`field: ${JSON.stringify(text)}`, () => assert.equal(field(text), want));
}

test('field counts what it cuts', () => {
  const [, kept, cut] = field('x'.repeat(1e7)).match(/^(x+)… \((\d+) more characters are not shown\)$/);
  assert.equal(kept.length + Number(cut), 1e7);
  assert.equal(field(kept), kept);
});

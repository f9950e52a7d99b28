import assert from 'node:assert/strict';
import test from 'node:test';
import { readSelectors, resolveNesting } from './reach.js';

test('what a selector follows', () => {
  for (const [text, follows] of Object.entries({
    '.a > b [x="1 + 2"]': 'attributes', '.hover\\:flex': 'attributes', '[class~="a"]:not(.b, c)': 'attributes', ':root .a::before': 'attributes',
    '.a + b': 'structure', 'a ~ b': 'structure', 'body:has(.open)': 'structure', 'tr:nth-child(2n+1)': 'structure', 'p:empty': 'structure',
    'tr:hover a': 'state', 'input:checked + span': 'state', 'a:has(:focus) + b': 'state', 'x-y:state(on)': 'state', 'a:not-yet-known': 'state',
  })) assert.deepEqual(readSelectors(text).map((one) => one.follows), [follows], text);
});

test('what a selector needs and names', () => {
  const [first, second] = readSelectors('.Md\\:x.\\31 0:not(.off, #Top)[data-on="a,b]"]::after, .c::placeholder, ::slotted(b)');
  assert.deepEqual(first.classes, ['md:x', '10']);
  assert.deepEqual(first.words, ['#top', 'data-on']);
  assert.equal(first.query, '.Md\\:x.\\31 0:not(.off, #Top)[data-on="a,b]"]:where(*)');
  assert.deepEqual([first.acrossRoots, second.acrossRoots], [false, true]);
});

test('nesting', () => {
  assert.equal(resolveNesting('&:hover, .b &', '.a i'), '.a i:hover,.b :is(.a i)');
  assert.equal(resolveNesting('& [x="&"]', '.a, .b'), ':is(.a, .b) [x="&"]');
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { shareOut } from './code-boxes.js';
import { drawsAs, withKnownTabs } from '../editors/editor-lines.js';
import { onlyOccurrence } from './replacement.js';

test('a text to replace must occur once', () => {
  assert.equal(onlyOccurrence('a: 1\nb: 2', '1\nb'), 3);
  for (const [whole, part, cause] of /** @type {const} */ ([
    ['a: 1\nb: 1', ': 1', /2 times/], ['aaa', 'aa', /2 times/], ['abc', 'x', /replace; read/], ['\tOne', '    one', /case or spacing/], ['abc', ' ', /replace; read/],
  ])) assert.throws(() => onlyOccurrence(whole, part), cause);
});

test('a code loses its separators only if it is too long with them', () => {
  assert.equal(shareOut('481-526', 6), '481526');
  assert.equal(shareOut('48-1', 6), '48-1');
  assert.throws(() => shareOut('4815267', 6), /6 boxes .* has 7/);
});

test('a drawing may widen tabs and wrap lines, and nothing else', () => {
  for (const [text, drawn, same] of /** @type {const} */ ([
    ['\ta', '    a', true], ['\t\t a', '         a', true], ['one two', 'one \n  two', true], ['a\n\nb', 'a\n\nb', true], ['', '', true],
    ['a\n\nb', 'a\nb', false], ['a', 'ab', false], ['ab', 'a', false], ['\ta', 'a', false], ['a b', 'a  b', false],
  ])) assert.equal(drawsAs(text, drawn), same, JSON.stringify([text, drawn]));
});

test('lines that have not changed keep their tabs', () => {
  assert.equal(withKnownTabs('a\n  b\n    c\n  new', 'a\n\tb\n\t\tc'), 'a\n\tb\n\t\tc\n  new');
  assert.equal(withKnownTabs('    b\n        c', '\tb\n\tc'), '\tb\n        c');
  assert.equal(withKnownTabs('  b', '  b'), '  b');
});

import assert from 'node:assert/strict';
import { test } from 'node:test';
import { altersText } from './alteration.js';
import { hasMask, isCut, isExcerpt } from './excerpts.js';

test('a field may format a text', () => {
  for (const [typed, held, before] of [
    ['555010999', '555 010 999'], ['5550109999', '+1 (555) 010-9999'], ['555.010.9999', '(555) 010-9999'], ['(555) 010', '555010'], ['straße', 'STRASSE'], ['１２', '12'],
    ['1250', '$1,250.00'], ['1250.5', '1.250,50 €'], ['12.50', '12.5'], ['1,250', '1250'], ['.5', '0.5'], ['-150', '(150.00)'], ['12', '12 kg'], ['12', 'R$ 12,00'], ['1234567.8', '1 234 567,80'],
    ['01021990', '01/02/1990'], ['01.02.1990', '01021990'], ['1/2/1990', '01/02/1990'], ['0102', '01/02/yyyy'], ['9:30', '09:30'], ['456', 'SKU-456', 'SKU-123'], ['1234', '•••4'],
    ['', '$0.00'], ['', '+1'], ['', 'dd/mm/yyyy'],
  ]) assert.equal(altersText(typed, held, before), false, `${typed} as ${held}`);
});

test('a field may not make another text of it', () => {
  for (const [typed, held, before] of [
    ['125000', '1250'], ['12.50', '1250'], ['12,5', '125'], ['1.250', '1250'], ['12.50', '$1,250'], ['0.125', '0125'], ['1,250.75', '125,075'], ['-150', '150'], ['5', '0.05'], ['007', '7'], ['125', '125k'], ['12 kg', '12'],
    ['1234', '4321'], ['34', '1234', '12'], ['abc', ''], ['', 'old', 'old'], ['Zoë', 'Zo'], ['ab', 'aabb'], ['new', 'old new', 'old text'], ['15550109999', '+1 (155) 501-0999'], ['1.5', '1.05'], ['987654', '••••'],
  ]) assert.equal(altersText(typed, held, before), true, `${typed} as ${held}`);
});

test('the shown part of a value is told from the whole, and from a new text', () => {
  const all = Array.from({ length: 400 }, (_, i) => `setting_${i} = ${i}`);
  const [whole, drawn] = [all.join('\n'), all.slice(0, 14).join('\n')];
  for (const [text, want] of /** @type {const} */ ([
    [drawn.replace('= 1\n', '= off\n'), true], [`${drawn}\nmore = 1`, true], [all.slice(200, 214).join('\n'), true],
    [whole.replace('= 1\n', '= off\n'), false], [all.slice(0, 200).join('\n'), false], ['[server]\nport = 8080', false], [all[0], false], ['', false],
  ])) assert.equal(isExcerpt(text, drawn, whole), want, text.slice(0, 40));
  assert(isExcerpt(drawn, drawn, undefined) && !isExcerpt(whole, drawn, undefined));
  assert(isExcerpt('a b\n'.repeat(14), 'a b\n'.repeat(14), 'a b\n'.repeat(400)));
});

test('an ellipsis and stars count only where the value has something else', () => {
  const whole = 'Deliver to the back door, and ring twice if nobody comes';
  assert(isCut('Bring to the back door, and…', whole));
  assert(!isCut('Well…', whole) && !isCut('Deliver to the back door… and ring twice if nobody comes', whole));
  assert(hasMask('Card **** 1111, Monday', 'Card 4111111111111111', 'Card **** 1111') && hasMask('*****2', 'dummy', '*****'));
  assert(!hasMask('Rated **** by us', 'Card 4111111111111111', 'Card **** 1111') && !hasMask('a ***', '***', '***'));
});

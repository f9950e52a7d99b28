import assert from 'node:assert/strict';
import test from 'node:test';
import { notationsOf, parseISO, shows, statedNotation, write } from './notation.js';

test('only a real moment in ISO notation is read', () => {
  for (const text of ['2031-03-04', '2031-03', '2032-02-29', '2031-03-04T17:05', '2031-03-04 17:05:09', '9:30']) assert.ok(parseISO(text), text);
  for (const text of ['', '2031-02-29', '2031-13-01', '2031-03-00', '03/04/2031', '24:00', '2031-03 10:00', '2031-03-04 to 2031-03-05']) assert.equal(parseISO(text), undefined, text);
});

test('a notation is taken from the words that spell it out', () => {
  for (const [text, notation] of [
    ['mm/dd/yyyy', 'MM/DD/YYYY'], ['Born (TT.MM.JJJJ)', 'DD.MM.YYYY'], ['jj/mm/aaaa', 'DD/MM/YYYY'], ['dd-mm-yy', 'DD-MM-YY'], ['YYYY-MM-DD HH:mm:ss', 'YYYY-MM-DD HH:mm:ss'],
    ['MM/DD/YYYY hh:mm aa', 'MM/DD/YYYY hh:mm A'], ['MMM D, YYYY', 'MMM D, YYYY'], ['hh:mm', 'HH:mm'], ['Select date', ''], ['MM/YY', ''], ['mm/mm/yyyy', ''],
  ]) assert.equal(statedNotation(text), notation, text);
});

test('a value tells its notation, or leaves the order open', () => {
  for (const [value, ...notations] of [
    ['12/31/2026', 'MM/DD/YYYY'], ['31/12/2026', 'DD/MM/YYYY'], ['03/04/2026', 'MM/DD/YYYY', 'DD/MM/YYYY'], ['__/__/____', 'MM/DD/YYYY', 'DD/MM/YYYY'], ['__.__.____', 'DD.MM.YYYY'],
    ['2026/01/02', 'YYYY/MM/DD'], ['March 4, 2026', 'MMMM D, YYYY'], ['04 Mar 2026', 'DD MMM YYYY'], ['1/31/2026 9:05 PM', 'M/D/YYYY h:mm A'], ['09:30:00', 'HH:mm:ss'],
    ['01/02/03'], ['12/30/2026 - 12/31/2026'], ['soon'], [''],
  ]) assert.deepEqual(notationsOf(value, 'en'), notations, value);
});

test('a moment is written in a notation that has its parts', () => {
  for (const [iso, notation, text, language = 'en'] of [
    ['2031-03-04', 'DD.MM.YY', '04.03.31'], ['2031-03-04', 'D MMMM YYYY', '4 März 2031', 'de'], ['2031-03-04', 'MMM D, YYYY', 'Mar 4, 2031', 'no such tag'],
    ['2031-03-04 00:05', 'M/D/YYYY h:mm A', '3/4/2031 12:05 AM'], ['2031-03-04', 'YYYY-MM-DD HH:mm:ss', '2031-03-04 00:00:00'], ['2031-03-04 10:00', 'MM/DD/YYYY', ''], ['10:00', 'MM/DD/YYYY HH:mm', ''],
  ]) assert.equal(write(parseISO(iso) ?? {}, notation, language), text);
});

test('a text shows a moment only with all its numbers', () => {
  const showsMoment = (/** @type {string[]} */ [text, iso, notation]) => shows(text, parseISO(iso) ?? {}, 'en', notation);
  for (const row of [
    ['Tuesday, March 4th, 2031', '2031-03-04'], ['04.03.31', '2031-03-04'], ['25/03/31', '2031-03-25'], ['03/03/2031', '2031-03-03'], ['2031/03/04', '2031-03-04'],
    ['03/04/2031 12:00 AM', '2031-03-04', 'MM/DD/YYYY'], ['5:05 PM', '17:05'], ['2031年3月4日', '2031-03-04'], ['Mar 2031', '2031-03'],
  ]) assert.ok(showsMoment(row), row.join());
  for (const row of [
    ['04/03/2031', '2031-03-04', 'MM/DD/YYYY'], ['2031-04-03', '2031-03-04'], ['April 3, 2031', '2031-03-04'], ['', '2031-03-04'], ['5:05 AM', '17:05'], ['2031-03-04', '2031-03-04 10:00'],
    ['03/04/2031 - 03/09/2031', '2031-03-04'], ['2001-01-0131', '2031-03-04'],
    ['04/03/31', '2031-03-04'], ['03/04/2031', '2031-03-04'], ['03.04.2031', '2031-03-04'],
  ]) assert.ok(!showsMoment(row), row.join());
});

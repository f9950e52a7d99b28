import assert from 'node:assert/strict';
import { test } from 'node:test';
import { withoutEcho } from './search-names.js';

test('a search box keeps its name while the page only adds the query to it', () => {
  for (const [was, given, query, name] of [
    ['Search term', 'total>5', 'total>5', 'Search term'],
    ['Search term', '***', '***', 'Search term'],
    ['Search', '3 results for “Night train”', 'night train', 'Search'],
    ['Search orders', 'Search orders: orders', 'orders', 'Search orders'],
    ['Search orders', 'Search customers', '', 'Search customers'],
    ['Search orders', 'Search customers', 'Ana', 'Search customers'],
    ['Search orders', 'Search customers', 's', 'Search customers'],
    ['Search orders', 'Search customers', 'search', 'Search customers'],
  ]) assert.equal(withoutEcho(given, query, { given: was, kept: was }), name, `${given} with ${query}`);
});

test('the echo of the last query stays out while the next is typed', () => {
  assert.equal(withoutEcho('Ana', 'Ben', { given: 'Ana', kept: 'Search term' }), 'Search term');
});

test('a box that is first seen with a query loses only a plain echo', () => {
  for (const [given, query, name] of [
    ['Ana', 'Ana', 'Search'],
    ['Find people: "Ana"', 'Ana', 'Find people'],
    ['Search orders', 'orders', 'Search orders'],
    ['Search: name or city', 'name', 'Search: name or city'],
  ]) assert.equal(withoutEcho(given, query), name, `${given} with ${query}`);
});

import assert from 'node:assert/strict';
import test from 'node:test';
import { readdirSync } from 'node:fs';

for (const name of readdirSync(new URL('.', import.meta.url), { recursive: true }).filter((name) => /(?<!\.test)\.js$/.test(name))) {
  test(`${name} loads with no DOM`, () => assert.doesNotReject(import(`./${name}`)));
}

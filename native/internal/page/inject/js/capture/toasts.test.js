import assert from 'node:assert/strict';
import test from 'node:test';
import { isEcho, isProgress } from './toasts.js';

test('isProgress', () => {
  for (const text of ['Loading', 'Loading accounts', 'Saving…', 'Syncing your data...', '42%']) assert(isProgress(text), text);
  for (const text of ['Saved', 'Loading failed', 'Connection lost, retrying…']) assert(!isProgress(text), text);
});

test('isEcho', () => {
  assert(isEcho('SELECT *', 'select  * from t'));
  assert(!isEcho('Too short', 'ab'));
});

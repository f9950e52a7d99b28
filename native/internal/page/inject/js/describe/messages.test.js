import assert from 'node:assert/strict';
import test from 'node:test';
import { hueOf, isSignalHue, namesMessage } from './messages.js';

test('namesMessage', () => {
  for (const names of ['alert alert-danger', 'flash_notice', 'formError', 'errorlist', 'ui negative message', 'validation-summary-errors']) assert(namesMessage(names), names);
  for (const names of ['', 'btn btn-success', 'badge-danger', 'has-error', 'message', 'commit-message', 'terror', 'notification-count']) assert(!namesMessage(names), names);
});

test('the colours of signals', () => {
  for (const colour of ['rgb(187, 0, 0)', 'rgb(0, 128, 0)', 'rgb(200, 120, 0)', 'oklch(0.577 0.245 27.3)']) assert(isSignalHue(hueOf(colour, 70)), colour);
  for (const colour of ['rgb(0, 0, 238)', 'rgb(90, 90, 90)', 'rgba(255, 0, 0, 0)', 'rgb(60, 40, 30)', 'oklch(0.546 0.245 262.8)']) assert(!isSignalHue(hueOf(colour, 70)), colour);
});

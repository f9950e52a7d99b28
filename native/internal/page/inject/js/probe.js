// The only script in the page's own world. It sees what an isolated world
// cannot: timers, messages, listeners, closed shadow roots and element
// internals. It adds no global, and answers only events whose names start with
// a secret key. Its modules keep the rule that probe-builtins.js states.
import { answerForEditors } from './editor-models.js';
import { connect } from './probe-channel.js';
import { followElements } from './probe-elements.js';
import { followMessages } from './probe-messages.js';
import { standInForPicker } from './probe-picker.js';
import { standInForPrompts } from './probe-prompts.js';
import { followRequests } from './probe-requests.js';
import { followTimers } from './probe-timers.js';
import { followActions } from './probe-work.js';

/** @param {string} key @param {string[]} pointerEvents @param {number} maxListenerKinds see inject.go */
export function probe(key, pointerEvents, maxListenerKinds) {
  connect(key);
  followActions();
  followTimers();
  followMessages();
  followRequests();
  followElements(pointerEvents, maxListenerKinds);
  standInForPicker();
  standInForPrompts();
  answerForEditors(key);
}

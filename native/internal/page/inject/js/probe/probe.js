// The only script in the page's own world. It sees what an isolated world
// cannot: timers, messages, listeners, closed shadow roots and element
// internals. The DevTools protocol cannot stand in for it, since chrome.debugger
// withholds getEventListeners. It wraps functions in proxies, adds no global, and
// answers only events whose names start with a secret key. Its modules keep the
// rule that builtins.js states.
import { answerForEditors } from './editor-models.js';
import { connect } from './channel.js';
import { followElements } from './elements.js';
import { followMessages } from './messages.js';
import { standInForPicker } from './picker.js';
import { standInForPrompts } from './prompts.js';
import { followRequests } from './requests.js';
import { followTimers } from './timers.js';
import { followActions } from './work.js';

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

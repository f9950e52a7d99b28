// An agent's requests that the person do something in a tab. They are answered
// in the panel, which no page can reach.
import { showTab } from './foreground.js';
import { panels, show, state } from './state.js';

/** @typedef {'done' | 'declined' | 'ended'} Answer */

const WINDOW = { width: 380, height: 300, margin: 24 };

/** Ends the wait of each tab's request. @type {Map<number, (answer: Answer) => void>} */
const waiting = new Map();

/**
 * Shows a tab with a request, and waits for the answer.
 * @param {import('./state.js').Handoff} handoff
 * @returns {Promise<{answer: Answer}>}
 */
export async function handOff(handoff) {
  const { tab } = handoff;
  endHandoff(tab);
  /** @type {Promise<Answer>} */
  const answered = new Promise((resolve) => waiting.set(tab, resolve));
  show({ handoffs: [...state.handoffs, handoff] });
  chrome.action.setBadgeText({ tabId: tab, text: '!' }).catch(() => {}); // the tab may be closed
  showRequest(tab).catch(() => {}); // the badge and the panel still ask
  return { answer: await answered };
}

/** Only a person can open the side panel, so a small window stands in for one that is closed. @param {number} tab */
async function showRequest(tab) {
  const windowId = await showTab(tab);
  if ([...panels.values()].includes(windowId)) return;
  const { left = 0, top = 0, width = 0, height = 0 } = await chrome.windows.get(windowId);
  const place = { left: left + width - WINDOW.width - WINDOW.margin, top: top + height - WINDOW.height - WINDOW.margin };
  const size = { width: WINDOW.width, height: WINDOW.height };
  const opened = await chrome.windows.create({ url: `panel.html?handoff=${tab}`, type: 'popup', ...size });
  // The browser refuses a place that is mostly off the screen, so that comes second. Its --window-size flag overrides the first size.
  await chrome.windows.update(opened?.id ?? -1, { ...size, ...place });
}

/** @param {number} tab @param {Answer} [answer] */
export function endHandoff(tab, answer = 'ended') {
  const resolve = waiting.get(tab);
  if (!resolve) return;
  waiting.delete(tab);
  resolve(answer);
  show({ handoffs: state.handoffs.filter((handoff) => handoff.tab !== tab) });
  chrome.action.setBadgeText({ tabId: tab, text: 'on' }).catch(() => {});
}

export function endAllHandoffs() {
  for (const tab of [...waiting.keys()]) endHandoff(tab);
}

// Which tabs agents may use: those that they opened, and those that the user
// shared. Nothing of any other tab leaves the browser.
import { endHandoff } from './handoff.js';
import { send } from './link.js';
import { show, state } from './state.js';

/** @typedef {{tab: number, targetId: string, url: string, title: string, shared: boolean, opener?: number}} Grant */

const GROUP_TITLE = 'tabdelta';

/** @type {Map<number, Grant>} */
export const grants = new Map();

/** Grants outlive the worker, but not the browser. */
export const restored = chrome.storage.session.get('grants').then(async (stored) => {
  for (const kept of /** @type {Grant[]} */ (stored.grants ?? [])) {
    const tab = await chrome.tabs.get(kept.tab).catch(() => undefined);
    if (tab) grants.set(kept.tab, { ...kept, url: tab.url ?? '', title: tab.title ?? '' });
  }
  publish();
});

function publish() {
  chrome.storage.session.set({ grants: [...grants.values()] });
  show({ tabs: [...grants.values()].map(({ tab, title, url, shared }) => ({ id: tab, title: withoutCredentials(title), url: withoutCredentials(url), shared })) });
}

/** Cuts an address down to its host and path. A page with no title has its address as one. @param {string} text */
function withoutCredentials(text) {
  return text.replace(/(:\/\/)[^/?#\s]*@/, '$1').replace(/^(\S+?)[?#;]\S*=.*/, '$1');
}

/** @param {Grant} entry */
function record(entry) {
  grants.set(entry.tab, entry);
  send({ method: 'Link.tab', params: entry });
  publish();
  // A navigation clears the badge.
  const asks = state.handoffs.some(({ tab }) => tab === entry.tab);
  chrome.action.setBadgeText({ tabId: entry.tab, text: asks ? '!' : 'on' }).catch(() => {});
}

/** @param {number} id @param {boolean} shared @param {number} [opener] */
export async function grant(id, shared, opener) {
  await chrome.tabs.update(id, { autoDiscardable: false });
  if ((await chrome.tabs.get(id)).discarded) await chrome.tabs.reload(id);
  const target = (await chrome.debugger.getTargets()).find(({ tabId }) => tabId === id);
  const tab = await chrome.tabs.get(id);
  if (!target) throw new Error('the tab cannot be debugged');
  if (state.stopped) throw new Error('the person has stopped all agents in this browser');
  record({ tab: id, targetId: target.id, url: tab.url || tab.pendingUrl || 'about:blank', title: tab.title ?? '', shared, opener });
  if (!shared) grouping = grouping.then(() => addToGroup(tab)).catch(() => {}); // a popup window has no groups
  return target.id;
}

/** One at a time, so that two new tabs do not make two groups. */
let grouping = Promise.resolve();

/** @param {chrome.tabs.Tab} tab */
async function addToGroup({ id = -1, windowId }) {
  const [group] = await chrome.tabGroups.query({ title: GROUP_TITLE, windowId });
  const groupId = await chrome.tabs.group(group ? { tabIds: id, groupId: group.id } : { tabIds: id, createProperties: { windowId } });
  if (!group) await chrome.tabGroups.update(groupId, { title: GROUP_TITLE, color: 'cyan' });
}

/** Takes a tab out of the agents' group. One that the person has moved to another group stays there. @param {number} id */
export function leaveGroup(id) {
  grouping = grouping.then(async () => {
    const group = await chrome.tabGroups.get((await chrome.tabs.get(id)).groupId);
    if (group.title === GROUP_TITLE) await chrome.tabs.ungroup(id);
  }).catch(() => {}); // it is closed, or in no group
  return grouping;
}

/** @param {number} id @param {import('./state.js').Withdrawal} [withdrawal] */
export function revoke(id, withdrawal) {
  if (!grants.delete(id)) return;
  send({ method: 'Link.tabGone', params: { tab: id, withdrawal } });
  endHandoff(id);
  publish();
  chrome.action.setBadgeText({ tabId: id, text: '' }).catch(() => {}); // the tab may be closed
  chrome.tabs.update(id, { autoDiscardable: true }).catch(() => {});
}

/** @param {number} id */
export function granted(id) {
  if (!grants.has(id)) throw new Error('the tab is closed or not shared');
  return id;
}

/** @param {string} url @param {boolean} active */
export async function openTab(url, active) {
  // A browser can run with no window.
  const tab = await chrome.tabs.create({ url, active }).catch(async () => (await chrome.windows.create({ url }))?.tabs?.[0]);
  return grant(tab?.id ?? -1, false);
}

chrome.tabs.onUpdated.addListener(async (id, changes, { url, title = '' }) => {
  await restored;
  const entry = grants.get(id);
  if (entry && (changes.url || changes.title || changes.status)) record({ ...entry, url: url || entry.url, title });
});

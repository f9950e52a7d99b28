// The service worker: it wires the daemon's commands, the browser's events and
// the side panel's buttons to the modules that serve them.
import { agentJustActed, attach, attachEarly, detach, detachAll, forgetInput, forward, pressKeys, stopAgents, withdraw } from './debugger.js';
import { expectDownload } from './downloads.js';
import { describeCore, resetCore, runEngine } from './engine.js';
import { putBehind, showTab } from './foreground.js';
import { grant, granted, grants, leaveGroup, openTab, restored } from './grants.js';
import { endAllHandoffs, endHandoff, handOff } from './handoff.js';
import { cancelAllJobs, cancelJob, runJob } from './jobs.js';
import { maintain, pair, setStopped } from './link.js';
import { announce, panels, state } from './state.js';

/** @type {Record<string, (params: any) => unknown>} */
const commands = {
  'Link.attach': ({ tab }) => attach(granted(tab)),
  'Link.detach': ({ tab }) => detach(tab),
  'Link.open': async ({ url, active }) => ({ targetId: await openTab(url, active) }),
  'Link.close': async ({ tab }) => {
    await chrome.tabs.remove(granted(tab));
    withdraw(tab);
    return { success: true };
  },
  'Link.activate': async ({ tab }) => void (await chrome.tabs.update(granted(tab), { active: true })),
  'Link.handoff': ({ tab, message, until }) => {
    forgetInput(granted(tab));
    return handOff({ tab, message, until });
  },
  'Link.endHandoff': ({ tab }) => endHandoff(tab),
  'Tabdelta.engine': (call) => runJob(call.id, (signal) => runEngine(call, signal)),
  'Tabdelta.cancel': ({ id }) => cancelJob(id),
  'Tabdelta.announce': announce,
};

maintain({
  async greet() {
    await restored;
    const { userAgent, userAgentData } = /** @type {any} */ (navigator);
    const { uaFullVersion } = await userAgentData.getHighEntropyValues(['uaFullVersion']);
    const product = `Chrome/${uaFullVersion || userAgent.match(/Chrome\/(\S+)/)[1]}`;
    return { ...(await describeCore()), version: chrome.runtime.getManifest().version, userAgent, product, tabs: [...grants.values()] };
  },
  async command({ sessionId, method = '', params }) {
    if (!sessionId) return commands[method](params);
    if (method === 'Tabdelta.pressKeys') return runJob(params.id, (signal) => pressKeys(sessionId, params.presses, signal));
    return forward(sessionId, method, params);
  },
  async closed() {
    cancelAllJobs();
    resetCore();
    endAllHandoffs();
    await detachAll();
  },
});

/** @type {Record<string, (value: any, panel: chrome.runtime.Port) => unknown>} */
const buttons = {
  share: (tab) => grant(tab, true),
  unshare: (tab) => withdraw(tab, 'unshare'),
  async takeOver(tab) {
    withdraw(tab, 'takeOver');
    await leaveGroup(tab);
    await showTab(tab);
  },
  showTab,
  done: (tab) => endHandoff(tab, 'done'),
  decline: (tab) => endHandoff(tab, 'declined'),
  pair,
  stop: () => stopAgents('stop'),
  resume: () => setStopped(''),
  inWindow: (windowId, panel) => panels.has(panel) && panels.set(panel, windowId),
};

/** A button fails only for a tab that has closed, or while agents are stopped. The panel shows both. @param {() => unknown} action */
const press = (action) => restored.then(action).catch(() => {});

chrome.runtime.onConnect.addListener((port) => {
  if (port.name !== 'panel') return;
  panels.set(port, undefined);
  port.onDisconnect.addListener(() => panels.delete(port));
  port.onMessage.addListener(({ button, value }) => press(() => buttons[button](value, port)));
  port.postMessage(state);
});

chrome.tabs.onRemoved.addListener((id) => restored.then(() => withdraw(id)));
chrome.tabs.onReplaced.addListener((_, id) => restored.then(() => withdraw(id)));
chrome.webNavigation.onCreatedNavigationTarget.addListener(({ sourceTabId, tabId, url }) => {
  // What the user opens from a shared tab stays the user's.
  const source = grants.get(sourceTabId);
  if (!source || (source.shared && !agentJustActed(sourceTabId))) return;
  // In a browser that the daemon started, the newest tab is the one to watch.
  if (agentJustActed(sourceTabId) && !state.launched) putBehind(tabId).catch(() => {}); // it may close at once
  expectDownload(crypto.randomUUID(), url, sourceTabId);
  attachEarly(tabId);
  grant(tabId, false, sourceTabId).catch(() => detach(tabId)); // it may close at once
});

chrome.runtime.onInstalled.addListener(async () => {
  await chrome.contextMenus.removeAll();
  chrome.contextMenus.create({ id: 'share', title: 'Share this tab with agents', contexts: ['page', 'action'] });
});
chrome.contextMenus.onClicked.addListener((_, tab) => press(() => (tab?.id ? grant(tab.id, true) : undefined)));
chrome.sidePanel.setPanelBehavior({ openPanelOnActionClick: true });
chrome.action.setBadgeBackgroundColor({ color: '#0f766e' });

// The browser ends a worker that is idle for 30 s. A call now and then keeps it
// busy. If it ends anyway, the offscreen watchdog page restarts it at once. The
// alarm, which can take 30 s, and the start-up event do so if that page has gone too.
setInterval(chrome.runtime.getPlatformInfo, 20_000);
chrome.offscreen.createDocument({ url: 'watchdog.html', reasons: ['WORKERS'], justification: 'Restarts the service worker.' }).catch(() => {}); // there is one already
chrome.alarms.create('revive', { periodInMinutes: 0.5 });
chrome.alarms.onAlarm.addListener(() => {});
chrome.runtime.onStartup.addListener(() => {});

// Which tab and window the person looks at: it shows a tab to them, and undoes
// the switch that an agent's popup causes.

/** Enough to look past a few popups that open at once. */
const KEPT = 8;

/** Each window's latest active tabs, the newest first. @type {Map<number, number[]>} */
const activeTabs = new Map();
/** The windows that last had the focus, the newest first. @type {number[]} */
let focusedWindows = [];

/** @param {number} id @param {number[]} [earlier] */
const moveFirst = (id, earlier = []) => [id, ...earlier.filter((other) => other !== id)].slice(0, KEPT);

chrome.tabs.query({ active: true }).then((tabs) => {
  for (const { id = -1, windowId } of tabs) activeTabs.set(windowId, [...(activeTabs.get(windowId) ?? []), id]);
});
chrome.windows.getLastFocused().then(({ id = -1 }) => focusedWindows.push(id), () => {}); // a browser can run with no window
chrome.tabs.onActivated.addListener(({ tabId, windowId }) => activeTabs.set(windowId, moveFirst(tabId, activeTabs.get(windowId))));
chrome.windows.onFocusChanged.addListener((id) => {
  if (id !== chrome.windows.WINDOW_ID_NONE) focusedWindows = moveFirst(id, focusedWindows);
});
chrome.windows.onRemoved.addListener((id) => {
  activeTabs.delete(id);
  focusedWindows = focusedWindows.filter((other) => other !== id);
});

/** The popups that are being put behind. @type {Set<number>} */
const popups = new Set();

/** Gives the foreground back to what had it before a popup opened. @param {number} tabId */
export async function putBehind(tabId) {
  popups.add(tabId);
  try {
    const { windowId, active } = await chrome.tabs.get(tabId);
    const open = (await chrome.tabs.query({ windowId })).map(({ id }) => id);
    const tabBefore = activeTabs.get(windowId)?.find((id) => open.includes(id) && !popups.has(id));
    if (active && tabBefore !== undefined) await chrome.tabs.update(tabBefore, { active: true });
    const windowBefore = focusedWindows.find((id) => id !== windowId);
    if (open.length === 1 && windowBefore !== undefined) await chrome.windows.update(windowBefore, { focused: true });
  } finally {
    popups.delete(tabId);
  }
}

/** Brings a tab and its window to the front, and returns the window's id. @param {number} tabId */
export async function showTab(tabId) {
  await chrome.tabs.update(tabId, { active: true });
  const { windowId } = await chrome.tabs.get(tabId);
  await chrome.windows.update(windowId, { focused: true });
  return windowId;
}

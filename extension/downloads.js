// Reports the downloads that granted tabs start, and none of the user's others.
import { send } from './link.js';

const MAX_EXPECTED = 100;
const URL_CHARS = 500;

/** @type {{guid: string, url: string, opener?: number}[]} */
const expected = [];

/**
 * @param {string} guid
 * @param {string} url
 * @param {number} [opener] the tab that opened another at this address, which may prove to be a download before it can be attached
 */
export function expectDownload(guid, url, opener) {
  const same = expected.findIndex((other) => other.opener && other.url === url.slice(0, URL_CHARS));
  if (same >= 0) expected.splice(same, 1);
  if (expected.push({ guid, opener, url: url.slice(0, URL_CHARS) }) > MAX_EXPECTED) expected.shift();
}

/** @param {number} id */
async function report(id) {
  const [item] = await chrome.downloads.search({ id });
  const at = expected.findIndex(({ url }) => [item?.url, item?.finalUrl].some((own) => own?.slice(0, URL_CHARS) === url));
  if (at < 0) return;
  if (expected[at].opener) {
    const params = { guid: expected[at].guid, url: item.url, suggestedFilename: '', frameId: '' };
    send({ sessionId: `tab:${expected[at].opener}`, method: 'Page.downloadWillBegin', params });
    expected[at].opener = undefined;
  }
  if (item.state === 'in_progress') return;
  const [{ guid }] = expected.splice(at, 1);
  const state = item.state === 'complete' ? 'completed' : 'canceled';
  send({ method: 'Link.download', params: { guid, state, filePath: item.filename, totalBytes: item.totalBytes, receivedBytes: item.bytesReceived } });
}

chrome.downloads.onCreated.addListener(({ id }) => expected.length && report(id));
chrome.downloads.onChanged.addListener(({ id, state }) => state && expected.length && report(id));

// document.open() keeps a document and its window, but erases all listeners on both.

/**
 * Calls a function each time that the listeners have been erased, until the signal aborts.
 * @param {string} key makes the name of an event that the page cannot know
 * @param {AbortSignal} signal
 * @param {() => void} listenAgain
 */
export function afterReopening(key, signal, listenAgain) {
  const type = `${key}listening`;
  const listen = () => addEventListener(type, (event) => event.preventDefault(), { signal });
  listen();
  // Opening a document also removes its root, and observers are spared.
  const observer = new MutationObserver((records) => {
    if (!records.some((record) => record.removedNodes.length) || !dispatchEvent(new Event(type, { cancelable: true }))) return;
    listen();
    listenAgain();
  });
  observer.observe(document, { childList: true });
  signal.addEventListener('abort', () => observer.disconnect());
}

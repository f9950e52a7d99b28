// Runs in the isolated world from a document's start. Until a given time an agent
// attends the page: links to other apps are not followed, and the daemon hears of
// those, of what is copied, and of what probe/prompts.js has answered. The browser's
// own prompts would keep input from the tab, and CDP can neither see nor close them.
import { afterReopening } from './dom/reopening.js';
import { maskCards } from './secrets/cards.js';

const OWN_SCHEME = /^(https?|about|blob|data|file|filesystem|javascript|view-source|chrome[\w-]*|edge|brave):/i;
const MAX_CHARS = 4096;

/** @param {ClipboardEvent} event */
function copiedText(event) {
  if (event.defaultPrevented) return event.clipboardData?.getData('text/plain') ?? '';
  let field = document.activeElement;
  while (field?.shadowRoot?.activeElement) field = field.shadowRoot.activeElement;
  if (!(field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement) || field.selectionStart === field.selectionEnd) return String(getSelection());
  return field.type === 'password' ? '' : field.value.slice(field.selectionStart ?? 0, field.selectionEnd ?? undefined);
}

/**
 * @param {string} key the probe's
 * @param {string} binding the name of the function that reaches the daemon
 * @param {number} until in milliseconds since 1970
 */
export function attend(key, binding, until) {
  const world = /** @type {any} */ (globalThis);
  // A new deadline leaves the listeners in place, since new ones would come after the page's own.
  if (world.attending?.key === key) {
    world.attending.until = until;
    return;
  }
  world.attending?.listeners?.abort();
  const attending = (world.attending = { key, until, listeners: new AbortController() });
  const { signal } = attending.listeners;
  /** @param {EventTarget | undefined} target @param {string} type @param {(event: any) => void} handle @param {boolean} [capture] */
  const on = (target, type, handle, capture) => target?.addEventListener(type, (event) => Date.now() < attending.until && handle(event), { signal, capture });
  /** @param {string} kind @param {string} text */
  const tell = (kind, text) => world[binding]?.(JSON.stringify({ kind, text: maskCards(text.slice(0, MAX_CHARS)) }));
  /** @param {Event} event @param {string} address */
  const keepFromApps = (event, address) => {
    if (event.defaultPrevented || !/^[a-z][\w+.-]*:/i.test(address) || OWN_SCHEME.test(address)) return;
    event.preventDefault();
    tell('app', address);
  };
  /** Handles an event after the page's own listeners, wherever those stop it. @param {string} type @param {(event: any) => void} handle */
  const afterPage = (type, handle) => on(window, type, (/** @type {Event} */ event) => {
    const dispatching = new AbortController();
    setTimeout(() => dispatching.abort());
    for (const target of event.composedPath()) {
      const last = (/** @type {Event} */ heard) => heard === event && (event.cancelBubble || target === window) && handle(event);
      target.addEventListener(type, last, { signal: dispatching.signal });
    }
  }, true);

  afterReopening(`${key}attend`, signal, () => {
    attending.key = '';
    attend(key, binding, attending.until);
  });
  // This comes before the page's own listeners, which could stop it. prompted.js says which key is awaited.
  addEventListener('keyup', (event) => {
    if (!event.isTrusted || !world.awaitedPing || event.key !== world.awaitedPing) return;
    event.stopImmediatePropagation();
    world.awaitedPing = undefined;
  }, { signal, capture: true });
  on(performance, key + 'attended', (event) => event.preventDefault());
  for (const kind of ['print', 'permission', 'copied']) on(performance, key + kind, (event) => tell(kind, event.detail));
  on(world.navigation, 'navigate', (event) => keepFromApps(event, event.destination.url));
  // A link with a target, or in a frame, navigates without that event.
  afterPage('click', (/** @type {Event} */ event) => {
    const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
    if (link && event instanceof MouseEvent && !link.isContentEditable) keepFromApps(event, link.href);
  });
  afterPage('copy', (/** @type {ClipboardEvent} */ event) => {
    const text = event.isTrusted ? copiedText(event) : '';
    if (text) tell('copied', text);
  });
}

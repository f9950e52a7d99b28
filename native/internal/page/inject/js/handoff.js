// The bar that asks the person for help in a window without the extension. It runs
// in an isolated world and lives in a closed shadow root, and only a trusted click answers.

const BAR_STYLE = `
  :host { all: initial !important; display: contents !important; }
  div { display: flex; align-items: center; gap: 10px; box-sizing: border-box; width: min(720px, 100vw - 24px); inset: auto 0 12px; margin: 0 auto;
    padding: 10px 14px; border: 2px solid #f2c46d; border-radius: 10px; background: #1b1d1f; color: #e8eaec; box-shadow: 0 4px 18px #0006;
    font: 14px/1.4 system-ui, sans-serif; direction: ltr; }
  div.top { inset: 12px 0 auto; }
  p { flex: 1; max-height: 30vh; margin: 0; overflow: auto; overflow-wrap: anywhere; }
  b { display: block; color: #f2c46d; font-size: 12px; }
  button { padding: 6px 12px; border: 1px solid #5d676d; border-radius: 7px; background: none; color: inherit; font: inherit; font-weight: 600; cursor: pointer; }
  button:last-child { border-color: #5ed3c5; background: #5ed3c5; color: #1b1d1f; }`;
const KEEP_SHOWN_MS = 250;

/**
 * Shows the bar until it is answered, its time is up, the page is left or endHandoff is called.
 * @param {string} message
 * @param {number} until in milliseconds since 1970
 * @returns {Promise<'done' | 'declined' | 'ended'>}
 */
export function showHandoffBar(message, until) {
  const world = /** @type {{endHandoff?: () => void}} */ (globalThis);
  world.endHandoff?.();
  /** @param {string} tag @param {...(string | Node)} children */
  const element = (tag, ...children) => {
    const made = /** @type {HTMLElement} */ (document.createElementNS('http://www.w3.org/1999/xhtml', tag));
    made.append(...children);
    return made;
  };
  /** @param {string} label @param {() => void} press */
  const button = (label, press) => {
    const made = element('button', label);
    made.addEventListener('click', (event) => event.isTrusted && press());
    return made;
  };
  const host = element('div');
  const root = host.attachShadow({ mode: 'closed' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(BAR_STYLE);
  root.adoptedStyleSheets = [sheet];
  // A click on the bar is not one outside the page's own menu or dialog.
  for (const type of ['pointerdown', 'mousedown', 'click']) root.addEventListener(type, (event) => event.stopPropagation());

  return new Promise((resolve) => {
    const time = new Date(until).toLocaleTimeString([], { timeStyle: 'short' });
    const bar = element('div',
      element('p', element('b', `An agent asks for your help, and waits until ${time}`), message),
      button('Move', () => bar.classList.toggle('top')),
      button('Decline', () => end('declined')),
      button('Done', () => end('done')));
    Object.assign(bar, { popover: 'manual', role: 'alert' });
    root.append(bar);

    // A page may replace its content, and a modal dialog makes all outside it inert.
    const keepShown = () => {
      const parent = [...document.querySelectorAll('dialog:modal')].at(-1) ?? document.documentElement;
      if (host.parentNode !== parent) parent?.append(host);
      if (host.isConnected) bar.togglePopover(true);
      if (Date.now() > until) leave();
    };
    const timer = setInterval(keepShown, KEEP_SHOWN_MS);
    /** @param {'done' | 'declined' | 'ended'} answer */
    const end = (answer) => {
      clearInterval(timer);
      removeEventListener('pagehide', leave);
      host.remove();
      resolve(answer);
    };
    const leave = () => end('ended');
    world.endHandoff = leave;
    addEventListener('pagehide', leave);
    keepShown();
  });
}

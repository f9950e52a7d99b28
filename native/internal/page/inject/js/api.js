// What the daemon can call in a document's isolated world.
import { appearanceChange } from './actions/appearance.js';
import { capture, excess } from './capture/capture.js';
import { gatherAhead } from './changes/changes.js';
import { markup } from './read/content.js';
import { drawnText, textCorners } from './secrets/drawn-text.js';
import { afterReopening } from './dom/reopening.js';
import { connectEditors } from './editors/editors.js';
import { adoptRoot, askProbe, connectProbe, earlyListeners, facts, focused, lifetime, suspectHosts } from './dom/facts.js';
import { controlOf, inspect } from './actions/fields.js';
import { filledOutcome, keepFilled, leaveAndReturn } from './actions/filled.js';
import { beginDate, focusDate, nextDateInput, takesDate } from './dates/entry.js';
import { confirmUnchanged, endWatch, watch } from './actions/guard.js';
import { innerScrollOf, largestInnerScroll, overflowToTheLeft } from './read/picture.js';
import { aimWheel, corners, frameCorners, hitFrame, holders, locate, reveal, scrolled, throughFrame } from './actions/locate.js';
import { elementOf, frameDocs, live, mark, recOf } from './capture/mirror.js';
import { measureList, moveList } from './lists/scrolling.js';
import * as options from './actions/options.js';
import * as drops from './actions/drops.js';
import { awaitPointerAnswer } from './actions/hovering.js';
import { activate, endPress, guardPress, isTiny, listenForPresses, pressHolds, pressSwallowed, pressVerdict, swallowClick, swallowPress } from './actions/press.js';
import * as prompted from './actions/prompted.js';
import { focusRange, rangeValue, sliderTrack } from './actions/ranges.js';
import { documentOrigin, enterSecret } from './secrets/secret-typing.js';
import { secretLabel } from './secrets/secrets.js';
import { selectorOf, steadySelectors } from './read/selectors.js';
import { begin, end, isOutstanding, nextFrame, settle, settleIfBusy } from './actions/settle.js';
import { listenForArrivals } from './describe/tooltips.js';
import { listenForTooltips } from './describe/titles.js';
import { listenForRightClicks } from './capture/context-menu.js';
import { listenForComplaints } from './capture/toasts.js';
import { activeFrame, enterCodeBox, holdsFocus, insertLines, paste, prepare, prepareBoxesAtFocus } from './actions/typing.js';
import { expectAtFocus, typedOutcome } from './actions/typed.js';
import * as upload from './actions/upload.js';
import { observeAgain, startWatching } from './changes/watch.js';

function listenOnWindow() {
  for (const listen of [listenForArrivals, listenForComplaints, listenForPresses, listenForRightClicks, listenForTooltips]) listen(lifetime.signal);
}

/** @param {string} probeKey */
export function start(probeKey) {
  // The world outlives a debugger session, and so would an earlier copy's observers.
  const world = /** @type {{retire?: () => void}} */ (globalThis);
  world.retire?.();
  world.retire = () => lifetime.abort();
  connectProbe(probeKey);
  connectEditors(probeKey);
  startWatching(lifetime.signal);
  listenOnWindow();
  afterReopening(probeKey, lifetime.signal, () => {
    listenOnWindow();
    observeAgain();
  });
  return {
    adoptRoot, aimWheel, begin, capture, corners, endPress, guardPress, hitFrame, inspect, locate, markup,
    nextFrame, prepare, pressHolds, pressSwallowed, pressVerdict, reveal, scrolled, settle, settleIfBusy,
    swallowPress, throughFrame, watch,
    ...options, ...drops, holders,
    activate, awaitPointerAnswer, isTiny, prepareBoxesAtFocus, swallowClick,
    appearanceChange, excess, isOutstanding,
    activeFrame, enterCodeBox, expectAtFocus, focusRange, holdsFocus, insertLines, paste, rangeValue, sliderTrack, typedOutcome,
    beginDate, filledOutcome, focusDate, keepFilled, leaveAndReturn, nextDateInput, takesDate,
    ...upload, ...prompted,
    innerScrollOf, largestInnerScroll, overflowToTheLeft,
    measureList, moveList,
    documentOrigin, drawnText, enterSecret, frameCorners, textCorners,
    end() {
      endWatch();
      end();
    },
    /** @param {Element} frame @param {number} doc */
    linkFrame(frame, doc) {
      frameDocs.set(frame, doc);
      mark(recOf(frame));
    },
    /** The document, if the probe came too late to see its listeners added. */
    lateDocument: () => (askProbe('late') ? document : undefined),
    /** @param {Element} el */
    adoptListener(el) {
      earlyListeners.add(el);
      facts.listening.add(el);
    },
    suspectHosts() {
      gatherAhead();
      return suspectHosts();
    },
    /** @param {string} selector */
    isSelector(selector) {
      try {
        return document.createDocumentFragment().querySelector(selector) === null;
      } catch {
        return false;
      }
    },
    /** @param {number} id */
    focus: (id) => /** @type {HTMLElement} */ (controlOf(id)).focus(),
    /** The control behind the watched element, in a list. @param {number} id */
    watchedControl(id) {
      confirmUnchanged();
      return [controlOf(id)];
    },
    /** @param {number[]} ids */
    elements: (ids) => ids.map((id) => live.get(id)?.el ?? null),
    /** @param {number[]} ids */
    selectors: (ids) => ids.map((id) => live.get(id)?.el).map((el) => (el ? selectorOf(el) : '')),
    /** @param {number} id */
    steadySelectors: (id) => steadySelectors(elementOf(id)),
    /** Has the browser work out whatever style and layout are due. */
    layOut: () => void document.documentElement?.getBoundingClientRect(),
    /** Whether an element, or with no id the focus, is a secret field. @param {number} [id] */
    isSecretField: (id) => secretLabel(id === undefined ? focused() : controlOf(id), '') !== '',
    /** @param {string} text */
    secretFocus: (text) => secretLabel(focused(), text),
    viewport: () => ({ width: innerWidth, height: innerHeight, left: scrollX, top: scrollY, scale: devicePixelRatio }),
  };
}

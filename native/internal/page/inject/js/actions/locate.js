// Where an element can be hit by a pointer, and what is in the way if nowhere.
import { describeCover } from './covers.js';
import { scrolls } from '../describe/describe.js';
import { Refusal } from '../dom/errors.js';
import { focused, labelsOf, lineage, queryAll, shadowOf } from '../dom/facts.js';
import { elementOf, frameDocs, imageOf, live, recOf } from '../capture/mirror.js';
import { rangeOfWords } from '../editors/rich-text.js';
import { movements, nextFrame } from './settle.js';
import { isControl, isTickBox, losesPress, standsFor } from './stand-ins.js';
import { styleOf } from '../dom/style.js';

/**
 * A point in the viewport, or why there is none: `cover` is what lies on top. With `losesPress`, the point is good only for hovering.
 * @typedef {{x?: number, y?: number, losesPress?: boolean, outside?: boolean, cover?: import('./covers.js').Cover}} Spot
 * @typedef {import('../editors/rich-text.js').Words} Words
 */

const MAX_SCROLLBAR = 20;
const SAMPLES = [[0.5, 0.5], [0.25, 0.5], [0.75, 0.5], [0.5, 0.2], [0.5, 0.8], [0.04, 0.5], [0.96, 0.5], [0.1, 0.1], [0.9, 0.9]];

/** @param {number} x @param {number} y */
export const elementAt = (x, y) => innermostAt(document.elementFromPoint(x, y), x, y);

/** Follows a point from an element into its shadow roots. @param {Element | null} el @param {number} x @param {number} y */
export function innermostAt(el, x, y) {
  for (let inner; el && (inner = shadowOf(el)?.elementFromPoint(x, y)) && inner !== el && lineage(inner).includes(el); ) el = inner;
  return el;
}

/** An image map's area has no box of its own. @param {HTMLAreaElement} area */
function areaBox(area) {
  const image = imageOf(area)?.getBoundingClientRect() ?? new DOMRect();
  const [x, y, radius, ...more] = area.coords.split(/[\s,]+/).map(Number);
  const corners = area.shape.startsWith('circ') ? [x - radius, y - radius, x + radius, y + radius] : [x, y, radius, ...more];
  const [xs, ys] = [0, 1].map((axis) => corners.filter((_, i) => i % 2 === axis));
  if (!more.length && !area.shape.startsWith('circ')) return image;
  return new DOMRect(image.left + Math.min(...xs), image.top + Math.min(...ys), Math.max(...xs) - Math.min(...xs), Math.max(...ys) - Math.min(...ys));
}

/** Small boxes along the lines of an SVG element. Its own box may have no height, or be mostly empty. @param {Element} el */
function strokeBoxes(el) {
  const shapes = /** @type {SVGGeometryElement[]} */ ([el, ...el.querySelectorAll('path,line,polyline')].filter((e) => e instanceof SVGGeometryElement && e.checkVisibility()));
  return shapes.slice(0, 2).flatMap((shape) => [0.5, 0.3, 0.7, 0.1].map((share) => {
    const { x, y } = shape.getPointAtLength(shape.getTotalLength() * share).matrixTransform(shape.getScreenCTM() ?? undefined);
    return new DOMRect(x - 1, y - 1, 2, 2);
  }));
}

/** A phone shows only a part of the viewport of a page that is wider than its screen. */
function onScreen() {
  const part = window === top ? visualViewport : null;
  return part && part.width < innerWidth - MAX_SCROLLBAR ? new DOMRect(part.offsetLeft, part.offsetTop, part.width, part.height) : new DOMRect(0, 0, innerWidth, innerHeight);
}

/** Input counts its points from the corner of that part. @param {Spot} spot @returns {Spot} */
function forInput(spot) {
  const { left, top } = onScreen();
  return spot.x === undefined || spot.y === undefined ? spot : { ...spot, x: spot.x - left, y: spot.y - top };
}

/** @param {DOMRectList} list */
const sized = (list) => [...list].filter((box) => box.width > 0 && box.height > 0);

/** The parts of an element's boxes that lie in the viewport. @param {Element} el */
export function visibleBoxes(el) {
  let boxes = el instanceof HTMLAreaElement ? [areaBox(el)] : sized(el.getClientRects());
  if (!boxes.length && el instanceof SVGElement) boxes = strokeBoxes(el);
  if (!boxes.length) {
    const range = new Range();
    range.selectNodeContents(shadowOf(el) ?? el);
    boxes = sized(range.getClientRects());
  }
  return cutToScreen(boxes);
}

/** @param {DOMRect[]} boxes */
function cutToScreen(boxes) {
  const screen = onScreen();
  return boxes.slice(0, 8).map((box) => {
    const [left, top] = [Math.max(box.left, screen.left), Math.max(box.top, screen.top)];
    return new DOMRect(left, top, Math.min(box.right, screen.right) - left, Math.min(box.bottom, screen.bottom) - top);
  }).filter((box) => box.width >= 1 && box.height >= 1);
}

/** Whether a point lies within an element's boxes, whatever is on top. @param {Element} el @param {number} x @param {number} y */
export const covers = (el, x, y) => visibleBoxes(el).some((box) => x >= box.left - 1 && x <= box.right + 1 && y >= box.top - 1 && y <= box.bottom + 1);

/** The nearest ancestors that a pointer could rest on to bring an element out. @param {number} id */
export function holders(id) {
  const el = elementOf(id);
  // What lies under a cover does not come out from under it.
  if (search(el).cover && el.checkVisibility({ opacityProperty: true }) && styleOf(el).pointerEvents !== 'none') return [];
  const around = lineage(el).slice(1, 8).filter((e) => {
    const box = e.getBoundingClientRect();
    return box.width > 1 && box.height > 1 && box.height < innerHeight && box.right > 0 && box.left < innerWidth;
  });
  return around.slice(0, 3).flatMap((e) => recOf(e)?.id ?? []);
}

/**
 * A label's share of a box in which labels lie on each other, as the parts of one star do.
 * It may get its width only once the pointer is there.
 * @param {HTMLLabelElement | undefined} label
 */
function shareOf(label) {
  const parent = label?.parentElement;
  const labels = [...(parent?.children ?? [])].filter((child) => child instanceof HTMLLabelElement);
  const arePiled = labels.length > 1 && labels.slice(0, -1).every((one) => styleOf(one).position === 'absolute' && one.offsetParent === parent);
  if (!label || !parent || !arePiled) return undefined;
  const box = parent.getBoundingClientRect();
  const width = box.width / labels.length;
  const index = styleOf(parent).direction === 'rtl' ? labels.length - 1 - labels.indexOf(label) : labels.indexOf(label);
  return new DOMRect(box.left + index * width, box.top, width, box.height);
}

/** The boxes in which to try a target's points, the best first. @param {Element} el @param {Range} [range] @returns {[Element, DOMRect][]} */
function boxesToTry(el, range) {
  if (range) return cutToScreen(sized(range.getClientRects())).map((box) => [el, box]);
  const labels = labelsOf(el);
  const share = isTickBox(el) ? shareOf(labels[0]) : undefined;
  /** @type {(target: Element, boxes: DOMRect[]) => [Element, DOMRect][]} */
  const pairs = (target, boxes) => boxes.map((box) => [target, box]);
  const own = [el, ...labels].flatMap((target) => pairs(target, [...visibleBoxes(target), ...(target instanceof SVGElement ? strokeBoxes(target) : [])]));
  return share ? [...pairs(labels[0], cutToScreen([share])), ...own] : own;
}

/** Whether what was hit in place of a target lies over it. @param {Element} hit @param {Element} target */
function liesOver(hit, target) {
  if (!lineage(target).includes(hit)) return true;
  return hit === document.documentElement ? styleOf(document.body ?? hit).pointerEvents === 'none' : styleOf(hit).position !== 'static';
}

/** @param {Element} el @param {Range} [range] words within it @returns {Spot} */
function search(el, range) {
  /** A point that will do only if there is no better one. @type {Spot | undefined} */
  let second;
  /** @type {Parameters<typeof describeCover> | undefined} */
  let covered;
  for (const [target, box] of boxesToTry(el, range)) {
    for (const [across, down] of SAMPLES) {
      const [x, y] = [box.left + box.width * across, box.top + box.height * down];
      const path = lineage(elementAt(x, y));
      const depth = path.indexOf(target);
      if (depth >= 0) {
        // A control within would take the press for itself.
        if (!path.slice(0, depth).some((e) => e !== el && isControl(e))) return { x, y };
        if (target === el) second = { x, y };
      } else if (path.length && standsFor(el, path)) {
        const spot = { x, y, losesPress: losesPress(el, path) };
        // A tick box's own label is surer than whatever is drawn over it.
        if (!spot.losesPress && !isTickBox(el)) return spot;
        if (!second || second.losesPress) second = spot;
      } else if (path.length && liesOver(path[0], target)) {
        covered ??= [path, target, { x, y }];
      }
    }
  }
  return second ?? (covered ? { cover: describeCover(...covered) } : { outside: true });
}

/** @param {Element} el @param {ScrollLogicalPosition | ''} block where to scroll it, if anywhere @param {Range} [range] */
async function scrollTo(el, block, range) {
  if (!block) return;
  const shown = [range?.startContainer.parentElement, el, ...labelsOf(el), el.firstElementChild, imageOf(el)].find((e) => e && e.getBoundingClientRect().width > 1) ?? el;
  shown.scrollIntoView({ block, inline: block === 'center' ? 'center' : 'nearest', behavior: 'instant' });
  if (range && block === 'center') centre(range, shown);
  await nextFrame();
}

/** A paragraph may be taller than the box that scrolls it. @param {Range} range @param {Element} holder */
function centre(range, holder) {
  const scrollers = lineage(holder).filter((el) => scrolls(el));
  for (const box of scrollers) box.scrollBy({ top: range.getBoundingClientRect().top - box.getBoundingClientRect().top - box.clientHeight / 2, behavior: 'instant' });
  scrollBy({ top: range.getBoundingClientRect().top - innerHeight / 2, behavior: 'instant' });
}

/** The middle of an element, or of some words in it, even if that is covered. @param {number} id @param {ScrollLogicalPosition | ''} block @param {Words} [words] @returns {Promise<Spot>} */
export async function reveal(id, block, words) {
  const el = elementOf(id);
  const range = words?.text ? rangeOfWords(el, words) : undefined;
  await scrollTo(el, block, range);
  const [box] = range ? cutToScreen(sized(range.getClientRects())) : visibleBoxes(el);
  return box ? forInput({ x: box.left + box.width / 2, y: box.top + box.height / 2 }) : { outside: true };
}

/** A point at which a pointer hits an element, or some words in it. @param {number} id @param {ScrollLogicalPosition | ''} block @param {Words} [words] @returns {Promise<Spot>} */
export async function locate(id, block, words) {
  const el = elementOf(id);
  const range = words?.text ? rangeOfWords(el, words) : undefined;
  await scrollTo(el, block, range);
  const above = lineage(el);
  for (const deadline = performance.now() + 600; ; await nextFrame()) {
    const spot = search(el, range);
    // A target that is still moving, or a cover that is fading, is worth a short wait.
    const moving = movements().some(({ effect }) => spot.x === undefined || spot.losesPress || above.includes(/** @type {any} */ (effect).target));
    if (!moving || performance.now() > deadline) return forInput(spot);
  }
}

/** Maps a frame's viewport into this one, through borders and transforms. @param {Element} frame */
function frameMatrix(frame) {
  let linear = new DOMMatrix();
  for (const el of lineage(frame)) {
    const { transform, rotate, scale, zoom } = styleOf(el);
    const own = new DOMMatrix(`${rotate.includes(' ') || rotate === 'none' ? '' : `rotate(${rotate})`} ${scale === 'none' ? '' : `scale(${scale.split(' ').slice(0, 2)})`} scale(${zoom})`).multiply(new DOMMatrix(transform));
    linear = new DOMMatrix([own.a, own.b, own.c, own.d, 0, 0]).multiply(linear);
  }
  const { offsetWidth, offsetHeight, clientLeft, clientTop } = /** @type {HTMLElement} */ (frame);
  const { paddingLeft, paddingTop } = styleOf(frame);
  const box = frame.getBoundingClientRect();
  return new DOMMatrix().translate(box.left + box.width / 2, box.top + box.height / 2).multiply(linear)
    .translate(clientLeft + parseFloat(paddingLeft) - offsetWidth / 2, clientTop + parseFloat(paddingTop) - offsetHeight / 2);
}

/** @param {number} doc */
function frameOf(doc) {
  const frame = queryAll('iframe,frame').find((el) => frameDocs.get(el) === doc);
  if (!frame) throw new Refusal('is gone with its frame');
  return frame;
}

/** Carries points of a child document into this one. @param {number} doc @param {{x: number, y: number}[]} points */
export function throughFrame(doc, points) {
  const matrix = frameMatrix(frameOf(doc));
  return points.map((point) => matrix.transformPoint(point)).map(({ x, y }) => ({ x, y }));
}

/** The two corners of a child document's frame. @param {number} doc */
export function frameCorners(doc) {
  const box = frameOf(doc).getBoundingClientRect();
  return [{ x: box.left, y: box.top }, { x: box.right, y: box.bottom }];
}

/** Carries one point, at which a pointer must hit the frame. @param {number} doc @param {{x: number, y: number}} point @returns {Spot} */
export function hitFrame(doc, point) {
  const frame = frameOf(doc);
  const [spot] = throughFrame(doc, [point]);
  const path = lineage(elementAt(spot.x, spot.y));
  if (path[0] === frame) return forInput(spot);
  return path.length && !lineage(frame).includes(path[0]) ? { cover: describeCover(path, frame, spot) } : { outside: true };
}

/** The two corners of each element's box, or null where it cannot be seen. @param {number[]} ids @param {boolean} anywhere */
export function corners(ids, anywhere) {
  return ids.map((id) => {
    const el = live.get(id)?.el;
    const box = el?.getBoundingClientRect();
    if (!el || !box?.width || (!anywhere && search(el).x === undefined)) return null;
    return [{ x: box.left, y: box.top }, { x: box.right, y: box.bottom }];
  });
}

/** @param {Element | null} el @param {boolean} vertical */
function scrollerOf(el, vertical) {
  const overflows = (/** @type {Element} */ e) => (vertical ? e.scrollHeight - e.clientHeight : e.scrollWidth - e.clientWidth) > 2;
  return lineage(el).find((e) => scrolls(e) && overflows(e));
}

/** @type {Element} */
let scroller;

/**
 * Chooses what to scroll, and says whether a wheel at the point would reach it.
 * If not, scrolls it directly.
 * @param {number} id zero for the page
 * @param {{x: number, y: number}} point
 * @param {number} left
 * @param {number} top
 */
export function aimWheel(id, point, left, top) {
  const page = document.scrollingElement ?? document.documentElement;
  if (!page) throw new Refusal('the page is empty, so there is nothing to scroll');
  const vertical = top !== 0;
  const under = elementAt(point.x + onScreen().left, point.y + onScreen().top);
  const reached = scrollerOf(under, vertical) ?? page;
  if (id) {
    const el = elementOf(id);
    const within = lineage(reached).includes(el) && reached !== page ? reached : undefined;
    scroller = scrolls(el) ? el : within ?? scrollerOf(el, vertical) ?? page;
  } else {
    // An app that fills the window scrolls some box of its own, and a modal dialog its content.
    const moves = vertical ? page.scrollHeight > innerHeight + 2 : page.scrollWidth > innerWidth + 2;
    scroller = moves && !focused()?.closest('dialog:modal,[aria-modal=true]') ? page : reached;
  }
  if (scroller === reached && !(under instanceof HTMLIFrameElement && scroller === page && page.scrollHeight > innerHeight + 2)) return true;
  scroller.scrollBy({ left, top, behavior: 'instant' });
  return false;
}

/** The position and the range of what was last scrolled. @param {boolean} vertical */
export function scrolled(vertical) {
  const { scrollTop, scrollLeft, scrollHeight, scrollWidth, clientHeight, clientWidth } = scroller;
  return (vertical ? [scrollTop, scrollHeight - clientHeight] : [scrollLeft, scrollWidth - clientWidth]).map(Math.round);
}

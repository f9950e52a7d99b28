// Names the common shapes of icons that carry no word, by comparing their ink with line drawings.
import { styleOf } from '../dom/style.js';

/** @typedef {[x: number, y: number]} Point */

const GRID = 24;
const MAX_STROKES = 8;
const MAX_REMEMBERED = 500;
// How far ink may lie from a drawing, and a drawing from ink, as a share of the icon's size.
const MAX_STRAY = 0.2;
const MAX_MEAN_STRAY = 0.085;
const MAX_GAP = 0.14;
const INNER_RADIUS = 0.35;

/** @type {Point[]} */
const CELLS = Array.from({ length: GRID * GRID }, (_, i) => [((i % GRID) + 0.5) / GRID, (Math.floor(i / GRID) + 0.5) / GRID]);
/** @type {Point[]} */
const RING = Array.from({ length: 17 }, (_, i) => [0.5 + 0.45 * Math.cos((i * Math.PI) / 8), 0.5 + 0.45 * Math.sin((i * Math.PI) / 8)]);
/** @param {string} lines polylines between bars, in tenths of a square that the ink fills @returns {Point[][]} */
const drawing = (lines) => lines.split('|').map((line) => line.split(' ').map((point) => /** @type {Point} */ (point.split(',').map((n) => Number(n) / 10))));
/** @param {string} name @param {string} lines a drawing that points down @returns {[string, Point[][]][]} */
const directions = (name, lines) => /** @type {[string, (p: Point) => Point][]} */ ([
  ['down', ([x, y]) => [x, y]], ['up', ([x, y]) => [x, 1 - y]], ['right', ([x, y]) => [y, x]], ['left', ([x, y]) => [1 - y, x]],
]).map(([side, turn]) => [`${name}-${side}`, drawing(lines).map((line) => line.map(turn))]);

/** @type {[string, Point[][]][]} */
const DRAWINGS = [
  ['plus', drawing('0,5 10,5|5,0 5,10')],
  ['cross', drawing('1,1 9,9|9,1 1,9')],
  ['tick', drawing('1,6 3.5,9 9,1')],
  ['three-lines', drawing('0,1 10,1|0,5 10,5|0,9 10,9')],
  ['square', drawing('0.5,0.5 9.5,0.5 9.5,9.5 0.5,9.5 0.5,0.5')],
  ...directions('chevron', '1,1 5,8.5 9,1'),
  ...directions('triangle', '1,1 9,1 5,9 1,1|5,1 5,9|3,4 7,4'),
  ...directions('arrow', '5,0 5,9|1,5 5,9 9,5'),
];

/** Points along some polylines. @param {Point[][]} lines */
const trace = (lines) => lines.flatMap((line) => line.slice(1).flatMap(([x, y], i) => Array.from({ length: 11 }, (_, step) => (
  /** @type {Point} */ ([x + ((line[i][0] - x) * step) / 10, y + ((line[i][1] - y) * step) / 10])))));

/** How far each point is from the nearest of some others. @param {Point[]} from @param {Point[]} to */
const distances = (from, to) => from.map(([x, y]) => Math.sqrt(to.reduce((least, [u, v]) => Math.min(least, (x - u) ** 2 + (y - v) ** 2), Infinity)));

/**
 * The shape that some ink makes, or nothing if it is none of the known ones.
 * @param {Point[]} ink the inked cells of a grid that the icon fills
 * @param {number} aspect the icon's width over its height
 */
export function nameShape(ink, aspect) {
  if (!ink.length) return '';
  if (aspect > 3 || aspect < 1 / 3) {
    const cells = new Set(ink.map((point) => Math.floor(point[aspect > 1 ? 0 : 1] * GRID)));
    const runs = [...cells].filter((cell) => !cells.has(cell - 1)).length;
    return runs === 3 ? 'three-dots' : runs === 1 && aspect > 1 ? 'minus' : '';
  }
  return nameCircled(ink) || nameDrawing(ink);
}

/** @param {Point[]} ink */
function nameDrawing(ink) {
  const fits = DRAWINGS.flatMap(([name, lines]) => {
    const points = trace(lines);
    const [stray, gaps] = [distances(ink, points), distances(points, ink)];
    const mean = (/** @type {number[]} */ list) => list.reduce((sum, n) => sum + n) / list.length;
    return Math.max(...stray) <= MAX_STRAY && mean(stray) <= MAX_MEAN_STRAY && Math.max(...gaps) <= MAX_GAP ? [{ name, error: mean(stray) + 3 * mean(gaps) }] : [];
  });
  return fits.sort((a, b) => a.error - b.error)[0]?.name ?? '';
}

/** A disc, or a drawing within a ring or cut out of a disc. @param {Point[]} ink */
function nameCircled(ink) {
  const radius = (/** @type {Point} */ [x, y]) => Math.hypot(x - 0.5, y - 0.5);
  if (ink.some((point) => radius(point) > 0.56) || Math.max(...distances(RING, ink)) > 0.07) return '';
  const inked = new Set(ink.map(String));
  const inside = CELLS.filter((point) => radius(point) < INNER_RADIUS);
  // A thick drawing may take up most of the middle, but not of the band around it.
  const band = inside.filter((point) => radius(point) > INNER_RADIUS * 0.8);
  const filled = band.filter((point) => inked.has(String(point))).length > band.length / 2;
  const mark = inside.filter((point) => inked.has(String(point)) !== filled);
  if (!mark.length) return filled ? 'disc' : 'circle';
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const values = mark.map((point) => point[axis]);
    return [Math.min(...values), Math.max(...values) - Math.min(...values) || 1];
  });
  const name = nameDrawing(mark.map(([x, y]) => [(x - left) / width, (y - top) / height]));
  return `${filled ? 'disc' : 'circle'}${name && `-${name}`}`;
}

/** Shapes by markup and rotation, since a page repeats its icons. @type {Map<string, string>} */
const known = new Map();

/** The shape of an icon as it is turned on the screen. @param {SVGSVGElement} svg */
export function shapeOf(svg) {
  const strokes = [...svg.querySelectorAll('*')].filter((el) => el instanceof SVGGeometryElement).filter((el) => !el.closest('defs,mask,clipPath'));
  const matrix = strokes.length && strokes.length <= MAX_STROKES ? svg.getScreenCTM() : null;
  if (!matrix) return '';
  const key = `${Math.round(Math.atan2(matrix.b, matrix.a) * 4)} ${matrix.a * matrix.d < 0} ${svg.innerHTML}`;
  if (known.size > MAX_REMEMBERED) known.clear();
  if (!known.has(key)) known.set(key, measure(strokes));
  return known.get(key) ?? '';
}

/** @param {SVGGeometryElement[]} strokes */
function measure(strokes) {
  const painted = strokes.map((el) => ({ el, fill: styleOf(el).fill !== 'none', stroke: styleOf(el).stroke !== 'none', toLocal: DOMMatrix.fromMatrix(el.getScreenCTM() ?? undefined).inverse() }))
    .filter(({ fill, stroke, toLocal }) => (fill || stroke) && !Number.isNaN(toLocal.a));
  const boxes = painted.map(({ el, stroke, toLocal }) => {
    const margin = stroke ? parseFloat(styleOf(el).strokeWidth) / 2 / Math.hypot(toLocal.a, toLocal.b) : 0;
    const { left, top, right, bottom } = el.getBoundingClientRect();
    return [left - margin, top - margin, right + margin, bottom + margin];
  });
  const [left, top, right, bottom] = [Math.min, Math.min, Math.max, Math.max].map((extreme, i) => extreme(...boxes.map((box) => box[i])));
  if (!(right > left && bottom > top)) return '';
  const ink = CELLS.filter(([x, y]) => painted.some(({ el, fill, stroke, toLocal }) => {
    const point = toLocal.transformPoint({ x: left + x * (right - left), y: top + y * (bottom - top) });
    return (fill && el.isPointInFill(point)) || (stroke && el.isPointInStroke(point));
  }));
  return nameShape(ink, (right - left) / (bottom - top));
}

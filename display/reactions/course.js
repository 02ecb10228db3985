/** Where a reaction lands, and the edge of the screen that it comes from. Pure, and in pixels. */

/** @import {Rect} from '../../shared/motion/motion.js' */

/** @typedef {{width: number, height: number}} Screen */

/** It is drawn smaller where that gets it much nearer to its sender. */
const SCALES = [1, 0.8, 0.64, 0.5];
/** In its own sides. Above a head is best, and then on the side of the sender's own plate. */
const LEAN = { right: 0.12, up: 0.16 };
/** How many of its own sides away something can be, and still shape where it lands. */
const REACH = 2;
const GAP = 1;

/** @type {(a: Rect, b: Rect, margin?: number) => boolean} */
const meet = (a, b, margin = 0) =>
  a.left < b.left + b.width + margin &&
  b.left < a.left + a.width + margin &&
  a.top < b.top + b.height + margin &&
  b.top < a.top + a.height + margin;

/**
 * @param {Rect} place Its sender's.
 * @param {number} size Of its square, at the most.
 * @param {Rect[]} taken What it may fly over, but not land on.
 * @param {Rect | null} clear What it may not even fly over.
 * @param {Screen} screen
 * @returns {{to: Rect, dx: number, dy: number} | null} Where it lands, and the way from there to
 *   its start. Null if there is no room for it.
 */
export function courseTo(place, size, taken, clear, screen) {
  const kept = clear ? [clear, ...taken] : taken;
  const near = kept.filter((rect) => rect === clear || meet(rect, place, REACH * size));
  const x = place.left + place.width / 2 + LEAN.right * size;
  const y = place.top + place.height / 2 - LEAN.up * size;
  let best = { to: /** @type {Rect | null} */ (null), cost: Infinity };
  for (const side of SCALES.map((scale) => scale * size)) {
    const tops = stops(y, side, near.map(({ top, height }) => [top, height]), screen.height);
    for (const left of stops(x, side, near.map((rect) => [rect.left, rect.width]), screen.width)) {
      for (const top of tops) {
        const to = { left, top, width: side, height: side };
        const cost = Math.hypot(left + side / 2 - x, top + side / 2 - y) + 1.2 * (size - side);
        if (cost < best.cost && !kept.some((rect) => meet(rect, to))) best = { to, cost };
      }
    }
  }
  return best.to && { to: best.to, ...wayOut(best.to, clear, screen) };
}

/**
 * Along one axis, where a square might start: round `middle`, or against either end of a span.
 * @type {(middle: number, side: number, spans: number[][], limit: number) => number[]}
 */
function stops(middle, side, spans, limit) {
  const starts = [middle - side / 2];
  for (const [start, length] of spans) starts.push(start - side - GAP, start + length + GAP);
  return starts.map((start) => Math.max(0, Math.min(limit - side, start)));
}

/**
 * The shortest straight way off the screen that does not cross `clear`.
 * @type {(from: Rect, clear: Rect | null, screen: Screen) => {dx: number, dy: number}}
 */
function wayOut({ left, top, width, height }, clear, screen) {
  const ways = [
    { dx: 0, dy: -top - height },
    { dx: 0, dy: screen.height - top },
    { dx: -left - width, dy: 0 },
    { dx: screen.width - left, dy: 0 },
  ];
  /** @param {{dx: number, dy: number}} way */
  const swept = ({ dx, dy }) => ({
    left: left + Math.min(0, dx),
    top: top + Math.min(0, dy),
    width: width + Math.abs(dx),
    height: height + Math.abs(dy),
  });
  return ways
    .filter((way) => !clear || !meet(swept(way), clear))
    .sort((a, b) => Math.hypot(a.dx, a.dy) - Math.hypot(b.dx, b.dy))[0];
}

/**
 * Walks one arm of the line to and fro along its lane, a tile at a time. Where a tile goes depends
 * only on the tiles before it. Lengths are in short sides of a tile, and y runs down the screen.
 */

/** @typedef {{x: number, y: number}} Point */

/**
 * The strip that an arm winds through. Only corners with doubles stick out of it, by at most 1.5.
 * @typedef {object} Lane
 * @property {number} min The least x.
 * @property {number} max
 * @property {number} fall 1 if new rows go below the old, -1 if above.
 */

/**
 * The growing end of an arm.
 * @typedef {object} Tip
 * @property {Point} at The middle of the last tile's outermost square of length.
 * @property {Point} heading
 * @property {boolean} crossways
 * @property {number} flank How far the last tile reaches from `at` towards the next turn.
 * @property {number} row The y of the latest row.
 * @property {number} sweep Which way that row runs: 1 is to the right.
 * @property {number} turns How many times the arm has started a new row.
 */

/** @typedef {{key: string, tile: readonly number[]}} Link A tile as [inner, outer]. */
/** @typedef {Link & Point & {upright: boolean}} Laid Its centre; numbers in reading order. */
/** @typedef {{from: Point, heading: Point}} Gap An open edge's middle, and the way it faces. */
/** @typedef {{gap: Gap, heading: Point, crossways: boolean}} Place */

export const ROW_PITCH = 3;
/** Still leaves a gap between the doubles of neighbouring rows. */
const LEAST_ROW_PITCH = 2.5;

/**
 * @param {Link[]} links
 * @param {Tip} start
 * @param {Lane} lane
 * @returns {{laid: Laid[], gap: Gap}} The tiles, and where the next would join them.
 */
export function layArm(links, start, lane) {
  let tip = start;
  const laid = links.map(({ key, tile }) => {
    const place = nextPlace(tip, tile[0] === tile[1], lane);
    const { gap, heading, crossways } = place;
    const inner = along(gap.from, gap.heading, 0.5);
    tip = advance(tip, place, crossways ? inner : along(inner, heading, 1), lane);
    const setBack = crossways ? 1 - tip.flank : 0;
    return {
      key,
      tile: heading.x + heading.y > 0 ? tile : [tile[1], tile[0]],
      x: (inner.x + tip.at.x) / 2,
      y: (inner.y + tip.at.y) / 2 - setBack * lane.fall,
      upright: crossways ? !heading.y : !heading.x,
    };
  });
  // A double that is set back may have one beside it that isn't, and the gap must clear both.
  return { laid, gap: nextPlace(tip.crossways ? { ...tip, flank: 1 } : tip, false, lane).gap };
}

/** @type {(point: Point, heading: Point, distance: number) => Point} */
export function along(point, heading, distance) {
  return { x: point.x + heading.x * distance, y: point.y + heading.y * distance };
}

/** @type {(tip: Tip, double: boolean, lane: Lane) => Place} */
function nextPlace(tip, double, lane) {
  const ahead = { from: along(tip.at, tip.heading, 0.5), heading: tip.heading };
  const straightOn = { gap: ahead, heading: tip.heading, crossways: double };
  /** @type {(heading: Point, crossways: boolean) => Place} */
  const turn = (heading, crossways) => ({
    gap: { from: along(tip.at, heading, tip.flank), heading },
    heading,
    crossways,
  });
  // Set against the side of a plain tile, a double would touch both of its halves.
  if (double && !tip.crossways) return straightOn;

  if (tip.heading.x) {
    const fits = roomLeft(tip, lane) >= (double ? 1 : 2);
    return fits ? straightOn : turn({ x: 0, y: lane.fall }, false);
  }

  const back = { x: -tip.sweep, y: 0 };
  const fallen = Math.abs(tip.at.y - tip.row);
  if (fallen >= LEAST_ROW_PITCH) return turn(back, double);
  if (tip.crossways || fallen + 1 < LEAST_ROW_PITCH) return straightOn;
  return { gap: ahead, heading: back, crossways: false };
}

/**
 * A corner with two doubles is half a side deeper than others. So that this never adds up, an arm
 * that has fallen too far sets the doubles at its later corners back by as much.
 * @type {(tip: Tip, place: Place, at: Point, lane: Lane) => Tip}
 */
function advance(tip, { heading, crossways }, at, lane) {
  const next = { ...tip, at, heading, crossways, flank: crossways ? 1 : 0.5 };
  if (heading.y) return next;
  const turns = tip.turns + (tip.heading.y ? 1 : 0);
  const onRow = { ...next, row: at.y, sweep: heading.x, turns };
  const tooFar = Math.abs(at.y) > turns * ROW_PITCH;
  return tooFar && roomLeft(onRow, lane) < 2 ? { ...onRow, flank: 0.5 } : onRow;
}

/** @type {(tip: Tip, lane: Lane) => number} */
function roomLeft({ at, sweep }, lane) {
  return (sweep > 0 ? lane.max - at.x : at.x - lane.min) - 0.5;
}

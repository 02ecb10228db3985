/** Which side of the table each player sits on. Pure. */

/** @typedef {'top' | 'right' | 'bottom' | 'left'} Side */
/** @typedef {{side: Side, index: number, of: number}} Spot `index` counts clockwise along the side. */

/** @type {Side[]} */
const CLOCKWISE = ['top', 'right', 'bottom', 'left'];
/** @type {Side[]} */
const FOR_THOSE_WHO_WAIT = ['bottom', 'top', 'left', 'right'];
const ROOM = { top: 4, right: 3, bottom: 4, left: 3 };

/** Twelve are dealt in at most. Of those who wait, the first two get a seat of their own. */
export const MOST_SEATS = ROOM.top + ROOM.right + ROOM.bottom + ROOM.left;

/**
 * Those who wait fill the gaps, so that nobody in the round changes sides for them.
 * @param {number} dealtIn
 * @param {number} waiting Together with `dealtIn`, `MOST_SEATS` at most.
 * @returns {Spot[]} Clockwise from the top left for those dealt in, and then for those who wait.
 */
export function spotsFor(dealtIn, waiting) {
  const counts = countsFor(dealtIn);
  /** @type {{side: Side, index: number}[]} */
  const spots = [];
  for (const side of CLOCKWISE) {
    for (let index = 0; index < counts[side]; index++) spots.push({ side, index });
  }
  for (const side of FOR_THOSE_WHO_WAIT) {
    while (counts[side] < ROOM[side] && spots.length < dealtIn + waiting) {
      spots.push({ side, index: counts[side]++ });
    }
  }
  return spots.map((spot) => ({ ...spot, of: counts[spot.side] }));
}

/**
 * @param {number} players
 * @returns {Record<Side, number>}
 */
function countsFor(players) {
  const short = players < 3 ? 0 : players < 8 ? 1 : 2;
  const top = Math.ceil(players / 2) - short;
  return { top, right: short, bottom: players - top - 2 * short, left: short };
}

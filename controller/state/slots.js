/** Where each tile lies in the hand. A played tile leaves a gap, so that its neighbours stay put. */

/** @import {Tile} from '../../shared/protocol.js' */

/** @typedef {{key: string, tile: Tile, empty: boolean}} Slot */

/**
 * @param {Tile} a
 * @param {Tile} b
 */
export const sameTile = (a, b) => a[0] === b[0] && a[1] === b[1];

/**
 * @param {readonly Tile[]} hand
 * @returns {Slot[]}
 */
export function slotsFor(hand) {
  return hand.map((tile, index) => {
    const copy = hand.slice(0, index).filter((other) => sameTile(tile, other)).length;
    return { key: `${tile.join('-')}/${copy}`, tile, empty: false };
  });
}

/**
 * A drawn tile sorts the hand afresh, which is safe: the finger is on Draw, and nothing else fits.
 * @param {Slot[]} slots
 * @param {readonly Tile[]} hand
 * @param {string | null} played Of several copies, the one that was tapped.
 */
export function followHand(slots, hand, played) {
  const full = closeGaps(slots);
  const unmatched = [
    ...full.filter(({ key }) => key !== played),
    ...full.filter(({ key }) => key === played),
  ];
  for (const tile of hand) {
    const index = unmatched.findIndex((slot) => sameTile(slot.tile, tile));
    if (index < 0) return slotsFor(hand);
    unmatched.splice(index, 1);
  }
  if (unmatched.length > 1) return slotsFor(hand);
  return slots.map((slot) => (unmatched.includes(slot) ? { ...slot, empty: true } : slot));
}

/** @param {Slot[]} slots */
export const closeGaps = (slots) => slots.filter(({ empty }) => !empty);

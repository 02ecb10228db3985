/** The sums that the tile tracker shows. Pure. */

/** @import {Tile} from '../protocol.js' */

/** @typedef {{tile: Tile, copies: number}} Unseen */

/** @type {(tile: Tile) => Tile} */
const highFirst = ([a, b]) => (a < b ? [b, a] : [a, b]);

/**
 * The unplayed tiles that are not in this hand, the highest first.
 * @type {(unplayed: readonly Tile[], hand: readonly Tile[]) => Unseen[]}
 */
export function unseenTiles(unplayed, hand) {
  /** @type {Map<string, Unseen>} */
  const found = new Map();
  /** @type {(tile: Tile, more: number) => void} */
  function add(tile, more) {
    const entry = found.get(String(tile)) || { tile, copies: 0 };
    found.set(String(tile), { tile, copies: entry.copies + more });
  }
  unplayed.forEach((tile) => add(highFirst(tile), 1));
  hand.forEach((tile) => add(highFirst(tile), -1));
  return [...found.values()].filter(({ copies }) => copies > 0).sort((a, b) => b.tile[0] - a.tile[0] || b.tile[1] - a.tile[1]);
}

/** @type {(unseen: readonly Unseen[]) => number} */
export const countOf = (unseen) => unseen.reduce((sum, { copies }) => sum + copies, 0);

/** @type {(unseen: readonly Unseen[], number: number) => number} A double counts once. */
export const countWith = (unseen, number) => countOf(unseen.filter(({ tile }) => tile.includes(number)));

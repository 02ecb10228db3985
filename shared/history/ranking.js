/** A room's regulars in order. Pure. */

/** @import {Regular} from '../protocol.js' */

/**
 * @typedef {'tonight' | 'all_time'} Period
 * @typedef {Pick<Regular, 'id' | 'name' | 'badge'> & {won: number, played: number, rank: number}} Ranked
 */

/**
 * Those who played in that period. Equal wins share a rank, and whoever needed fewer matches is first.
 * @param {readonly Regular[]} regulars
 * @param {Period} period
 * @returns {Ranked[]}
 */
export function ranked(regulars, period) {
  const rows = regulars
    .map(({ id, name, badge, [period]: count }) => ({ id, name, badge, ...count }))
    .filter(({ played }) => played > 0)
    .sort((a, b) => b.won - a.won || a.played - b.played || a.id - b.id);
  return rows.map((row) => ({ ...row, rank: rows.findIndex(({ won }) => won === row.won) + 1 }));
}

/**
 * Until a room has had two evenings, all time is only tonight again.
 * @param {readonly Regular[]} regulars
 */
export const hasPast = (regulars) => regulars.some((each) => each.all_time.played > each.tonight.played);

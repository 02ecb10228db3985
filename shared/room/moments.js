/** The moments that a table calls out by name. Pure. */

/** @import {Entry, Result, RoomView, Rules} from '../protocol.js' */

/** The terms of a sum that are earned by the way in which the last tile went down. */
const FLOURISHES = ['capicua', 'chuchazo', 'carroca', 'la_e_lo', 'cruzada'];

/** @param {Entry | null} entry */
export const bonusOf = (entry) => (entry && 'bonus' in entry ? entry.bonus : undefined);

/** @type {(room: RoomView) => boolean} A match's only round is doubled too, but no other counts for less. */
export const doubleIsNews = ({ doubled, rules }) => Boolean(doubled) && rules.rounds !== 1;

/** @param {string} call */
export const isFlourish = (call) => FLOURISHES.includes(call);

/**
 * What is called as a round ends. Of two flourishes, it is the one that is worth more.
 * @param {Result} result
 * @param {Rules} [rules]
 */
export function callOf({ kind, working }, rules) {
  // The games that count pips are those that are played in Spanish.
  if (kind === 'blocked' && rules && rules.counts) return 'tranque';
  const [best] = working.filter(({ name }) => isFlourish(name)).sort((a, b) => b.value - a.value);
  return best ? best.name : kind;
}

/**
 * What the round did to the match, if that has a name.
 * @param {Result} result
 * @param {Rules} [rules]
 */
export function verdictOf({ wiped, shutout }, rules) {
  if (wiped) return 'wipe';
  if (!shutout || !rules || !rules.block) return null;
  return rules.six_love ? 'six_love' : 'shutout';
}

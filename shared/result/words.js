/** The wording that a result's picture and its narration share. */

/** @import {Revealed, Standing} from '../protocol.js' */
/** @import {Honour} from './ranking.js' */
/** @import {Reckoning} from './reckoning.js' */
import { t } from '../lang/index.js';
import { teamName } from '../room/words.js';

/**
 * The first release kept no name for someone who had left.
 * @param {{name: string}} player
 */
export const nameOf = ({ name }) => name || t('board.someone');

/**
 * A team, or a player alone, as the subject of a sentence: only a pair takes the plural.
 * @param {readonly Pick<Standing, 'name'>[]} members
 */
export const subjectOf = (members) => ({
  name: teamName(members.map((member) => ({ ...member, name: nameOf(member) }))),
  count: members.length === 2 ? 2 : 1,
});

/**
 * Why a hand scored what it did, where each scores for itself. Its own pips speak for themselves.
 * @param {Revealed} revealed
 */
export const reasonsFor = ({ working = [] }) =>
  working
    .filter(({ name }) => name !== 'pips_left')
    .map(({ name, value }) =>
      name === 'beaten' && !value ? t('board.beat_nobody') : t(`board.reason.${name}`, { count: value }),
    );

/** @param {Reckoning['earlier'][number]} bonus */
export const describeEarlier = ({ name, earner }) =>
  t('moment.earlier', { bonus: t(`board.sum.${name}`), name: nameOf(earner) });

/** @param {string} verdict */
export const describeVerdict = (verdict) => [t(`moment.verdict.${verdict}`), t(`moment.means.${verdict}`)];

/** @param {Honour} honour */
export function describeHonour({ name, value }) {
  // The mention that anyone can get has nothing to boast of when no pip was laid.
  const key = name === 'pips_shed' && !value ? 'took_part' : name;
  return { title: t(`board.award.${key}`), deed: t(`board.deed.${key}`, { count: value }) };
}

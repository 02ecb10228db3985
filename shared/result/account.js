/** A result in words, for a screen reader: all that its picture shows, with the listener's own part first. */

/** @import {Snapshot, Standing} from '../protocol.js' */
/** @import {Recap, Reckoning} from './reckoning.js' */
import { listOf, t } from '../lang/index.js';
import { isFlourish } from '../room/moments.js';
import { championsOf } from '../room/players.js';
import { explainBlock } from './block.js';
import { lowestWinsIn } from './goal.js';
import { honoursOf, rankedSides } from './ranking.js';
import { reckon } from './reckoning.js';
import { describeEarlier, describeHonour, describeVerdict, nameOf, reasonsFor } from './words.js';

/** @param {readonly Standing[]} players */
const namesOf = (players) => listOf(players.map(nameOf));

/** @param {Pick<Snapshot, 'room' | 'you'>} snapshot */
export function describeResult({ room, you }) {
  const { result } = room;
  if (!result) return '';
  const recap = { ...room, result };
  const reckoning = reckon(recap);
  const rest = room.winners ? describeMatch(recap) : [describeScores(recap)];
  const round = describeRound(reckoning, explainBlock(reckoning, recap), you && you.id);
  const sum = room.rules.block ? describeSum(reckoning) : [];
  const verdict = reckoning.verdict ? describeVerdict(reckoning.verdict) : [];
  const goal = lowestWinsIn(recap) ? [`${t('board.lowest_wins')}.`] : [];
  return [...round, ...sum, ...verdict, ...goal, ...rest].join(' ');
}

/** @param {Reckoning} reckoning */
function describeSum({ sum, earlier }) {
  const terms = sum.slice(0, -1).map(({ name, value }) => `${value} ${t(`board.sum.${name}`, { count: value })}`);
  return [
    ...(terms.length ? [t('moment.sum', { terms: terms.join(t('list.separator')) })] : []),
    ...earlier.map((bonus) => `${t('board.plus', bonus)} ${describeEarlier(bonus)}.`),
  ];
}

/** @type {(reckoning: Reckoning, block: string, listener: number | null) => string[]} */
function describeRound({ kind, call, winner, out, rows, teams, everyoneScores, cutShort }, block, listener) {
  const who = kind === 'domino' ? out : rows.map(({ player }) => player).filter((player) => player === winner);
  const sides = teams.length
    ? teams.filter((team) => team.rows.length).map((team) => ({ ...team.rows[0], members: team.members }))
    : rows.map((row) => ({ ...row, members: [row.player] }));
  /** @param {{members: Standing[]}} side */
  const isOwn = ({ members }) => members.some(({ id }) => id === listener);
  const gains = [...sides.filter(isOwn), ...sides.filter((side) => !isOwn(side))]
    .filter(({ revealed }) => everyoneScores || revealed.points !== 0 || (revealed.won && kind !== 'target'))
    .map(({ revealed, members }) => {
      const gain = t('say.points', { names: namesOf(members), count: revealed.points });
      const reasons = reasonsFor(revealed);
      return reasons.length ? `${gain} ${reasons.join(t('list.separator'))}.` : gain;
    });
  if (block) return [t(`board.title.${call}`), t('board.story.stuck'), block, ...gains];
  const ending = t(`say.result.${kind}`, { name: namesOf(who), count: who.length });
  if (isFlourish(call)) return [ending, t(`board.title.${call}`), t(`moment.means.${call}`), ...gains];
  if (cutShort) return [ending, t('board.story.cut_short'), ...gains];
  return winner || gains.length ? [ending, ...gains] : [ending, t('say.no_score')];
}

/** @param {Recap} recap */
function describeScores(recap) {
  const scores = rankedSides(recap).map(({ members, score }) =>
    t('say.score', { names: namesOf(members), count: score }),
  );
  return t('say.scores', { scores: scores.join('; ') });
}

/** @param {Recap} recap */
function describeMatch(recap) {
  const champions = championsOf(recap);
  return [
    ...(champions.length ? [t('say.match', { names: namesOf(champions), count: champions.length })] : []),
    ...rankedSides(recap).map(({ members, score, rank }) =>
      t('say.place', { place: rank, names: namesOf(members), count: score }),
    ),
    ...honoursOf(recap).map((honour) =>
      t('say.award', { names: namesOf(honour.holders), ...describeHonour(honour) }),
    ),
  ];
}

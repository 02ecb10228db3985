/** A round's result, arranged for telling: who is listed where. Who won is the server's word. Pure. */

/** @import {Award, Bonus, Entry, Result, Revealed, Rules, Standing} from '../protocol.js' */
import { callOf, verdictOf } from '../room/moments.js';

/**
 * @typedef {object} Recap A room between rounds is one, and so is what the sheet has of the last.
 * @property {Result} result
 * @property {readonly Standing[]} players
 * @property {readonly number[]} [winners] Of the match.
 * @property {readonly Award[]} [awards]
 * @property {Rules} [rules] Those that it was played by, if they are known.
 * @property {Entry | null} [last]
 *
 * @typedef {object} Row
 * @property {Revealed} revealed
 * @property {Standing & {left?: boolean}} player
 * @property {boolean} missed They left or were not dealt in, and are charged for that.
 * @property {boolean} honoured They won, or went out where each hand scores for itself.
 *
 * @typedef {{members: Standing[], rows: Row[], pips: number, weighed: boolean}} Team
 *   `weighed` is whether its pips mattered: they were counted, or they decided a block.
 * @typedef {ReturnType<typeof reckon>} Reckoning
 */

/** @type {(revealed: Revealed, term: string) => boolean} */
const has = ({ working = [] }, term) => working.some(({ name }) => name === term);

/** @type {(result: Result) => boolean} Whether each hand was charged its own pips. */
export const isCharged = ({ hands }) => hands.some((revealed) => has(revealed, 'pips_left'));

/** @param {Recap} recap */
export function reckon({ result, players, rules }) {
  const { hands } = result;
  const everyoneScores = hands.some(({ working }) => working);
  const charged = isCharged(result);
  /** @param {Row} row */
  function place({ revealed: { player, pips, points }, missed }) {
    const standing = charged ? points : everyoneScores ? -points : pips;
    return standing + (missed ? 0.5 : player === result.winner ? -0.5 : 0);
  }

  /** @type {Row[]} */
  const rows = [...hands, ...absentees(result, players)]
    .map((revealed) => {
      const missed = has(revealed, 'missed');
      const player = /** @type {Standing} */ (players.find(({ id }) => id === revealed.player));
      return { revealed, player, missed, honoured: revealed.won || (everyoneScores && !missed && !revealed.hand.length) };
    })
    .sort((a, b) => place(a) - place(b) || a.revealed.player - b.revealed.player);

  return {
    kind: result.kind,
    call: callOf(result, rules),
    verdict: verdictOf(result, rules),
    scored: hands.some(({ points }) => points !== 0),
    everyoneScores,
    charged,
    cutShort: Boolean(result.cut_short),
    doubled: hands.some((revealed) => has(revealed, 'doubled')),
    rivalsPay: hands.some(({ counted }) => counted) && !hands.some(({ counted, won }) => counted && won),
    winner: players.find(({ id }) => id === result.winner),
    out: rows.filter(({ revealed, missed }) => !missed && !revealed.hand.length).map(({ player }) => player),
    rows,
    teams: teamsOf(rows, players, result.kind === 'blocked' && weighsTeams(rules)),
    sum: result.working,
    earlier: totalled(result.bonuses || []).map((bonus) => ({
      ...bonus,
      earner: /** @type {Standing} */ (players.find(({ id }) => id === bonus.player)),
    })),
  };
}

/**
 * Those who were not dealt in and still scored, as hands with no tiles.
 * @type {(result: Result, players: readonly Standing[]) => Revealed[]}
 */
function absentees({ missed = {} }, players) {
  return players
    .filter(({ id }) => id in missed)
    .map(({ id }) => {
      const working = [{ name: 'missed', value: missed[id] }];
      return { player: id, hand: [], pips: 0, points: missed[id], won: false, counted: false, working };
    });
}

/**
 * One for each kind that a player earned, however often.
 * @param {readonly Bonus[]} bonuses
 */
function totalled(bonuses) {
  return bonuses
    .map((bonus) => bonuses.filter(({ name, player }) => name === bonus.name && player === bonus.player))
    .filter(([first], index) => first === bonuses[index])
    .map((alike) => ({ ...alike[0], points: alike.reduce((sum, { points }) => sum + points, 0) }));
}

/** @type {(rules?: Rules) => boolean} Whether a block is known to go to the lighter team. */
const weighsTeams = (rules) => Boolean(rules && (!rules.block || rules.block === 'lighter_team'));

/**
 * The winners first. Nothing if it was not a game of teams.
 * @type {(rows: Row[], players: readonly Standing[], compared: boolean) => Team[]}
 */
function teamsOf(rows, players, compared) {
  if (rows.some(({ player }) => player.team === undefined)) return [];
  const teams = [0, 1].map((team) => {
    const own = rows.filter(({ player }) => player.team === team);
    return {
      members: players.filter((player) => player.team === team),
      rows: own,
      pips: own.reduce((sum, { revealed }) => sum + revealed.pips, 0),
      weighed: compared || own.some(({ revealed }) => revealed.counted),
    };
  });
  return teams[1].rows.some(({ revealed }) => revealed.won) ? teams.reverse() : teams;
}

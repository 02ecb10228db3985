/** A round's result, arranged for telling: who is listed where, and the steps of the sum. Pure. */

/** @import {PlayerView, Result, Revealed, RoomView} from '../protocol.js' */
import { onSameSide, playerOf } from '../players.js';

/**
 * @typedef {object} Row
 * @property {Revealed} revealed
 * @property {PlayerView|undefined} player Missing if they have since left the room.
 * @property {boolean} won Whether they are on the winning side.
 * @property {boolean} counted Whether their pips go to the winner.
 */

/** @typedef {{team: number, rows: Row[], pips: number, score: number, won: boolean}} Team */
/** @typedef {{kind: 'counted'|'deducted'|'unrounded'|'points'|'rounded', value: number}} Term */
/** @typedef {ReturnType<typeof reckon>} Reckoning */

/**
 * @param {RoomView} room
 * @param {Result} result
 */
export function reckon(room, result) {
  const winner = playerOf(room, result.winner);
  const matchOver = room.phase === 'match_over';
  const scored = result.winner !== null && result.kind !== 'target';
  /** @param {Revealed} revealed */
  const rank = ({ player, pips }) => pips - (player === result.winner ? 0.5 : 0);

  /** @type {Row[]} */
  const rows = [...result.hands]
    .sort((a, b) => rank(a) - rank(b) || a.player - b.player)
    .map((revealed) => {
      const player = playerOf(room, revealed.player);
      const won = onSameSide(player, winner) || revealed.player === result.winner;
      return { revealed, player, won, counted: scored && !won };
    });

  return {
    kind: result.kind,
    points: result.points,
    tied: result.kind === 'blocked' && result.winner === null,
    matchOver,
    winner,
    rows: matchOver ? standings(rows) : rows,
    teams: room.rules.partners ? teamsOf(rows) : [],
    sum: scored ? sumOf(result) : [],
  };
}

/**
 * A round ranks hands by their pips, but a match ranks players by their scores.
 * @type {(rows: Row[]) => Row[]}
 */
function standings(rows) {
  /** @param {Row} row */
  const score = ({ player }) => (player ? player.score : -1);
  return [...rows].sort((a, b) => score(b) - score(a) || rows.indexOf(a) - rows.indexOf(b));
}

/**
 * The winners first. Nothing if someone's team is no longer known.
 * @type {(rows: Row[]) => Team[]}
 */
function teamsOf(rows) {
  if (rows.some(({ player }) => !player || player.team === undefined)) return [];
  const teams = [0, 1].map((team) => {
    const members = rows.filter(({ player }) => player && player.team === team);
    return {
      team,
      rows: members,
      pips: members.reduce((sum, { revealed }) => sum + revealed.pips, 0),
      score: Math.max(0, ...members.map(({ player }) => (player ? player.score : 0))),
      won: members.some(({ won }) => won),
    };
  });
  return teams[1].won ? teams.reverse() : teams;
}

/** @type {(result: Result) => Term[]} */
function sumOf({ counted, deducted, points }) {
  const net = Math.max(0, counted - deducted);
  /** @type {Term[]} */
  const terms = [{ kind: 'counted', value: counted }];
  if (deducted) terms.push({ kind: 'deducted', value: deducted });
  if (deducted && net !== points) terms.push({ kind: 'unrounded', value: net });
  return [...terms, { kind: net === points ? 'points' : 'rounded', value: points }];
}

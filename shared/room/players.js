/** Questions about the players in a snapshot. Pure. */

/** @import {PlayerView, RoomView} from '../protocol.js' */

export const MOST_PLAYERS = 12;

/**
 * @param {RoomView} room
 * @param {number | null} id
 */
export const playerOf = (room, id) => room.players.find((player) => player.id === id);

/** @param {string} name */
const look = (name) => name.trim().normalize('NFKC').toLowerCase();

/** @type {(one: string, other: string) => boolean} Near enough to lay out a page. The server decides. */
export const sameName = (one, other) => look(one) === look(other);

/** @param {PlayerView} player */
export const isInRound = ({ seated, left }) => seated && !left;

/** @type {(room: Pick<RoomView, 'players'>, team: number) => PlayerView[]} */
export const membersOf = ({ players }, team) => players.filter((player) => player.team === team);

/**
 * Both teams, or each player alone.
 * @param {RoomView} room
 * @param {PlayerView[]} players
 */
export const sidesOf = ({ rules }, players) =>
  rules.partners
    ? [0, 1].map((team) => players.filter((player) => player.team === team))
    : players.map((player) => [player]);

/**
 * The first in the match first, by the server's ranks. Anyone without one comes last.
 * @template {{rank?: number}} Ranked
 * @param {readonly Ranked[]} list
 */
export function byRank(list) {
  const place = (/** @type {Ranked} */ { rank }) => rank || Number.MAX_SAFE_INTEGER;
  return [...list].sort((a, b) => place(a) - place(b) || list.indexOf(a) - list.indexOf(b));
}

/**
 * Those who have won the match, if it is over.
 * @template {{id: number}} Player
 * @param {{players: readonly Player[], winners?: readonly number[]}} room
 */
export const championsOf = ({ players, winners = [] }) =>
  players.filter(({ id }) => winners.includes(id));

/**
 * What most sets this player apart from a person who is here and playing, if anything does.
 * @param {PlayerView} player
 * @param {RoomView} room
 */
export function statusOf(player, { phase }) {
  if (player.left) return 'left';
  if (player.computer) return 'computer';
  if (player.stand_in) return 'stand_in';
  if (!player.connected) return 'away';
  if (player.sitting_out && !(player.seated && phase === 'playing')) return 'sitting_out';
  return player.seated || phase === 'lobby' ? null : 'waiting';
}

/** @param {RoomView} room */
export const admission = ({ settings, full }) => (settings.locked ? 'locked' : full ? 'full' : 'open');

/** @param {RoomView} room */
export const canJoin = (room) => admission(room) === 'open';

/**
 * Computers that only fill out a team don't count. No snapshot tells those apart, so during a match
 * of partners it is left to the server to refuse.
 * @param {RoomView} room
 */
export const canAddComputer = ({ phase, rules, players }) =>
  (rules.partners && phase !== 'lobby') || players.filter(({ left }) => !left).length < MOST_PLAYERS;

/**
 * Back in the lobby, the score sheet still has the night's tally.
 * @param {RoomView} room
 */
export const hasScores = ({ phase, tally }) => phase !== 'lobby' || Boolean(tally);

/**
 * Whether it is a gathering that people come to, and not one device's own game.
 * @param {RoomView} room
 */
export const isParty = ({ settings }) => settings.shared_screen || Boolean(settings.apart);

/**
 * In the middle of a match, no snapshot counts the earlier ones.
 * @param {RoomView} room
 */
export const hasHistory = ({ matches, name, tally }) => Boolean(matches || name || tally);

/** What both pages call a team, a rank, a player's status and a pause. */

/** @import {PlayerView, RoomView} from '../protocol.js' */
import { listOf, t } from '../lang/index.js';
import { membersOf, statusOf } from './players.js';

const MOST_NAMED = 2;

/**
 * A team goes by its people: a pair by both names, and a larger one by its first.
 * @param {readonly {name: string, computer?: string | null}[]} members In their seats' order.
 */
export function teamName(members) {
  if (members.length <= MOST_NAMED) return listOf(members.map(({ name }) => name));
  const { name } = members.find(({ computer }) => !computer) || members[0];
  return t('team.of', { name });
}

/** @type {(room: Pick<RoomView, 'players'>, team: number) => string} */
export const nameOfTeam = (room, team) => teamName(membersOf(room, team));

/** @param {number} rank */
export const ordinal = (rank) => t(`controller.rank.${rank <= 3 ? rank : 'later'}`, { rank });

/**
 * @param {PlayerView} player
 * @param {RoomView} room
 */
export function describeStatus(player, room) {
  const status = statusOf(player, room);
  return status ? t(status === 'computer' ? `level.${player.computer}` : `status.${status}`) : '';
}

/** @param {RoomView} room */
export const describePause = (room) => t(room.nobody_moved ? 'game.nobody_moved' : 'game.paused');

/**
 * Whom a match that is paused between rounds would go on without. Empty if nobody.
 * @param {RoomView} room
 */
export function describeMissing(room) {
  if (!room.paused || room.phase !== 'round_over') return '';
  const away = room.players.filter((player) => statusOf(player, room) === 'away' && !player.sitting_out);
  const count = away.length;
  if (count > MOST_NAMED) return t('stopping.many_missing', { count });
  return count ? t('stopping.missing', { names: listOf(away.map(({ name }) => name)), count }) : '';
}

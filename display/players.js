/** Who the table is waiting for, and who comes next. */

/** @import {PlayerView, RoomView} from '../shared/protocol.js' */
import { playerOf } from '../shared/room/players.js';
import { circleFrom } from '../shared/room/turns.js';

/** From this many players on, it is hard to see who is next and who leads. */
export const BIG_TABLE = 5;

/** @param {PlayerView} player */
export function isAway(player) {
  return !player.computer && !player.connected;
}

/**
 * Whoever has the turn after this one. At the end of a last lap, nobody has.
 * @param {RoomView} room
 */
export function nextUp(room) {
  if (room.last_lap) return playerOf(room, room.last_lap[1]);
  const [first, next] = circleFrom(room, room.turn);
  return first && first.id === room.turn ? next : undefined;
}

/** @type {(player: PlayerView, room: RoomView) => boolean} */
export const hadLastTurn = ({ id }, { last_lap: lap }) => Boolean(lap && !lap.includes(id));

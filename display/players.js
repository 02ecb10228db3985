/** Questions about the players in a snapshot. */

/** @import {PlayerView, RoomView} from '../shared/protocol.js' */

/** From this many players on, the wait for a turn is long enough for phones to fall asleep. */
export const BIG_TABLE = 5;

/**
 * @param {RoomView} room
 * @param {number | null} id
 */
export function playerOf(room, id) {
  return room.players.find((player) => player.id === id);
}

/** @param {PlayerView} player */
export function isInRound(player) {
  return player.seated && !player.left;
}

/** @param {PlayerView} player */
export function isAway(player) {
  return !player.computer && !player.connected;
}

/**
 * Whoever sits after the player on turn.
 * @param {RoomView} room
 */
export function nextUp(room) {
  const circle = room.players.filter(isInRound);
  const onTurn = circle.findIndex(({ id }) => id === room.turn);
  return onTurn < 0 || circle.length < 2 ? undefined : circle[(onTurn + 1) % circle.length];
}

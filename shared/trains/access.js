/**
 * Which trains a player may play on. Pure.
 *
 * This repeats a rule of server/tables/train_table.py, since a player plans before their turn
 * and legal plays come only with it. It allows no move. tests/board/test_train_plan.py holds the two equal.
 */

/** @import {RoomView, Train} from '../protocol.js' */

/** @type {(room: RoomView, end: string | null | undefined) => Train | undefined} */
export const trainAt = ({ trains = [] }, end) => trains.find((train) => train.end === end);

/** @type {(room: RoomView, player: number) => Train | undefined} */
export const trainOf = ({ trains = [] }, player) => trains.find(({ owner }) => owner === player);

/** @type {(room: RoomView, player: number) => boolean} Whether a first turn's run is still to finish. */
export const hasRunToCome = ({ yet_to_run: runners = [] }, player) => runners.includes(player);

/**
 * The train whose double would bind this player, if it were their turn.
 * @param {RoomView} room
 * @param {number} player
 */
export function doubleFor(room, player) {
  const doubles = (room.open_doubles || []).map((end) => trainAt(room, end));
  return hasRunToCome(room, player) ? doubles.find((train) => train && train.owner === player) : doubles[0];
}

/**
 * Their own comes first.
 * @param {RoomView} room
 * @param {number} player
 */
export function trainsOpenTo(room, player) {
  const double = doubleFor(room, player);
  if (double) return [double];
  const { trains = [] } = room;
  const others = trains.filter(({ owner, marked }) => owner !== player && (marked || owner === null));
  return [...trains.filter(({ owner }) => owner === player), ...(hasRunToCome(room, player) ? [] : others)];
}

/** @import {Entry, RoomView} from '../protocol.js' */

/**
 * The one thing that happened between two rooms, or null if it was nothing or more than one. Pure.
 * @param {RoomView|null} before
 * @param {RoomView} after
 * @returns {Entry|null}
 */
export function stepBetween(before, after) {
  if (!before || after.step !== before.step + 1) return null;
  // Giving up a round is a step, but `last` still names the move before it.
  return after.result && after.result.kind === 'abandoned' ? null : after.last;
}

/** Questions about the players in a snapshot. */

/** @import {PlayerView, RoomView} from './protocol.js' */

/**
 * @param {PlayerView | undefined} one
 * @param {PlayerView | undefined} other
 */
export const onSameSide = (one, other) =>
  Boolean(one && other && (one === other || (one.team !== undefined && one.team === other.team)));

/** @param {RoomView} room */
export const admission = ({ settings, full }) => (settings.locked ? 'locked' : full ? 'full' : 'open');

/** @param {RoomView} room */
export const canJoin = (room) => admission(room) === 'open';

/**
 * Back in the lobby, the score sheet still has the night's tally.
 * @param {RoomView} room
 */
export const hasScores = ({ phase, players }) => phase !== 'lobby' || players.some(({ wins }) => wins);

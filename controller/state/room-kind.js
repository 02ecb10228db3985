/** Questions about a room, as this device sees it. */

/** @import {RoomView} from '../../shared/protocol.js' */
import { recall, remember } from '../../shared/browser/storage.js';
import { roomCode, showAddress } from '../../shared/net/routes.js';
import { isParty } from '../../shared/room/players.js';

export { isParty };

/** Ends a link that is sent to someone who won't see the party's TV. */
export const AWAY = '?away';
/** Next week they may be on the sofa. */
const EVENING_MS = 12 * 60 * 60 * 1000;

const noted = recall('out-of-sight', { code: '', since: 0 });
/** The code of the party whose TV this person can't see. */
let outOfSight = Date.now() - noted.since < EVENING_MS ? noted.code : '';

/** @param {string} code */
function noteOutOfSight(code) {
  outOfSight = code;
  remember('out-of-sight', { code, since: Date.now() });
}

/** The address is tidied, so that a reload does not undo a change of mind. */
export function heedLink() {
  if (!location.search.startsWith(AWAY)) return;
  noteOutOfSight(roomCode() || '');
  showAddress(location.pathname);
}

/**
 * Whether a display in view shows the table and makes its sounds, so that a phone need not.
 * @param {RoomView} room
 */
export const hasBigScreen = ({ settings, code }) => settings.shared_screen && code !== outOfSight;

/** @param {RoomView} room */
export const toggleBigScreen = (room) => noteOutOfSight(hasBigScreen(room) ? room.code : '');

/**
 * Whether it is one person's game against computers.
 * @param {RoomView} room
 */
export const isSolo = (room) =>
  !isParty(room) && room.players.filter(({ computer }) => !computer).length === 1;

/**
 * Among people, nobody is coached until the match is over.
 * @param {RoomView} room
 */
export const allowsReview = ({ phase, players }) =>
  phase === 'match_over' || players.filter(({ computer }) => !computer).length === 1;

/** Questions that the screens ask of a session. */

/** @import {PlayerView, RoomView, Tile} from '../../shared/protocol.js' */
/** @import {Session} from './session.js' */
import { admission, playerOf } from '../../shared/room/players.js';
import { circleFrom } from '../../shared/room/turns.js';
import { prefs } from './prefs.js';
import { hasBigScreen } from './room-kind.js';
import { sameTile } from './slots.js';

/** A screen this short has no room for both the line and more tiles than this. */
const CRAMPED = { height: 700, tiles: 14 };
/** On less than a tablet, a plan needs all the room. */
const ROOM_TO_PLAN = 600;

/**
 * @typedef {Session & {room: RoomView}} InRoom
 * @typedef {'waiting' | 'door' | 'lobby' | 'game' | 'result'} ScreenName
 */

/**
 * @param {Session} session
 * @returns {ScreenName}
 */
export function screenOf({ status, room, you, settingUp, watching, afterRound }) {
  if (!room || settingUp || ['gone', 'replaced', 'ended'].includes(status)) return 'waiting';
  if (!you && !watching) return 'door';
  if (room.phase === 'lobby') return 'lobby';
  return room.result && afterRound === 'result' ? 'result' : 'game';
}

/** @param {Session} session */
export const me = ({ room, you }) => (room && you ? playerOf(room, you.id) : undefined);

/**
 * Everyone who plays on this device.
 * @param {Pick<Session, 'you'>} session
 */
export const placesOf = ({ you }) => (you ? you.places || [you.id] : []);

/** @param {Session} session */
export const hasPlace = ({ you }) => you !== null;

/**
 * Whether the host has removed this browser, and not let it back in.
 * @param {Session} session
 */
export const isBarred = ({ room, you, lastPlace }) =>
  !you && room !== null && (room.removed || []).some(({ id }) => id === lastPlace);

/**
 * What keeps this device from taking a place, if anything does.
 * @param {InRoom} session
 */
export const admissionOf = (session) => (isBarred(session) ? 'removed' : admission(session.room));

/** @param {Session} session */
export const mayEnter = (session) =>
  !session.you && session.room !== null && admissionOf(/** @type {InRoom} */ (session)) === 'open';

/** @param {Session} session */
export const isShared = ({ you }) => Boolean(you && you.places);

/** @param {InRoom} session */
export const playersHere = (session) =>
  session.room.players.filter(({ id }) => placesOf(session).includes(id));

/**
 * Someone on this device who has asked not to be dealt in.
 * @param {InRoom} session
 */
export const resting = (session) => playersHere(session).find((player) => player.sitting_out);

/** @param {InRoom} session */
export const isHost = (session) =>
  Boolean(session.you && session.you.has_key) || placesOf(session).some((id) => id === session.room.host);

/** @param {Session} session */
export const isMyTurn = (session) =>
  placesOf(session).some((id) => session.room && session.room.turn === id && !session.room.paused);

/**
 * @param {Session} session
 * @param {Session} before
 */
export const turnBegan = (session, before) =>
  isMyTurn(session) &&
  !(isMyTurn(before) && before.room && session.room && before.room.turn === session.room.turn);

/**
 * @param {Session} session
 * @param {Session} before
 */
export const placeCameFree = (session, before) =>
  mayEnter(session) && !before.you && before.room !== null && !mayEnter(before);

/**
 * The page keeps its own cover too, since a phone changes hands before the server has answered.
 * @param {Session} session
 */
export const isCovered = (session) =>
  isShared(session) &&
  session.you !== null &&
  (Boolean(session.you.covered) || session.uncovered !== session.you.id);

/**
 * Beside a big screen, the line makes way on request, or for a hand that needs the room.
 * @param {InRoom} session
 */
export function showsTable(session) {
  const player = me(session);
  const handOnly = hasBigScreen(session.room) && player && player.seated;
  if (!handOnly) return true;
  const plans = Boolean(session.room.trains);
  const cramped = plans
    ? Math.min(innerWidth, innerHeight) < ROOM_TO_PLAN
    : innerHeight <= CRAMPED.height && session.slots.length > CRAMPED.tiles;
  if (isShared(session)) return !(plans && cramped) || isCovered(session);
  return prefs.line === null ? !prefs.large && !cramped : prefs.line;
}

/**
 * @param {Session} session
 * @param {Tile} tile
 */
export const playsOf = ({ you }, tile) =>
  you ? you.plays.filter((play) => sameTile(play.tile, tile)) : [];

/**
 * The ways to play the tile that has been picked up.
 * @param {Session} session
 */
export function chosenPlays(session) {
  const slot = session.slots.find(({ key }) => key === session.chosen);
  return slot ? playsOf(session, slot.tile) : [];
}

/**
 * 0 on this device's turn, 1 when it is next, and -1 when it has no turn coming.
 * @param {InRoom} session
 */
export function turnsToGo(session) {
  const { room } = session;
  if (room.turn === null) return -1;
  const coming = room.last_lap || circleFrom(room, room.turn).map(({ id }) => id);
  return coming.findIndex((id) => placesOf(session).includes(id));
}

/** @type {(player: PlayerView, room: RoomView) => boolean} They wait for the last lap to end. */
export const isOut = ({ seated, tiles }, { phase }) => phase === 'playing' && seated && tiles === 0;

/** @param {InRoom} session */
export function partnersOf(session) {
  const player = me(session);
  if (!player || typeof player.team !== 'number') return [];
  return session.room.players.filter((other) => other !== player && other.team === player.team && !other.left);
}

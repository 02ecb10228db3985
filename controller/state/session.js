/** All that the room page knows, and how the server's messages change it. No DOM, no effects. */

/** @import {Hint, Move, RoomView, ServerError, ServerMessage, Snapshot, YouView} from '../../shared/protocol.js' */
/** @import {Status} from '../../shared/net/connection.js' */
/** @import {Slot} from './slots.js' */
import { placeCameFree } from './situation.js';
import { followHand, slotsFor } from './slots.js';

/**
 * @typedef {ServerError | {key: string, params?: Record<string, string | number>}} Notice
 *
 * @typedef {object} Session
 * @property {Status} status
 * @property {RoomView | null} room
 * @property {YouView | null} you
 * @property {boolean} settingUp A game on one device is still being put together.
 * @property {string | null} refusedName The setting up waits for another name in its place.
 * @property {string | null} joining The name sent, until it is answered.
 * @property {number | null} claiming The player whose place has been asked for.
 * @property {boolean} watching
 * @property {Slot[]} slots
 * @property {string | null} chosen The slot picked up, which waits for an end or a second tap.
 * @property {{move: Move, player: number, slot: string | null} | null} pending Not yet answered.
 * @property {Hint | null} hint
 * @property {number | null} uncovered Who last asked for their hand on this shared device. No
 *   snapshot takes that back, since it may have been sent before the asking.
 * @property {'landing' | 'result' | 'table'} afterRound What a finished round shows: first its last
 *   tile landing, then the result, and the table again on request.
 * @property {Notice | null} notice
 */

/** @type {Session} */
export const NEW_SESSION = {
  status: 'connecting',
  room: null,
  you: null,
  settingUp: false,
  refusedName: null,
  joining: null,
  claiming: null,
  watching: false,
  slots: [],
  chosen: null,
  pending: null,
  hint: null,
  uncovered: null,
  afterRound: 'result',
  notice: null,
};

/**
 * @param {Session} session
 * @param {ServerMessage} message
 * @returns {Session}
 */
export function receive(session, message) {
  switch (message.type) {
    case 'snapshot':
      return withSnapshot(session, message);
    case 'error':
      return withRefusal(session, message);
    case 'hint':
      return session.room && session.room.step === message.step && !session.pending
        ? { ...session, hint: message }
        : session;
    default:
      return session;
  }
}

/**
 * @param {Session} session
 * @param {Session['status']} status
 * @returns {Session}
 */
export function withStatus(session, status) {
  const next = { ...session, status };
  // A claim lives no longer than the connection that made it.
  if (status !== 'open') next.claiming = null;
  // The server covers the hand of every new connection.
  if (status === 'open') next.uncovered = null;
  if (status === 'replaced') Object.assign(next, { uncovered: null, pending: null });
  return next;
}

/**
 * @param {Session} session
 * @param {Snapshot} snapshot
 * @returns {Session}
 */
function withSnapshot(session, { room, you }) {
  const before = session.room;
  const next = { ...session, room, you, slots: nextSlots(session, room, you) };
  if (!before || before.step !== room.step) {
    Object.assign(next, { pending: null, chosen: null, hint: null });
    next.afterRound = before && before.phase === 'playing' ? 'landing' : 'result';
    if (you) next.notice = null;
  }
  if (!you || !you.plays.length) next.chosen = null;
  if (!you) Object.assign(next, { pending: null, uncovered: null });
  if (!you || you.covered) next.hint = null;
  if (room.phase !== 'lobby') next.settingUp = false;
  if (you && !session.you) {
    Object.assign(next, { joining: null, claiming: null, watching: false, notice: null });
  }
  if (placeCameFree(next, session)) next.notice = { key: 'controller.place_free' };
  return next;
}

/**
 * @param {Session} session
 * @param {RoomView} room
 * @param {YouView | null} you
 */
function nextSlots(session, room, you) {
  if (!you || you.covered) return [];
  const sameOwner = session.you && session.you.id === you.id;
  if (!sameOwner || !room.line) return slotsFor(you.hand);
  return followHand(session.slots, you.hand, session.pending && session.pending.slot);
}

/**
 * Whatever was waiting for an answer has had it.
 * @param {Session} session
 * @param {ServerError} error
 * @returns {Session}
 */
function withRefusal(session, error) {
  const next = { ...session, notice: error, pending: null, joining: null, claiming: null };
  if (error.code === 'room_full' && !session.you) next.watching = true;
  return next;
}

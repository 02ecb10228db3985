/** All that the room page knows, and how the server's messages change it. No DOM, no effects. */

/** @import {Status} from '../../shared/net/connection.js' */
/** @import {Entry, Hint, Move, RoomView, ServerError, ServerMessage, Snapshot, Tile, YouView} from '../../shared/protocol.js' */
/** @import {Arrangement, Slot} from './slots.js' */
import { reviewPick } from './ahead.js';
import { tellMissed } from './missed.js';
import { isBarred, mayEnter, placeCameFree, placesOf } from './situation.js';
import { arrangementOf, followHand, restoreHand, slotsFor } from './slots.js';

/**
 * @typedef {{key: string, params?: Record<string, string | number>}} Text
 * @typedef {ServerError | Text | {news: Text[], missed?: readonly Entry[]}} Notice News outlasts the
 *   steps that follow it. A layout may have more to say of what was `missed`.
 * @typedef {{name: string, unique: boolean, badge?: number}} Joining
 *
 * @typedef {object} Session
 * @property {Status} status
 * @property {RoomView | null} room
 * @property {YouView | null} you
 * @property {boolean} settingUp A game on one device is still being put together.
 * @property {string | null} refusedName The setting up waits for another name in its place.
 * @property {Joining | null} joining What was sent, until it is answered.
 * @property {{player: number, typed: string} | null} namesake Someone here has the name typed.
 * @property {{player: number, canTakeBack: boolean} | null} former The place that this device had,
 *   which is on another now. Without the right to take it back, it has to be asked for.
 * @property {number | null} lastPlace Who last played here. The room names those that it keeps out.
 * @property {boolean} returning It had a place in this kept room on an earlier evening.
 * @property {readonly Entry[]} missed From the welcome, until the snapshot that follows it.
 * @property {number | null} claiming The player whose place has been asked for.
 * @property {boolean} watching
 * @property {Slot[]} slots
 * @property {Record<number, Arrangement>} arranged By player: the hands put in order since the deal.
 * @property {Record<number, Tile[]>} plans By player: the tiles lined up to be played in that order.
 * @property {string | null} ahead The slot picked for the coming turn.
 * @property {string | null} chosen The slot picked up, which waits for an end or a second tap.
 * @property {{move: Move, player: number, slot: string | null} | null} pending Not yet answered.
 * @property {Hint | null} hint
 * @property {number | null} uncovered Who last asked for their hand on this shared device. No
 *   snapshot takes that back, since it may have been sent before the asking.
 * @property {'landing' | 'result' | 'table'} afterRound What a finished round shows: first its last
 *   tile landing, then the result, and the table again on request.
 * @property {Notice | null} notice
 */

const PLACE_FREE = { key: 'controller.place_free' };
const LET_BACK = { key: 'controller.let_back' };
/** @param {Notice | null} notice */
export const isGoodNews = (notice) => notice === PLACE_FREE || notice === LET_BACK;

/**
 * A hint that is overtaken by a move, or by the phone changing hands, is no longer wanted. Nor is a
 * watcher to blame for the other watchers' reactions.
 */
const NOT_WORTH_SAYING = ['stale', 'covered', 'too_many_reactions'];

/** @type {Session} */
export const NEW_SESSION = {
  status: 'connecting',
  room: null,
  you: null,
  settingUp: false,
  refusedName: null,
  joining: null,
  namesake: null,
  former: null,
  lastPlace: null,
  returning: false,
  missed: [],
  claiming: null,
  watching: false,
  slots: [],
  arranged: {},
  plans: {},
  ahead: null,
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
    case 'welcome':
      return { ...session, missed: message.missed || [] };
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
  // The server covers the hand of every new connection.
  if (status === 'open') next.uncovered = null;
  if (status === 'replaced' || status === 'ended') {
    Object.assign(next, { uncovered: null, pending: null, claiming: null, ahead: null });
  }
  return next;
}

/**
 * @param {Session} session
 * @param {Snapshot} snapshot
 * @returns {Session}
 */
function withSnapshot(session, { room, you }) {
  const before = session.room;
  const held = isNewDeal(session, room) ? { ...session, slots: [], arranged: {}, plans: {}, ahead: null } : session;
  const next = { ...held, room, you, lastPlace: you ? you.id : session.lastPlace, ...nextHand(held, you) };
  if (!before || before.step !== room.step) {
    Object.assign(next, { pending: null, chosen: null, hint: null });
    next.afterRound = before && before.phase === 'playing' ? 'landing' : 'result';
    if (you && !(next.notice && 'news' in next.notice)) next.notice = null;
  }
  if (!you || !you.plays.length) next.chosen = null;
  if (!you) Object.assign(next, { pending: null, uncovered: null });
  if (!you || you.covered) next.hint = null;
  if (room.phase !== 'lobby') next.settingUp = false;
  Object.assign(next, reviewPick(next, session), atTheDoor(next, session));
  const news = tellMissed(session.missed, next, session.pending !== null);
  return { ...next, missed: [], notice: news || next.notice };
}

/**
 * What a snapshot changes for someone on their way in.
 * @param {Session & {room: RoomView}} next
 * @param {Session} before
 * @returns {Partial<Session>}
 */
function atTheDoor(next, before) {
  const { room, you, former, claiming } = next;
  if (you && (!before.you || former)) {
    const settled = { returning: false, joining: null, namesake: null, former: null, claiming: null };
    return { ...settled, watching: false, notice: null };
  }
  if (isBarred(next)) return { former: null, claiming: null, namesake: null, notice: null };
  if (claiming !== null && placesOf(next).includes(claiming)) return { claiming: null };
  if (former && !room.players.some(({ id, left }) => id === former.player && !left)) {
    const returning = Boolean(room.name);
    return { former: null, claiming: null, returning, notice: returning ? null : { key: 'error.unknown_token' } };
  }
  if (placeCameFree(next, before)) return { notice: isBarred(before) ? LET_BACK : PLACE_FREE };
  return isGoodNews(next.notice) && !mayEnter(next) ? { notice: null } : {};
}

/**
 * @param {Session} session
 * @param {RoomView} room
 */
function isNewDeal({ room: before, missed }, { round, step, last }) {
  if (missed.some(({ kind }) => kind === 'deal')) return true;
  if (!before) return false;
  return before.round !== round || (before.step !== step && last !== null && last.kind === 'deal');
}

/**
 * @param {Session} session
 * @param {YouView | null} you
 * @returns {Pick<Session, 'slots' | 'arranged'>}
 */
function nextHand({ you: before, slots: shown, arranged, pending }, you) {
  if (!you || you.covered) return { slots: [], arranged };
  const own = arranged[you.id];
  const slots =
    before && before.id === you.id && shown.length
      ? followHand(shown, you.hand, { played: pending && pending.slot, arranged: Boolean(own) })
      : own ? restoreHand(own, you.hand) : slotsFor(you.hand);
  return { slots, arranged: own ? { ...arranged, [you.id]: arrangementOf(slots, you.hand) } : arranged };
}

/**
 * An error with a `ref` answers that ask alone. Any other answers whatever else was waiting.
 * @param {Session} session
 * @param {ServerError} error
 * @returns {Session}
 */
function withRefusal(session, error) {
  if (error.ref) return NOT_WORTH_SAYING.includes(error.reason) ? session : { ...session, notice: error };
  const { joining, room, you, pending } = session;
  // The tap came just after the same move was made for them.
  if (error.code === 'stale' && !pending && room && room.settings.forced_moves) return session;
  if (joining && error.code === 'name_taken') {
    const namesake = { player: Number(error.params.player), typed: joining.name };
    return { ...session, joining: null, namesake };
  }
  const next = { ...session, notice: error, pending: null, joining: null };
  if (!you || error.code === 'claim_refused') next.claiming = null;
  if (error.reason === 'barred' && !you) return { ...next, lastPlace: Number(error.params.player), notice: null };
  if (error.code === 'room_full' && !you) next.watching = true;
  return next;
}

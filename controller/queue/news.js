/** What the queue means for the people on this phone. */

/** @import {PlayerView, RoomView} from '../../shared/protocol.js' */
/** @import {Session} from '../state/session.js' */
import { atTable, offersTo, placeInQueue, prospectOf } from '../../shared/room/queue.js';
import { isShared, placesOf } from '../state/situation.js';

/**
 * Those here who wait or are about to, whoever sits down soonest first.
 * @param {Session} session
 */
export function queuedHere(session) {
  const { room } = session;
  if (!room) return [];
  const turn = (/** @type {PlayerView} */ player) =>
    prospectOf(player, room) === 'giving_way' ? room.players.length : placeInQueue(player, room);
  return room.players
    .filter((player) => placesOf(session).includes(player.id) && prospectOf(player, room))
    .sort((a, b) => turn(a) - turn(b));
}

/**
 * Those who have asked to pair with someone here.
 * @param {Session} session
 */
export function offersHere(session) {
  const { room } = session;
  if (!room) return [];
  const here = room.players.filter(({ id }) => placesOf(session).includes(id));
  return room.players.filter((other) => here.some((player) => offersTo(player, room).includes(other)));
}

/** @param {Session} session */
function callsOn(session) {
  const room = /** @type {RoomView} */ (session.room);
  return queuedHere(session)
    .map((player) => ({ id: player.id, prospect: prospectOf(player, room) }))
    .filter(({ prospect }) => prospect === 'up_next' || prospect === 'sitting_down')
    .map(({ id, prospect }) => `${id} ${prospect}`);
}

/**
 * Those here who have just been given a seat that they were not getting ready for.
 * @type {(session: Session, before: Session) => PlayerView[]}
 */
function seatedUnawares({ room }, before) {
  const earlier = before.room;
  if (!room || !room.queue || !earlier) return [];
  const unready = queuedHere(before).filter((player) => prospectOf(player, earlier) !== 'sitting_down');
  const stays = (/** @type {PlayerView} */ player) => !prospectOf(player, room) && !player.sitting_out && !player.left;
  return atTable(room).filter((player) => stays(player) && unready.some(({ id }) => id === player.id));
}

/** @type {(session: Session, before: Session) => Session['notice']} */
export function tellSeated(session, before) {
  const key = isShared(session) ? 'queue.news.seated_name' : 'queue.news.seated';
  const news = seatedUnawares(session, before).map(({ name }) => ({ key, params: { name } }));
  return news.length ? { news } : null;
}

/**
 * Someone here has just become next, learnt that they play the coming match, or been seated.
 * @type {(session: Session, before: Session) => boolean}
 */
export const seatCameNearer = (session, before) =>
  session.room !== before.room &&
  (callsOn(session).some((call) => !callsOn(before).includes(call)) || seatedUnawares(session, before).length > 0);

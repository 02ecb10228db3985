/** Questions that a table of trains asks of a session. No DOM, no effects. */

/** @import {Play, Tile} from '../../shared/protocol.js' */
/** @import {InRoom} from '../state/situation.js' */
/** @import {Plan} from './plan.js' */
import { hasRunToCome, trainOf } from '../../shared/trains/access.js';
import { isCovered, isMyTurn, playsOf } from '../state/situation.js';
import { closeGaps, sameTile } from '../state/slots.js';
import { placeIn, runOf } from './plan.js';

/** @param {InRoom} session The tiles that may be shown. */
export const heldSlots = (session) => (isCovered(session) ? [] : closeGaps(session.slots));

/** @param {InRoom} session */
export const ownTrain = ({ room, you }) => (you ? trainOf(room, you.id) : undefined);

/** @param {InRoom} session It is the turn of whoever's tiles are showing. */
export const holdsTurn = (session) =>
  isMyTurn(session) && !isCovered(session) && session.you !== null && session.you.id === session.room.turn;

/** @param {InRoom} session */
export const isOnRun = ({ room, you }) => you !== null && hasRunToCome(room, you.id);

/**
 * Of the tiles that were lined up, those still in hand.
 * @param {InRoom} session
 * @returns {Plan}
 */
export function planOf(session) {
  const { you, plans } = session;
  const train = ownTrain(session);
  const isHeld = (/** @type {Tile} */ tile) => heldSlots(session).some((slot) => sameTile(slot.tile, tile));
  return { start: train ? train.number : 0, tiles: ((you && plans[you.id]) || []).filter(isHeld) };
}

/** @param {InRoom} session */
export function sparesOf(session) {
  const plan = planOf(session);
  return heldSlots(session).filter(({ tile }) => placeIn(plan, tile) < 0);
}

/**
 * The plan's first tile, if a first turn can lay it now.
 * @param {InRoom} session
 * @returns {Play | undefined}
 */
export function nextOfRun(session) {
  const [tile] = runOf(planOf(session));
  return tile && isOnRun(session) ? playsOf(session, tile)[0] : undefined;
}

/** @type {(session: InRoom, tile: Tile) => string | null} */
export function slotKey(session, tile) {
  const slot = heldSlots(session).find((each) => sameTile(each.tile, tile));
  return slot ? slot.key : null;
}

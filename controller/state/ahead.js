/** A tile picked before its turn. No DOM, no effects. */

/** @import {Session} from './session.js' */
/** @import {InRoom} from './situation.js' */
import { tileName } from '../../shared/domino-renderer.js';
import { isMyTurn, isShared, playsOf, turnsToGo } from './situation.js';

/**
 * Never on a shared phone, whose hands are covered when their turns come.
 * @param {InRoom} session
 */
export const canPickAhead = (session) => !isShared(session) && turnsToGo(session) > 0;

/** @param {Session} session */
export const slotAhead = ({ slots, ahead }) => slots.find(({ key }) => key === ahead);

/**
 * The ways to play it. Ends that show the same number and score the same are one way.
 * @param {InRoom} session
 */
export function waysAhead(session) {
  const slot = slotAhead(session);
  const plays = slot ? playsOf(session, slot.tile) : [];
  const effects = plays.map(({ end, points }) => `${end && session.room.ends[end]}+${points || 0}`);
  return plays.filter((play, index) => effects.indexOf(effects[index]) === index);
}

/**
 * What a snapshot of the same deal makes of the pick.
 * @param {InRoom} next
 * @param {Session} before
 * @returns {Partial<Session>}
 */
export function reviewPick(next, before) {
  const slot = slotAhead(next);
  const sameHand = next.you && before.you && String(next.you.hand) === String(before.you.hand);
  if (!slot || !sameHand || isShared(next) || turnsToGo(next) < 0) return { ahead: null };
  const ways = waysAhead(next).length;
  if (!isMyTurn(next) || ways === 1) return {};
  const key = ways ? 'controller.ahead.several_ways' : 'controller.ahead.no_fit';
  return { ahead: null, notice: { news: [{ key, params: { tile: tileName(slot.tile) } }] } };
}

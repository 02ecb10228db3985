/** The reasons that the phone gives: for a refusal, for a tap that did nothing, for having no tiles. */

/** @import {Tile} from '../../shared/protocol.js' */
/** @import {Notice} from './session.js' */
/** @import {InRoom} from './situation.js' */
import { tileName } from '../../shared/domino-renderer.js';
import { eitherOf, errorText, t } from '../../shared/lang/index.js';
import games from '../../shared/room/games.js';
import { playerOf, statusOf } from '../../shared/room/players.js';
import { isParty } from './room-kind.js';
import { admissionOf, isShared, me, resting, turnsToGo } from './situation.js';

/** @type {(notice: Notice) => string} */
export function noticeText(notice) {
  if ('news' in notice) return notice.news.map(noticeText).join(' ');
  return 'key' in notice ? t(notice.key, notice.params) : errorText(notice);
}

/**
 * Why a tap does nothing now.
 * @param {InRoom} session
 * @param {Tile} [tile] Without one, the tap was on the boneyard.
 * @returns {Notice}
 */
export function whyNot(session, tile) {
  const { room, you } = session;
  const onTurn = playerOf(room, room.turn);
  if (!onTurn) return { key: 'controller.why.round_over' };
  if (room.paused) return { key: 'error.paused' };
  if (tile && turnsToGo(session) < 0) return { key: 'controller.why.no_more_turns' };
  if (!tile && !room.boneyard) return { key: 'error.boneyard_empty' };
  if (!you || onTurn.id !== you.id || you.covered) {
    return { key: 'error.not_your_turn', params: { name: onTurn.name } };
  }
  if (!tile) return { key: you.plays.length ? 'controller.why.must_play' : 'error.has_drawn' };
  if (!room.line) {
    return { key: 'error.must_open_with', params: { tile: tileName(you.plays[0].tile) } };
  }
  const numbers = eitherOf([...new Set(Object.values(room.ends))].map(String));
  return { key: 'controller.why.no_fit', params: { tile: tileName(tile), numbers } };
}

/**
 * Why there are no tiles on this screen, if there are none.
 * @param {InRoom} session
 */
export function whyNoHand(session) {
  const player = me(session);
  if (!player) return t(`controller.watching.${admissionOf(session)}`);
  // With a queue a break may cost the seat, and a bar of its own says who waits for one.
  const { queue } = session.room;
  const onABreak = games[session.room.rules.game].lowest_wins ? 'controller.sitting_out.at_a_cost' : 'controller.sitting_out';
  if (statusOf(player, session.room) === 'sitting_out') return t(queue ? 'status.sitting_out' : onABreak);
  if (player.seated || queue) return '';
  return t(session.room.rules.partners ? 'controller.next_seat' : 'controller.next_deal');
}

/**
 * The words on the button that ends a break, if someone here is taking one.
 * @param {InRoom} session
 */
export function wayBackIn(session) {
  const player = resting(session);
  if (!player) return '';
  if (session.room.queue && !player.seated && isParty(session.room)) {
    return t(isShared(session) ? 'controller.place.rejoin_named' : 'controller.place.rejoin', player);
  }
  return t(isShared(session) ? 'controller.deal_in' : 'controller.place.come_back', player);
}

/** What the game screen says: whose turn it is, and what to do about it. */

/** @import {Layout} from '../screens/game.js' */
/** @import {InRoom} from '../state/situation.js' */
import { t } from '../../shared/lang/index.js';
import { playerOf } from '../../shared/room/players.js';
import { isCovered, isHost, isMyTurn, isShared } from '../state/situation.js';

/** @type {(session: InRoom, words: Layout['words']) => string} */
export function headline(session, words) {
  const { room, hint } = session;
  if (room.result) return t('controller.over.round');
  if (room.paused) return t(room.showing ? 'showing.title' : 'game.paused');
  if (hint) return words.hint(session, hint);
  if (isMyTurn(session) && !isShared(session)) return t('controller.your_turn');
  const player = playerOf(room, room.turn);
  const changesHands = isMyTurn(session) && isCovered(session) && !session.pending;
  return player
    ? t(changesHands ? 'controller.hand_over' : 'game.turn', { name: player.name })
    : '';
}

/** @type {(session: InRoom, words: Layout['words']) => string} */
export function advice(session, words) {
  const { room, you } = session;
  if (session.pending && session.status !== 'open') return t('controller.move_waits');
  if (room.showing) return t('showing.waits');
  if (room.paused) return t(isHost(session) ? 'controller.paused_by_you' : 'controller.paused_advice');
  if (you && room.turn === you.id && !isCovered(session)) return words.onTurn(session, you);
  const onTurn = playerOf(room, room.turn);
  if (room.countdown && ['skip', 'stand_in', 'give_up'].includes(room.countdown.kind)) {
    const kind = room.countdown.kind === 'skip' && room.skip_lays ? 'lay' : room.countdown.kind;
    return t(`controller.countdown.${kind}`, { name: onTurn ? onTurn.name : '' });
  }
  if (onTurn && !onTurn.connected && !onTurn.stand_in) {
    return t('controller.waiting_for', { name: onTurn.name });
  }
  return words.offTurn(session);
}

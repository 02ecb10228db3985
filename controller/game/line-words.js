/** What the game screen says to do about a line. */

/** @import {Words} from '../screens/game.js' */
/** @import {InRoom} from '../state/situation.js' */
import { tileName } from '../../shared/domino-renderer.js';
import { t } from '../../shared/lang/index.js';
import { LINE_IN_SIGHT, describeLast } from '../../shared/narration/narration.js';
import { playerOf } from '../../shared/room/players.js';
import { slotAhead } from '../state/ahead.js';
import { prefs } from '../state/prefs.js';
import { chosenPlays, isMyTurn } from '../state/situation.js';

/** @param {InRoom} session */
function aboutPick(session) {
  const slot = slotAhead(session);
  if (!slot) return '';
  const fate = prefs.confirm ? 'picked_to_confirm' : isMyTurn(session) ? 'playing' : 'picked';
  return t(`controller.ahead.${fate}`, { tile: tileName(slot.tile) });
}

/** @type {Words} */
export const LINE_WORDS = {
  hint: ({ room }, { tile, end }) =>
    t(`controller.hint_play.${end || 'opening'}`, { tile: tileName(tile), number: end && room.ends[end] }),
  offTurn: (session) => aboutPick(session) || describeLast(session, LINE_IN_SIGHT),
  aside: aboutPick,

  onTurn(session, you) {
    const { room, hint } = session;
    if (session.ahead) return aboutPick(session);
    const choices = chosenPlays(session);
    if (choices.length > 1) return t('controller.which_end');
    if (choices.length === 1) return t('controller.tap_again', { tile: tileName(choices[0].tile) });
    if (hint) {
      const other = playerOf(room, hint.params.player);
      return t(`controller.hint_reason.${hint.reason}`, { ...hint.params, name: other && other.name });
    }
    if (session.status !== 'open') return t('controller.move_can_wait');
    const forced = room.settings.forced_moves;
    if (you.can_draw) return t(forced ? 'controller.forced.draw' : 'say.must_draw');
    if (you.can_pass) return t(forced ? 'controller.forced.pass' : 'controller.must_pass');
    if (you.can_hand_over) return t('controller.open_or_hand_over');
    if (room.line || !you.plays.length) return t('controller.must_play');
    return you.plays.length === 1
      ? t('controller.open_with', { tile: tileName(you.plays[0].tile) })
      : t('controller.open_freely');
  },
};

/** Tells someone who is reading in a dialog that the table is waiting for them. */

/** @import {InRoom} from '../state/situation.js' */
import { el, loadStyles, redraw } from '../../shared/dom/dom.js';
import { t } from '../../shared/lang/index.js';
import { closeDialogs } from '../../shared/panels/dialog.js';
import { playerOf } from '../../shared/room/players.js';
import { isMyTurn, isShared } from '../state/situation.js';

export const turnCallStyles = loadStyles(new URL('turn-call.css', import.meta.url));

export function createTurnCall() {
  const element = el('div', { class: 'turn-call', role: 'alert' });

  /** @param {InRoom} session */
  function show(session) {
    const player = isMyTurn(session) && playerOf(session.room, session.room.turn);
    const call = player && t(isShared(session) ? 'game.turn' : 'controller.your_turn', { name: player.name });
    const back = el('button', { class: 'button', onclick: closeDialogs }, t('controller.back_to_game'));
    redraw(element, call && [el('b', {}, call), back]);
  }

  return { element, show };
}

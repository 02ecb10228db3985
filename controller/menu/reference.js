/** Things to look up: the rules, the score sheet, the last result. */

/** @import {RoomView, SheetRow} from '../../shared/protocol.js' */
/** @import {Actions} from '../room/actions.js' */
import { el } from '../../shared/dom/dom.js';
import { openHelp } from '../../shared/help/help.js';
import { t } from '../../shared/lang/index.js';
import { createResult } from '../../shared/result/result.js';
import { openSheet } from '../../shared/sheet/sheet.js';
import { withCoach } from '../coach/offers.js';
import { openLiveDialog, openLivePanel } from './live-dialog.js';

/** @param {Actions} actions */
export const openHowToPlay = (actions) => openLivePanel(actions, openHelp);

/** @param {Actions} actions */
export function openScoreSheet(actions) {
  const { you } = actions.current();
  const own = you && !you.places ? you.id : undefined;
  /** @type {(round: SheetRow, match: RoomView) => void} */
  const onReplay = (round, match) => withCoach((coach) => coach.replayRound(actions, round, match));
  return openLivePanel(actions, (room, onClose) => openSheet(room, actions.ask, onClose, { own, onReplay }));
}

/** @param {Actions} actions */
export async function openLastResult(actions) {
  const sheet = await actions.ask({ type: 'get_sheet' });
  if (!sheet || sheet.type !== 'sheet') return;
  const { last_result: result, last_players: players, last_winners: winners } = sheet;
  const body = el('div', { class: 'outcome' }, !result && t('controller.no_result'));
  openLiveDialog(actions, { title: () => t('controller.menu.last_result'), body });
  // With no round on the sheet, the result is of an earlier match, whose rules may have differed.
  const rules = sheet.rounds.length ? actions.current().room.rules : undefined;
  if (result) createResult(body).show({ step: 0, result, players, winners, rules });
}

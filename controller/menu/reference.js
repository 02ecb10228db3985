/** Things to look up: the rules, the score sheet, the last result. */

/** @import {Sheet} from '../../shared/protocol.js' */
/** @import {Actions} from '../actions.js' */
import { createResult } from '../../shared/board/result.js';
import { el } from '../../shared/dom.js';
import { t } from '../../shared/lang/index.js';
import { openHelp } from '../../shared/panels/help.js';
import { openSheet } from '../../shared/panels/sheet.js';
import { openLiveDialog } from './live-dialog.js';

/** @param {Actions} actions */
export const openHowToPlay = (actions) => openHelp(actions.current().room.rules);

/**
 * @param {Actions} actions
 * @returns {Promise<Sheet | null>}
 */
async function fetchSheet(actions) {
  const answer = await actions.ask({ type: 'get_sheet' }, 'sheet');
  return answer && answer.type === 'sheet' ? answer : null;
}

/** @param {Actions} actions */
export async function openScoreSheet(actions) {
  const sheet = await fetchSheet(actions);
  if (sheet) openSheet(actions.current().room, sheet);
}

/** @param {Actions} actions */
export async function openLastResult(actions) {
  const sheet = await fetchSheet(actions);
  if (!sheet) return;
  const { room } = actions.current();
  const { last_result: result, rounds } = sheet;
  const body = el('div', { class: 'outcome' }, !result && t('controller.no_result'));
  openLiveDialog(actions, { title: () => t('controller.menu.last_result'), body });
  if (!result) return;
  // In All Fives the scores have moved on since.
  const { scores } = rounds[rounds.length - 1] || { scores: {} };
  const players = room.players.map((player) =>
    player.id in scores ? { ...player, score: scores[player.id] } : player,
  );
  const phase = room.result ? room.phase : 'round_over';
  createResult(body).show({ ...room, phase, players, result }, { animate: false });
}

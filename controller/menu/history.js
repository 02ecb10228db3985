/** The room's history, and keeping the room. */

/** @import {Ask} from '../../shared/history/parts.js' */
/** @import {Actions} from '../room/actions.js' */
import { openKeep } from '../../shared/history/keep.js';
import { openHistory } from '../../shared/history/panel.js';
import { isHost } from '../state/situation.js';
import { openLivePanel } from './live-dialog.js';

/** @type {(actions: Actions) => Ask} These dialogs say what went wrong, so no banner need. */
const askQuietly = (actions) => async (message) => {
  const answer = await actions.ask(message);
  actions.change({ notice: null });
  return answer;
};

/** @param {Actions} actions */
export function openKeeping(actions) {
  openLivePanel(actions, (room, onClose) => openKeep(room, { ask: askQuietly(actions), onClose }), isHost);
}

/** @param {Actions} actions */
export function openStandings(actions) {
  const onKeep = isHost(actions.current()) && (() => isHost(actions.current()) && openKeeping(actions));
  const { you } = actions.current();
  const hasKey = Boolean(you && you.has_key);
  openLivePanel(actions, (room, onClose) => openHistory(room, { ask: askQuietly(actions), onClose, onKeep, hasKey }));
}

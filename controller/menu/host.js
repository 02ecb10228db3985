/** The host's dialogs. */

/** @import {Actions} from '../room/actions.js' */
import { el } from '../../shared/dom/dom.js';
import { openHostPanel } from '../../shared/host/host.js';
import { t } from '../../shared/lang/index.js';
import { createButtons } from '../../shared/panels/controls.js';
import { levelsIn } from '../../shared/room/game.js';
import { isHost } from '../state/situation.js';
import { openLiveDialog, openLivePanel } from './live-dialog.js';
import { withHistory } from './with-history.js';

/** @param {Actions} actions */
export function openHostControls(actions) {
  const onKeep = () => withHistory(({ openKeeping }) => openKeeping(actions));
  openLivePanel(actions, (room, onClose) => openHostPanel(room, actions.send, { onClose, onKeep }), isHost);
}

/** @param {Actions} actions */
export function openComputers(actions) {
  const levels = createButtons('column');
  levels.show(
    levelsIn(actions.current().room).map((level) => ({
      key: level,
      text: t(`level.${level}`),
      run() {
        actions.send({ type: 'add_computer', level });
        dialog.close();
      },
    })),
  );
  const title = () => t('controller.lobby.computer');
  const dialog = openLiveDialog(actions, {
    title,
    body: el('div', {}, levels.element),
    applies: isHost,
  });
}

/** The host's dialogs. */

/** @import {Actions} from '../actions.js' */
import { el } from '../../shared/dom.js';
import { t } from '../../shared/lang/index.js';
import { createActions } from '../../shared/panels/controls.js';
import { openHostPanel } from '../../shared/panels/host.js';
import { ignoreSecondTap } from '../second-tap.js';
import { LEVELS } from '../state/setup.js';
import { isHost, screenOf } from '../state/situation.js';
import { openLiveDialog } from './live-dialog.js';

/** @param {Actions} actions */
export function openHostControls(actions) {
  const onClose = actions.follow(() => {
    const session = actions.current();
    if (isHost(session) && screenOf(session) !== 'waiting') panel.update(session.room);
    else panel.close();
  });
  ignoreSecondTap();
  const panel = openHostPanel(actions.current().room, actions.send, { onClose });
}

/** @param {Actions} actions */
export function openComputers(actions) {
  const levels = createActions('column');
  levels.show(
    LEVELS.map((level) => ({
      key: level,
      text: t(`level.${level}`),
      run() {
        actions.send({ type: 'add_computer', level });
        dialog.close();
        ignoreSecondTap();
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

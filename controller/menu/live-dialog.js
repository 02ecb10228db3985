/** @import {Panel} from '../../shared/panels/dialog.js' */
/** @import {Actions} from '../room/actions.js' */
/** @import {InRoom} from '../state/situation.js' */
import { loadStyles } from '../../shared/dom/dom.js';
import { controlStyles } from '../../shared/panels/controls.js';
import { keepFocus, openDialog } from '../../shared/panels/dialog.js';
import { screenOf } from '../state/situation.js';

const styles = Promise.all([
  controlStyles,
  loadStyles(new URL('../styles/menu.css', import.meta.url)),
]);

/**
 * Keeps one of the shared panels up to date, and closes it when it no longer applies.
 * @param {Actions} actions
 * @param {(room: InRoom['room'], onClose: () => void) => Panel} open
 * @param {(session: InRoom) => boolean} [applies]
 */
export function openLivePanel(actions, open, applies = () => true) {
  const onClose = actions.follow(() => {
    const session = actions.current();
    if (screenOf(session) === 'waiting' || !applies(session)) panel.close();
    else panel.update(session.room);
  });
  const panel = open(actions.current().room, onClose);
}

/**
 * A dialog that follows the session, and closes when it no longer applies.
 * @param {Actions} actions
 * @param {object} options
 * @param {() => string} options.title
 * @param {Node} options.body
 * @param {Node} [options.bar]
 * @param {(session: InRoom) => void} [options.show]
 * @param {(session: InRoom) => boolean} [options.applies]
 * @param {() => void} [options.onClose]
 */
export function openLiveDialog(actions, options) {
  const { title, body, bar, show = () => {}, applies = () => true, onClose = () => {} } = options;
  const stopFollowing = actions.follow(() => {
    const session = actions.current();
    if (screenOf(session) === 'waiting' || !applies(session)) return dialog.close();
    show(session);
    keepFocus();
  });
  show(actions.current());
  const dialog = openDialog({
    title,
    body,
    bar,
    styles,
    onClose() {
      stopFollowing();
      onClose();
    },
  });
  return dialog;
}

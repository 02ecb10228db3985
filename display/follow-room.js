/** Watches one room, and hands what the server says to the screen. */

/** @import {ServerError, ServerMessage} from '../shared/protocol.js' */
/** @import {Room} from './opening/opening.js' */
import { stayAwake } from '../shared/browser/awake.js';
import { rememberKey } from '../shared/browser/storage.js';
import { errorText, t } from '../shared/lang/index.js';
import { connect } from '../shared/net/connection.js';
import { keepUp } from '../shared/net/keep-up.js';
import { appUrl } from '../shared/net/routes.js';
import { openDesk } from './hosting/desk.js';
import { ask } from './opening/splash.js';
import { createScreen } from './screen.js';

/** @param {Room} room */
export function followRoom({ code, key }) {
  /** @type {ServerError | null} */
  let lastError = null;
  let shown = false;
  let ended = false;
  const greeting = () => /** @type {const} */ ({ type: 'watch', key: key || undefined });
  const connection = connect(code, { greeting, onMessage, onStatus });
  const screen = createScreen(code, connection, openDesk(code, () => key));
  const { show } = keepUp((snapshot) => ended || screen.show(snapshot, Boolean(key)));
  ask({ title: t('display.connecting') });

  /** @param {ServerMessage} message */
  function onMessage(message) {
    if (message.type === 'snapshot') {
      shown = true;
      show(message);
    } else if (message.type === 'reaction') {
      screen.showReaction(message);
    } else if (message.type === 'error') {
      onError(message);
    }
  }

  /** @param {ServerError} error */
  function onError(error) {
    lastError = error;
    if (error.reason === 'wrong_key') {
      key = null;
      rememberKey(code, null);
      connection.send(greeting());
    } else if (shown) {
      screen.showNotice(errorText(error));
    } else {
      ask({ title: t('display.connecting'), text: errorText(error) });
    }
  }

  /** @param {string} status */
  function onStatus(status) {
    ended = status === 'ended';
    stayAwake(status !== 'gone' && !ended);
    if (status === 'gone') offerNewRoom();
    else if (ended) screen.showEnd();
    else screen.showReconnecting(status === 'reconnecting');
  }

  async function offerNewRoom() {
    screen.close();
    const isExplained = lastError && (lastError.code === 'damaged_room' || lastError.reason === 'room_deleted');
    await ask({
      title: t('display.gone.title', { code }),
      text: lastError && isExplained ? errorText(lastError) : t('display.gone.text'),
      answers: [t('display.new_game')],
    });
    location.assign(appUrl('table'));
  }
}

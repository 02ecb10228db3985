/** When there is no room to show: on the way in, moved to another tab, or gone. */

/** @import {Actions} from '../actions.js' */
/** @import {Session} from '../state/session.js' */
import { el, setText } from '../../shared/dom.js';
import { t } from '../../shared/lang/index.js';
import { appUrl, roomCode } from '../../shared/net/routes.js';
import { noticeText } from '../state/prompt.js';
import { button, emblem, heading, say } from '../widgets.js';

/** @param {Actions} actions */
export function createWaiting(actions) {
  const title = heading();
  const text = el('p', { class: 'soft', role: 'status' });
  const takeOver = button('primary', () => actions.takeOver());
  const home = el('a', { class: 'button', href: appUrl('play') });
  const element = el(
    'div',
    { class: 'screen waiting stack' },
    emblem(),
    title,
    text,
    takeOver,
    home,
  );

  /** @param {Session} session */
  function show({ status, notice }) {
    const state = status === 'open' ? 'connecting' : status;
    const expected = !notice || ('code' in notice && notice.code === 'no_such_room');
    const usual = state !== 'connecting' && t(`controller.waiting_advice.${state}`);
    setText(title, t(`controller.waiting.${state}`, { code: roomCode() || '' }));
    setText(text, (expected || state === 'replaced' ? usual : noticeText(notice)) || '');
    say(takeOver, state === 'replaced' && t('controller.take_over'));
    say(home, state !== 'connecting' && t('controller.home'));
    element.dataset.state = state;
  }

  return { element, show, focusTarget: () => title };
}

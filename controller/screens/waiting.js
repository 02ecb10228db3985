/** When there is no room to show: on the way in, stopped at a name, moved to another tab, ended, or gone. */

/** @import {Actions} from '../room/actions.js' */
/** @import {Session} from '../state/session.js' */
import { el, setText } from '../../shared/dom/dom.js';
import { t } from '../../shared/lang/index.js';
import { IS_PUBLIC, appUrl, roomCode } from '../../shared/net/routes.js';
import { noticeText } from '../state/reasons.js';
import { screenOf } from '../state/situation.js';
import { button, emblem, form, heading, nameBox, say } from '../widgets/widgets.js';

/** @param {Actions} actions */
export function createWaiting(actions) {
  const title = heading();
  const text = el('p', { class: 'soft', role: 'status' });
  const box = nameBox('');
  const save = el('button', { class: 'button primary' });
  const naming = form(() => actions.replaceName(box.value.trim()), box, save);
  const takeOver = button('primary', () => actions.takeOver());
  const home = el('a', { class: 'button', href: appUrl('play') });
  const element = el(
    'div',
    { class: 'screen waiting stack' },
    emblem(),
    title,
    text,
    naming,
    takeOver,
    home,
  );

  /**
   * @param {Session} session
   * @param {Session} before
   */
  function show(session, before) {
    const { status, refusedName } = session;
    // While this stands in for a screen that is on its way, a banner has the notice.
    const standsIn = screenOf(session) !== 'waiting';
    const notice = standsIn ? null : session.notice;
    const whileOpen = refusedName === null ? 'connecting' : 'name';
    const state = status === 'open' ? whileOpen : status;
    const expected = !notice || 'news' in notice || ('code' in notice && notice.reason === 'no_such_room');
    const advice = state === 'reconnecting' && IS_PUBLIC ? 'public' : state;
    const usual = status !== 'open' && state !== 'connecting' && t(`controller.waiting_advice.${advice}`);
    const isFound = standsIn && state === 'connecting';
    setText(title, t(isFound ? 'controller.joining' : `controller.waiting.${state}`, { code: roomCode() || '' }));
    setText(text, (expected || state === 'replaced' || state === 'ended' ? usual : noticeText(notice)) || '');
    say(takeOver, state === 'replaced' && t('controller.take_over'));
    say(home, state !== 'connecting' && state !== 'ended' && t('controller.home'));
    element.dataset.state = state;

    naming.hidden = state !== 'name';
    box.setAttribute('aria-label', t('controller.place.name'));
    setText(save, t('controller.place.save'));
    if (refusedName !== null && before.refusedName === null) {
      box.value = refusedName;
      box.focus();
    }
  }

  return { element, show, focusTarget: () => title };
}

/** News that floats over any screen, so that nothing beneath it moves. */

/** @import {Actions} from './actions.js' */
/** @import {Session} from './state/session.js' */
import { el, fill } from '../shared/dom.js';
import { icon } from '../shared/icons.js';
import { t } from '../shared/lang/index.js';
import { createClaims } from '../shared/panels/claims.js';
import { noticeText } from './state/prompt.js';
import { screenOf } from './state/situation.js';
import { drawFrom } from './widgets.js';

/** @param {Actions} actions */
export function createBanners(actions) {
  const signal = el('div', { class: 'signal', role: 'status' });
  const alert = el('div', { role: 'alert' });
  const claimList = el('div', { class: 'claims' });
  const claims = createClaims(claimList, actions.send);
  const element = el('aside', { class: 'banners' }, signal, claimList, alert);

  /**
   * @param {Session} session
   * @param {Session} before
   */
  function show(session, before) {
    const { room, you, notice } = session;
    const screen = screenOf(session);
    const lost = session.status !== 'open' && screen !== 'waiting';
    drawFrom(signal, lost, () => [lost && el('p', {}, icon('offline'), t('net.reconnecting'))]);

    // These two screens have a place of their own for a notice.
    const floats = screen !== 'door' && screen !== 'waiting';
    if (!notice || !floats) fill(alert);
    else if (notice !== before.notice) fill(alert, el('p', { class: 'toast' }, noticeText(notice)));

    alert.classList.toggle('by-thumb', screen === 'game');
    // It covers the move bar while a tile can be played, and otherwise leaves Draw or Pass clear.
    alert.classList.toggle('raised', !you || !you.plays.length);

    claimList.hidden = screen === 'waiting' || session.claiming !== null;
    if (room) claims.show(room, you ? you.can_approve : []);
  }

  return { element, show };
}

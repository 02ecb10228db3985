/** News at the top of any screen, dialogs included. No tile moves for it. */

/** @import {Session} from '../state/session.js' */
/** @import {Actions} from './actions.js' */
import { icon } from '../../shared/art/icons.js';
import { el, fill } from '../../shared/dom/dom.js';
import { keepFitted } from '../../shared/dom/fit-text.js';
import { t } from '../../shared/lang/index.js';
import { createClaims } from '../../shared/panels/claims.js';
import { watchHost } from '../../shared/room/host-watch.js';
import { noticeText } from '../state/reasons.js';
import { placesOf, screenOf } from '../state/situation.js';

const TOP_BAR_PX = 48;
/** A phone that slept through the end of the evening was never told of it. */
const LONG_SILENCE_MS = 30000;

/** @param {Actions} actions */
export function createBanners(actions) {
  const alert = el('div', { role: 'alert' });
  const signal = el('div', { class: 'signal', role: 'status' });
  const claimList = el('div', { class: 'claims', id: 'claims' });
  const claims = createClaims(claimList, actions.send);
  const element = el('aside', { class: 'banners' }, alert, signal, claimList);
  keepFitted(element, makeRoom);
  const followHost = watchHost(({ id, name }) => {
    const session = actions.current();
    const key = placesOf(session).includes(id) ? 'controller.you_host' : 'say.host';
    const earlier = session.notice && 'news' in session.notice ? session.notice.news : [];
    if (session.you) actions.change({ notice: { news: [...earlier, { key, params: { name } }] } });
  });

  let silence = 0;

  /** @param {string} key */
  const showSignal = (key) => fill(signal, el('p', {}, icon('offline'), t(key)));

  /** @param {boolean} lost */
  function followSignal(lost) {
    if (lost === Boolean(silence)) return;
    clearTimeout(silence);
    silence = lost ? window.setTimeout(() => showSignal('net.silent'), LONG_SILENCE_MS) : 0;
    if (lost) showSignal('net.reconnecting');
    else fill(signal);
  }

  function makeRoom() {
    const { classList, style } = document.body;
    const height = element.offsetHeight;
    classList.toggle('with-banner', height > 0);
    classList.toggle('with-tall-banner', height > TOP_BAR_PX);
    style.setProperty('--banner', `${height}px`);
  }

  /**
   * @param {Session} session
   * @param {Session} before
   */
  function show(session, before) {
    const { room, you, notice } = session;
    const screen = screenOf(session);
    followSignal(session.status !== 'open' && screen !== 'waiting');

    // These two screens have a place of their own for a notice.
    const floats = screen !== 'door' && screen !== 'waiting';
    if (!notice || !floats) fill(alert);
    else if (notice !== before.notice) fill(alert, el('p', { class: 'toast' }, noticeText(notice)));

    claimList.hidden = screen === 'waiting' || session.claiming !== null;
    if (room) claims.show(room, you ? you.can_approve : []);
    if (room) followHost(room);
  }

  return { element, show };
}

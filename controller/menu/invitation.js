/** The way in, to show or to send. Plain HTTP has no share sheet and no clipboard API. */

/** @import {Actions} from '../room/actions.js' */
/** @import {InRoom} from '../state/situation.js' */
import { icon } from '../../shared/art/icons.js';
import { el, fill, setText } from '../../shared/dom/dom.js';
import { listOf, t } from '../../shared/lang/index.js';
import { IS_PUBLIC, appUrl, roomInfo } from '../../shared/net/routes.js';
import { AWAY } from '../state/room-kind.js';
import { button, say } from '../widgets/widgets.js';
import { openLiveDialog } from './live-dialog.js';

/** @param {Actions} actions */
export function openInvitation(actions) {
  const { code, settings } = actions.current().room;
  // Those in the room scan. At home, nobody else could use the link.
  const sendsAway = IS_PUBLIC && settings.shared_screen;
  const address = el('p', { class: 'address', translate: 'no' });
  const forTv = el('p', { class: 'address', translate: 'no' });
  const arrivals = el('p', { class: 'arrivals', role: 'status' });
  const outcome = el('p', { class: 'note', role: 'status' });
  const picture = el('img', {
    class: 'qr',
    src: appUrl(`r/${code}/qr.png`),
    alt: t('controller.invite.qr'),
  });

  /** @param {string} url */
  function showLink(url) {
    setText(address, sendsAway ? url + AWAY : url);
    setText(forTv, `${url}/table`);
  }

  showLink(appUrl(`r/${code}`));
  // This page's own address may be one that nobody else can reach, such as localhost.
  roomInfo(code).then(
    (info) => {
      if (!info) return;
      if (info.join_urls.length) showLink(info.join_urls[0]);
      else fill(body, el('p', { role: 'alert' }, t(`invite.advice.${info.obstacle || 'no_network'}`)));
    },
    () => {},
  );

  function copy() {
    const selection = getSelection();
    if (selection) selection.selectAllChildren(address);
    setText(
      outcome,
      t(document.execCommand('copy') ? 'controller.invite.copied' : 'controller.invite.selected'),
    );
  }

  // It rejects when the sheet is simply closed.
  const share = () =>
    navigator
      .share({ text: t('controller.invite.message'), url: address.innerText })
      .catch(() => {});

  /** @param {InRoom} session */
  function show({ room }) {
    const names = room.players.filter(({ computer, left }) => !computer && !left).map(({ name }) => name);
    say(arrivals, names.length > 1 && t('apart.here', { names: listOf(names) }));
  }

  const canShare = 'share' in navigator;
  const toScan = [picture, el('p', {}, t('controller.invite.code', { code }))];
  const toSend = [
    sendsAway && el('p', { class: 'note' }, t('apart.send_away')),
    address,
    !IS_PUBLIC && el('p', { class: 'note' }, icon('wifi'), ' ', t('apart.only_wifi')),
    canShare && button('primary', share, t('controller.invite.share')),
    button(canShare ? '' : 'primary', copy, t('controller.invite.copy')),
    outcome,
  ];
  const addTv = el('div', { class: 'note' }, el('p', {}, t('apart.add_tv')), forTv);
  const parts = settings.apart ? [...toSend, arrivals, ...toScan, addTv] : [...toScan, ...toSend];
  const body = el('div', { class: 'stack invitation' }, parts);
  openLiveDialog(actions, { title: () => t('controller.menu.invite'), body, show });
}

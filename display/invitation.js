/** How to join: the QR code, the address and the room's code. It follows the network. */

/** @import {RoomInfo} from '../shared/net/routes.js' */
/** @import {RoomView} from '../shared/protocol.js' */
import { icon } from '../shared/art/icons.js';
import { recall, remember } from '../shared/browser/storage.js';
import { el, redraw } from '../shared/dom/dom.js';
import { t } from '../shared/lang/index.js';
import { appUrl, roomInfo } from '../shared/net/routes.js';
import { admission } from '../shared/room/players.js';
import { isAway } from './players.js';
import { label } from './widgets/controls.js';
import { pickOne } from './widgets/pick-one.js';

const POLL_MS = 4000;
const ONE_LINE = 21;
/** A longer code is written smaller. */
const FULL_SIZE_LETTERS = 5;
const CHOSEN = 'table-address';
/** A browser finds HTTPS by itself only on the usual port. */
const OBVIOUS_SCHEME = /^http:\/\/|^https:\/\/(?![^/]*:)/;

/** @typedef {ReturnType<typeof createInvitation>} Invitation */

/**
 * @param {string} code
 * @param {(offline: boolean) => void} onNetwork Told whether phones have no address to go to.
 */
export function createInvitation(code, onNetwork) {
  /** @type {RoomInfo | null} */
  let info = null;
  let chosen = recall(CHOSEN, '');
  let hosting = false;
  let state = 'open';
  let imageFailed = false;
  let typed = '';

  const image = el('img', { onerror: () => (imageFailed = true), hidden: true });
  const noNetwork = el('p', { class: 'no-network', hidden: true });
  const heading = el('h2', { class: 'invitation-heading' });
  const address = el('p', { class: 'address' });
  const changeLabel = label('display.join.other_address');
  const change = el(
    'button',
    { class: 'button quiet other-address', hidden: true, onclick: pickAddress },
    icon('wifi'),
    changeLabel,
  );
  const letters = Array.from(code, (letter) => el('span', {}, letter));
  const element = el(
    'div',
    { class: 'invitation' },
    heading,
    el('div', { class: 'qr' }, image, noNetwork),
    address,
    el('p', { class: 'room-code', translate: 'no' }, ...letters),
    change,
  );
  element.style.setProperty('--code-scale', String(Math.min(1, FULL_SIZE_LETTERS / code.length)));

  function draw() {
    if (!info) return;
    const urls = allUrls(info);
    const url = urls.find((each) => typedAddress(each) === chosen) || info.join_urls[0];
    const obstacle = info.obstacle || 'no_network';
    typed = url ? typedAddress(url) : '';
    onNetwork(!url);
    image.hidden = !url;
    noNetwork.hidden = Boolean(url);
    redraw(noNetwork, icon('offline'), el('span', {}, t(`display.join.${obstacle}`)));
    change.hidden = !hosting || urls.every((each) => each === url);
    element.classList.toggle('has-choice', !change.hidden);
    element.classList.toggle('long-address', typed.length > ONE_LINE);
    redraw(address, ...(url ? directions(typed, state === 'open') : [t(`invite.advice.${obstacle}`)]));
    if (!url) return;
    image.setAttribute('alt', t('display.join.qr', { url }));
    const source = appUrl(`r/${code}/qr.png?url=${encodeURIComponent(url)}`);
    if (imageFailed || image.getAttribute('src') !== source) image.setAttribute('src', source);
    imageFailed = false;
  }

  async function poll() {
    // While the server is away, the last address is still the best guess.
    info = (await roomInfo(code).catch(() => null)) || info;
    draw();
  }

  function pickAddress() {
    const addresses = (info ? allUrls(info) : []).map(typedAddress);
    pickOne({
      title: t('display.join.pick_title'),
      text: t('display.join.pick_text'),
      options: addresses,
      onPick(index) {
        chosen = addresses[index];
        remember(CHOSEN, chosen);
        draw();
      },
    });
  }

  /**
   * @param {RoomView} room
   * @param {boolean} withControls
   */
  function show(room, withControls) {
    hosting = withControls;
    changeLabel.classList.toggle('visually-hidden', room.phase !== 'lobby');
    state = admission(room);
    element.classList.toggle('unneeded', state === 'full' && !room.players.some(isAway));
    redraw(heading, state === 'locked' && icon('lock'), t(`display.join.${state}`));
    draw();
  }

  const timer = setInterval(poll, POLL_MS);
  poll();
  return { element, qrCode: image, show, address: () => typed, stop: () => clearInterval(timer) };
}

/** @param {RoomInfo} info */
const allUrls = (info) => info.join_urls.concat(info.unlikely_urls || []);

/**
 * @param {string} address
 * @param {boolean} canJoin
 */
function directions(address, canJoin) {
  return [
    el('span', { class: 'address-lead' }, t(canJoin ? 'display.join.go_to' : 'display.join.to_watch')),
    el('b', { translate: 'no' }, ...breakable(address)),
    el('span', { class: 'address-lead' }, t('display.join.type_code')),
  ];
}

/** @param {string} address */
export function breakable(address) {
  return address.split(address.includes('[') ? /(?=:)/ : /(?=[./])/).map((piece) => [piece, el('wbr')]);
}

/**
 * The app's root, where a phone is asked for the code, as short as a browser will take it.
 * @param {string} joinUrl
 */
function typedAddress(joinUrl) {
  return joinUrl.replace(/\/r\/[^/]+$/, '').replace(OBVIOUS_SCHEME, '');
}

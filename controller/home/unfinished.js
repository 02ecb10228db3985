/** A way back into each game that this device left unfinished, and each kept room. */

/** @import {Bookmark} from '../state/bookmarks.js' */
import { icon } from '../../shared/art/icons.js';
import { el, setText } from '../../shared/dom/dom.js';
import { dateText } from '../../shared/history/dates.js';
import { keptRooms } from '../../shared/history/kept-rooms.js';
import { listOf, t } from '../../shared/lang/index.js';
import { appUrl, roomInfo } from '../../shared/net/routes.js';
import { confirm } from '../../shared/panels/dialog.js';
import { forgetGame, unfinishedGames } from '../state/bookmarks.js';
import { button } from '../widgets/widgets.js';
import { wayToKeptRoom } from './kept.js';

/** Asking after a game that has expired counts as a wrong guess, so few are shown at a time. */
const AT_A_TIME = 2;

export function unfinished() {
  const [own, kept] = [unfinishedGames('own'), keptRooms()];
  const next = () => [...own.splice(0, AT_A_TIME).map(wayBack), ...kept.splice(0, AT_A_TIME).map(wayToKeptRoom)];
  const hasMore = () => own.length + kept.length > 0;
  const more = button('quiet', showMore, t('home.older_games'));

  function showMore() {
    const rows = next();
    more.before(...rows);
    rows[0].getElementsByTagName('a')[0].focus();
    more.hidden = !hasMore();
  }

  return [...unfinishedGames('party').map(wayBack), ...next(), hasMore() && more];
}

/** Whether the last game begun on this device alone can still be gone on with. */
export async function hasOwnGame() {
  const game = unfinishedGames('own').find(({ hash }) => !hash) || keptRooms().find(({ use }) => use === 'own');
  return game !== undefined && (await roomInfo(game.code).catch(() => null)) !== null;
}

/**
 * Shown before the server has answered, so that nothing jumps in under a finger.
 * @param {Bookmark} bookmark
 */
function wayBack({ code, hash, played }) {
  const who = el('bdi', {}, t('controller.room', { code }));
  const text = el('span', {}, t('home.go_on'), ' ', el('small', {}, who, played ? when(played) : []));
  const link = el(
    'a',
    { class: 'button primary way', href: appUrl(`r/${code}${hash}`) },
    icon('play'),
    text,
  );
  const dismiss = button('quiet', askToDrop, icon('close'));
  dismiss.setAttribute('aria-label', t('home.forget'));
  const row = el('div', { class: 'unfinished' }, link, dismiss);

  function drop() {
    forgetGame(code);
    row.remove();
  }

  async function askToDrop() {
    const question = { title: t('home.forget_title'), text: t('home.forget_text'), action: t('home.forget') };
    if (await confirm(question)) drop();
  }

  roomInfo(code).then(
    (info) => (info ? info.players.length && setText(who, listOf(info.players)) : drop()),
    () => {},
  );
  return row;
}

/**
 * Tells apart two games with the same players.
 * @param {number} time
 */
function when(time) {
  const text = dateText(time, { day: 'numeric', month: 'short', hour: 'numeric', minute: '2-digit' });
  return [' ', el('time', {}, text)];
}

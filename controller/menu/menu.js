/** The menu: everything that is not a move. */

/** @import {IconName} from '../../shared/art/icons.js' */
/** @import {Actions} from '../room/actions.js' */
/** @import {InRoom} from '../state/situation.js' */
import { el } from '../../shared/dom/dom.js';
import { t } from '../../shared/lang/index.js';
import { appUrl } from '../../shared/net/routes.js';
import { createButtons, createSwitch } from '../../shared/panels/controls.js';
import { canJoin, hasHistory, hasScores } from '../../shared/room/players.js';
import { takesPairs } from '../../shared/room/queue.js';
import { hasMatchToReview, reviewMatch } from '../coach/offers.js';
import { hasBigScreen, isParty } from '../state/room-kind.js';
import { isHost, isShared } from '../state/situation.js';
import { othersOf } from '../widgets/claiming.js';
import { openCharacters } from './character.js';
import { openHostControls } from './host.js';
import { openInvitation } from './invitation.js';
import { openLiveDialog } from './live-dialog.js';
import { openAddPlayer } from './names.js';
import { openPairing } from './pairing.js';
import { openPlaces } from './places.js';
import { openHowToPlay, openLastResult, openScoreSheet } from './reference.js';
import { openSettings } from './settings.js';
import { withHistory } from './with-history.js';

export { openComputers, openHostControls } from './host.js';
export { openHowToPlay, openInvitation, openPairing };

/** @param {Actions} actions */
export const openStandings = (actions) => withHistory((history) => history.openStandings(actions));

/** @param {Actions} actions */
export function openMenu(actions) {
  const items = createButtons('menu');
  const noTv = createSwitch(actions.toggleBigScreen);

  /**
   * @param {string} key
   * @param {IconName} symbol
   * @param {(actions: Actions) => unknown} open
   */
  const item = (key, symbol, open) => ({
    key,
    symbol,
    text: t(`controller.menu.${key}`),
    run() {
      dialog.close();
      open(actions);
    },
  });

  /** @param {InRoom} session */
  function show(session) {
    const { room, you } = session;
    const party = isParty(room);
    noTv.show({ name: t('apart.no_tv'), note: t('apart.no_tv_note'), on: !hasBigScreen(room) });
    noTv.element.hidden = !room.settings.shared_screen;
    items.show([
      item('help', 'help', openHowToPlay),
      item('settings', 'settings', openSettings),
      hasScores(room) && item('sheet', 'list', openScoreSheet),
      hasHistory(room) && item('standings', 'trophy', openStandings),
      room.phase !== 'lobby' && item('last_result', 'clock', openLastResult),
      hasMatchToReview(session) && item('review', 'bulb', reviewMatch),
      (party || !room.settings.locked) && item('invite', 'share', openInvitation),
      you && (canJoin(room) || othersOf(session).length > 0) && item('add', 'plus', openAddPlayer),
      you && !isShared(session) && item('character', 'swap', () => openCharacters(actions, you.id)),
      you && party && takesPairs(room) && item('pair', 'plus', openPairing),
      you && item('places', 'pause', openPlaces),
      isHost(session) && item('host', 'crown', openHostControls),
      (!party || !you) && item('home', 'play', () => location.assign(appUrl('play'))),
    ]);
  }

  const title = () => t('controller.room', { code: actions.current().room.code });
  const dialog = openLiveDialog(actions, { title, body: el('div', {}, items.element, noTv.element), show });
}

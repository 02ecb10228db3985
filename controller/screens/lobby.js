/** Before the first deal: who is here, what will be played, and Start. */

/** @import {IconName} from '../../shared/art/icons.js' */
/** @import {Actions} from '../room/actions.js' */
/** @import {InRoom} from '../state/situation.js' */
import { icon } from '../../shared/art/icons.js';
import { el, loadStyles, setText } from '../../shared/dom/dom.js';
import { t } from '../../shared/lang/index.js';
import { chooseRules, startFromLastChoice } from '../../shared/lobby/game-choice.js';
import { createGameOffers } from '../../shared/lobby/game-offers.js';
import { createGamePlan } from '../../shared/lobby/game-plan.js';
import { companyIn } from '../../shared/lobby/match-length.js';
import { createTeamList } from '../../shared/lobby/team-list.js';
import { isFar } from '../../shared/net/distance.js';
import { IS_PUBLIC } from '../../shared/net/routes.js';
import { withMenu } from '../menu/with-menu.js';
import { wayBackIn, whyNoHand } from '../state/reasons.js';
import { hasBigScreen } from '../state/room-kind.js';
import { isHost, mayEnter } from '../state/situation.js';
import { createGuests } from '../widgets/guests.js';
import { onDemand } from '../widgets/on-demand.js';
import { button, drawFrom, heading, say } from '../widgets/widgets.js';

const TWO_ROWS = 8;
const withCharacters = onDemand(() => import('../menu/character.js'));
export const lobbyStyles = Promise.all(
  ['../../shared/lobby/parts.css', '../styles/lobby.css'].map((name) =>
    loadStyles(new URL(name, import.meta.url)),
  ),
);

/** @param {Actions} actions */
export function createLobby(actions) {
  const title = heading();
  const text = el('p', { role: 'status' });
  const teams = createTeamList();
  const guests = createGuests((id) => withCharacters(({ openCharacters }) => openCharacters(actions, id)));
  const plan = createGamePlan();
  const changeGame = el('button', {
    class: 'change-game',
    onclick: () => withMenu((menu) => menu.openHostControls(actions)),
  });
  const offers = createGameOffers((rules) => chooseRules(actions.current().room, actions.send, rules));
  const tools = el('div', { class: 'lobby-tools' });
  const start = button('primary', () => actions.send({ type: 'start' }));
  const offerLink = () => withMenu((menu) => menu.openInvitation(actions));
  const invite = button('primary', offerLink);
  const noTv = button('quiet no-tv', actions.toggleBigScreen);
  const enter = button('primary', () => actions.change({ watching: false }));
  const endBreak = button('', actions.endBreak);
  const element = el(
    'div',
    { class: 'screen lobby' },
    el('div', { class: 'lobby-head' }, title, text),
    el('div', { class: 'lobby-table felt', tabindex: 0 }, teams.element, guests.element),
    el('div', { class: 'lobby-plan' }, plan.element, offers.element),
    el('div', { class: 'lobby-foot' }, noTv, tools, endBreak, start, invite, enter),
  );
  plan.element.append(changeGame);
  let offered = false;

  /**
   * @param {IconName} symbol
   * @param {string} words
   * @param {'openInvitation' | 'openComputers' | 'openHostControls' | 'openHowToPlay' | 'openStandings'} opener
   */
  const tool = (symbol, words, opener) =>
    button('', () => withMenu((menu) => menu[opener](actions)), icon(symbol), el('span', {}, words));

  /** @param {InRoom} session */
  function show(session) {
    const { room, you } = session;
    const host = isHost(session);
    if (host && session.status === 'open') startFromLastChoice(room, actions.send);
    const readiness = t(room.can_deal ? 'controller.lobby.ready' : 'controller.lobby.too_few');
    setText(title, t(you ? 'controller.lobby.joined' : 'controller.lobby.not_started'));
    setText(text, you ? readiness : whyNoHand(session));
    element.classList.toggle('crowded', Boolean(you) && room.players.length > TWO_ROWS);
    element.classList.toggle('hosting', host);
    teams.show(room.players);
    guests.show(session);
    plan.show(room);
    changeGame.hidden = offers.element.hidden = !host;
    changeGame.setAttribute('aria-label', t('display.lobby.rules'));
    drawFrom(changeGame, null, () => [icon('swap')]);
    offers.show(room.rules, companyIn(room));
    // With no TV to show the way in, the link is what a lone player needs.
    const alone = you !== null && room.settings.apart && room.players.length === 1;
    const inSight = hasBigScreen(room);
    const mayBeElsewhere = IS_PUBLIC || isFar() || !inSight;
    noTv.hidden = !room.settings.shared_screen || !mayBeElsewhere;
    drawFrom(noTv, inSight, () => [icon(inSight ? 'tv' : 'check'), el('span', {}, t('apart.no_tv'))]);
    noTv.setAttribute('aria-pressed', String(!inSight));
    drawFrom(tools, [host, alone, Boolean(room.matches)], () => [
      !alone && tool('share', t('controller.lobby.share'), 'openInvitation'),
      host && tool('computer', t('controller.lobby.computer'), 'openComputers'),
      host && tool('settings', t('controller.lobby.settings'), 'openHostControls'),
      room.matches
        ? tool('trophy', t('controller.menu.standings'), 'openStandings')
        : tool('help', t('controller.menu.help'), 'openHowToPlay'),
    ]);
    say(endBreak, wayBackIn(session));
    say(invite, alone && t('controller.menu.invite'));
    if (alone && you.has_key && !offered) offerLink();
    offered = offered || you !== null;
    say(start, you && !alone && t('game.start'));
    start.disabled = !room.can_deal;
    say(enter, mayEnter(session) && t('controller.take_place'));
  }

  return { element, show, focusTarget: () => title };
}

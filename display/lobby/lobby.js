/** Before a match: the invitation beside a table that fills up. */

/** @import {RoomView} from '../../shared/protocol.js' */
/** @import {Invitation} from '../invitation.js' */
/** @import {Send} from '../screen.js' */
/** @import {TroubleHint} from './trouble-hint.js' */
import { el, setText } from '../../shared/dom/dom.js';
import { t } from '../../shared/lang/index.js';
import { chooseRules, startFromLastChoice } from '../../shared/lobby/game-choice.js';
import { createGameOffers } from '../../shared/lobby/game-offers.js';
import { createGamePlan } from '../../shared/lobby/game-plan.js';
import { companyIn } from '../../shared/lobby/match-length.js';
import { createTeamList } from '../../shared/lobby/team-list.js';
import { appUrl } from '../../shared/net/routes.js';
import { levelsIn } from '../../shared/room/game.js';
import { canAddComputer, hasHistory } from '../../shared/room/players.js';
import { atTable } from '../../shared/room/queue.js';
import { otherRoom } from '../opening/other-room.js';
import { createQueue } from '../queue.js';
import { button, label } from '../widgets/controls.js';
import { pickOne } from '../widgets/pick-one.js';
import { createChairs } from './chairs.js';

/** With more players, chairs take the table's lower corners. */
const CORNERS_FREE_UP_TO = 5;

/**
 * @param {Invitation} invitation
 * @param {Send} send
 * @param {() => void} openRules
 * @param {TroubleHint} hint
 */
export function createLobby(invitation, send, openRules, hint) {
  /** @type {RoomView} */
  let shown;
  const chairs = createChairs();
  const queue = createQueue();
  const teams = createTeamList();
  const status = el('h2', { class: 'lobby-status' });
  const game = createGamePlan();
  const offers = createGameOffers((rules) => chooseRules(shown, send, rules));
  const start = button('play', 'game.start', () => send({ type: 'start' }), 'primary start');
  const addComputer = button('computer', 'host.add_computer', pickComputer);
  const changeRules = button('list', 'display.lobby.rules', openRules);
  const oneDevice = el('a', { class: 'button quiet', href: appUrl('play') }, label('display.lobby.one_device'));
  const elsewhere = otherRoom();
  const side = el('div', { class: 'lobby-side' });
  const plan = el('div', { class: 'lobby-plan' }, game.element, offers.element, status, start);
  const centre = el('div', { class: 'lobby-centre' }, hint.element, plan);
  const table = el('div', { class: 'lobby-table' }, el('div', { class: 'felt' }), teams.element, chairs.element, centre);
  const element = el(
    'div',
    { class: 'lobby' },
    side,
    elsewhere,
    table,
    queue.element,
    el('div', { class: 'lobby-actions' }, addComputer, changeRules, oneDevice),
  );

  function pickComputer() {
    const levels = levelsIn(shown);
    pickOne({
      title: t('host.add_computer'),
      text: t('display.lobby.pick_level'),
      options: levels.map((level) => t(`level.${level}`)),
      onPick: (index) => send({ type: 'add_computer', level: levels[index] }),
    });
  }

  /**
   * @param {RoomView} room
   * @param {boolean} hosting
   */
  function show(room, hosting) {
    element.hidden = room.phase !== 'lobby';
    hint.follow(!element.hidden && room.players.every((player) => player.computer));
    if (element.hidden) return chairs.clear();
    shown = room;
    if (hosting) startFromLastChoice(room, send);
    if (!side.contains(invitation.element)) side.append(invitation.element);
    chairs.show(room);
    queue.show(room);
    element.classList.toggle('four-seats', Boolean(room.queue));
    element.classList.toggle('with-queue', !queue.element.hidden);
    elsewhere.hidden = room.players.length > 0 || hasHistory(room);
    setText(status, statusOf(room));
    teams.show(room.players);
    teams.element.classList.toggle('in-corners', atTable(room).length <= CORNERS_FREE_UP_TO);
    game.show(room);
    offers.show(room.rules, companyIn(room));
    offers.element.hidden = !hosting;
    start.hidden = !hosting || !room.can_deal;
    status.hidden = !start.hidden;
    changeRules.hidden = !hosting;
    addComputer.hidden = !hosting || !canAddComputer(room);
  }

  return { element, table, show };
}

/** @param {RoomView} room */
function statusOf({ players, can_deal: canDeal }) {
  if (canDeal) return t('display.lobby.ready');
  const someoneIsHere = players.some((player) => player.connected && !player.computer);
  return t(someoneIsHere ? 'display.lobby.one_more' : 'display.lobby.empty');
}

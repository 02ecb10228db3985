/** Everyone in the lobby, as their characters. Those on this device can be changed. */

/** @import {PlayerView, RoomView} from '../../shared/protocol.js' */
/** @import {InRoom} from '../state/situation.js' */
import { teamMark } from '../../shared/art/badges.js';
import { character } from '../../shared/art/characters.js';
import { icon } from '../../shared/art/icons.js';
import { el, setLabel, syncKeyed, verbatim } from '../../shared/dom/dom.js';
import { t } from '../../shared/lang/index.js';
import { moodOf } from '../../shared/room/mood.js';
import { placeInQueue, waitingIn } from '../../shared/room/queue.js';
import { describeStatus } from '../../shared/room/words.js';
import { placesOf } from '../state/situation.js';
import { drawFrom } from './widgets.js';

/** @param {RoomView} room A queue takes room from the faces, for its notes and the teams' names. */
function sizeFor(room) {
  const count = room.players.length;
  if (count <= 4) return count <= 2 ? 'pair' : 'square';
  return count <= 6 && !waitingIn(room).length ? 'few' : 'many';
}

/** @param {(player: number) => void} onChange */
export function createGuests(onChange) {
  const element = el('ul', { class: 'guests' });

  /** @param {InRoom} session */
  function show(session) {
    const { room } = session;
    const isOwn = (/** @type {PlayerView} */ { id }) => placesOf(session).includes(id);
    element.dataset.size = sizeFor(room);
    syncKeyed(
      element,
      room.players,
      (player) => `${player.id} ${isOwn(player)}`,
      (player) =>
        el('li', {}, isOwn(player) ? el('button', { class: 'own', onclick: () => onChange(player.id) }) : el('div')),
      (node, player) => showGuest(/** @type {HTMLElement} */ (node.firstChild), player, room, isOwn(player)),
    );
  }

  return { element, show };
}

/** @type {(node: HTMLElement, player: PlayerView, room: RoomView, isOwn: boolean) => void} */
function showGuest(node, player, room, isOwn) {
  const { name, badge, team } = player;
  const status = describeStatus(player, room) || (placeInQueue(player, room) > 0 && t('status.waiting'));
  const [mood, hosts] = [moodOf(player, room), player.id === room.host];
  if (isOwn) setLabel(node, t('controller.lobby.character', { name }));
  drawFrom(node, [name, badge, team, status, mood, hosts], () => [
    el(
      'span',
      { class: 'guest-face' },
      character(badge, mood),
      hosts && el('span', { class: 'guest-host', role: 'img', 'aria-label': t('status.host') }, icon('crown')),
      typeof team === 'number' && teamMark(team),
      isOwn && el('span', { class: 'guest-change' }, icon('swap')),
    ),
    verbatim(name, 'guest-name'),
    status && el('small', {}, status),
  ]);
}

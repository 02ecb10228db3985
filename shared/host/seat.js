/** One player's row in the host's list of seats. */

/** @import {PlayerView, RoomView} from '../protocol.js' */
import { teamMark } from '../art/badges.js';
import { character } from '../art/characters.js';
import { el, fill, setLabel, verbatim } from '../dom/dom.js';
import { t } from '../lang/index.js';
import { newId } from '../panels/controls.js';
import { mateOf, placeInQueue } from '../room/queue.js';
import { describeStatus, nameOfTeam } from '../room/words.js';

/** @param {() => void} onPick */
export function createSeat(onPick) {
  return el('button', { class: 'host-seat', 'aria-describedby': newId(), onclick: onPick });
}

/**
 * @param {Element} seat
 * @param {PlayerView} player
 * @param {RoomView} room
 * @param {{open: boolean, swapTarget: boolean}} state
 */
export function showSeat(seat, player, room, { open, swapTarget }) {
  const { name, team } = player;
  const hasTeam = team === 0 || team === 1;
  const status = noteOn(player, room);
  const note = el(
    'span',
    { class: 'note', id: seat.getAttribute('aria-describedby') },
    status,
    hasTeam && el('span', { class: 'visually-hidden' }, ` ${nameOfTeam(room, team)}`),
  );
  setLabel(seat, t(swapTarget ? 'host.swap_with' : 'host.options_for', { name }));
  seat.setAttribute('aria-expanded', String(open));
  seat.classList.toggle('swap-target', swapTarget);
  fill(
    seat,
    character(player.badge),
    el('span', { class: 'host-seat-words' }, verbatim(name, 'host-seat-name'), note),
    hasTeam && teamMark(team),
    el('span', { class: 'host-seat-sign' }),
  );
}

/** @type {(player: PlayerView, room: RoomView) => string} */
function noteOn(player, room) {
  const [place, mate] = [placeInQueue(player, room), mateOf(player, room)];
  const benched = room.queue && player.sitting_out && t('status.sitting_out');
  const status = benched || (!(place && player.connected) && describeStatus(player, room));
  const notes = [place && t('queue.place', { place }), status, mate && t('queue.pair.with', { name: mate.name })];
  return notes.filter(Boolean).join(' · ') || (player.id === room.host ? t('status.host') : '');
}

/** The players round the table: each a character, beside a plate with their name, tiles and score. */

/** @import {PlayerView, RoomView} from '../../shared/protocol.js' */
/** @import {Spot} from './spots.js' */
import { badgeColour } from '../../shared/art/badges.js';
import { character } from '../../shared/art/characters.js';
import { el, fill, redraw, setText, syncKeyed, verbatim } from '../../shared/dom/dom.js';
import { keepFitted } from '../../shared/dom/fit-text.js';
import { t } from '../../shared/lang/index.js';
import { NEARLY_OUT, moodOf } from '../../shared/room/mood.js';
import { isInRound } from '../../shared/room/players.js';
import { atTable } from '../../shared/room/queue.js';
import { nameOfTeam } from '../../shared/room/words.js';
import { hadLastTurn } from '../players.js';
import { seatTag } from './seat-tag.js';
import { MOST_SEATS, spotsFor } from './spots.js';

const MOST_BACKS = 7;

export function createSeats() {
  const element = el('ol', { class: 'seats' });

  /** @param {RoomView} room */
  function show(room) {
    const players = atTable(room).slice(0, MOST_SEATS);
    const dealtIn = players.filter(({ seated }) => seated).length;
    const spots = spotsFor(dealtIn, players.length - dealtIn);
    syncKeyed(element, players, ({ id }) => id, createSeat, (seat, player, index) => {
      place(seat, spots[index]);
      drawFace(seat, player, room);
      drawPlate(seat, player, room);
    });
    return spots.map(({ side }) => side);
  }

  /** @param {number} id */
  const placeOf = (id) => element.querySelector(`[data-player="${id}"] .seat-face`);

  return { element, show, placeOf };
}

/** @param {PlayerView} player */
function createSeat({ id }) {
  /** @param {string} name */
  const slot = (name) => el('span', { class: `seat-${name}` });
  const who = el('span', { class: 'seat-who' }, verbatim('', 'name'));
  keepFitted(who);
  const hand = el('span', { class: 'seat-hand' }, slot('backs'), slot('count'));
  const plate = el('div', { class: 'seat-card' }, who, slot('team'), slot('tag'), hand, slot('score'));
  return el('li', { class: 'seat', 'data-player': id }, slot('face'), plate);
}

/** @type {(seat: HTMLElement, name: string) => HTMLElement} */
const slotOf = (seat, name) => /** @type {HTMLElement} */ (seat.querySelector(`.seat-${name}`));

/** @type {(seat: HTMLElement, spot: Spot) => void} */
function place(seat, { side, index, of }) {
  seat.dataset.side = side;
  seat.dataset.abreast = String(of);
  seat.style.setProperty('--abreast', String(of));
  seat.style.setProperty('--along', String((index + 0.5) / of));
}

/** @type {(seat: HTMLElement, player: PlayerView, room: RoomView) => void} */
function drawFace(seat, player, room) {
  const face = slotOf(seat, 'face');
  const mood = moodOf(player, room);
  const look = `${player.badge} ${mood}`;
  if (face.dataset.look !== look) fill(face, character(player.badge, mood));
  face.dataset.look = look;
}

/** @type {(seat: HTMLElement, player: PlayerView, room: RoomView) => void} */
function drawPlate(seat, player, room) {
  const { team, tiles, score } = player;
  const playing = isInRound(player);
  const holding = playing && tiles > 0 && !room.result;
  const onTurn = room.turn === player.id;
  seat.classList.toggle('on-turn', onTurn);
  seat.setAttribute('aria-current', String(onTurn));
  seat.classList.toggle('resting', !playing || (holding && hadLastTurn(player, room)));
  seat.classList.toggle('nearly-out', holding && tiles <= NEARLY_OUT);
  seat.classList.toggle('last-tile', holding && tiles === 1);
  seat.dataset.team = String(team);
  seat.style.setProperty('--colour', badgeColour(player.badge));
  setText(slotOf(seat, 'who').children[0], player.name);
  const teamName = typeof team === 'number' && el('span', { class: 'visually-hidden' }, nameOfTeam(room, team));
  redraw(slotOf(seat, 'team'), teamName);
  redraw(slotOf(seat, 'tag'), seatTag(player, room));
  redraw(slotOf(seat, 'count'), ...(holding ? figure(tiles, 'display.seat.tiles', 'visually-hidden') : []));
  redraw(slotOf(seat, 'score'), ...figure(score, 'display.seat.points', teamName ? 'visually-hidden' : 'unit'));
  const backs = Array.from({ length: holding ? Math.min(tiles, MOST_BACKS) : 0 }, (_, index) => index);
  syncKeyed(slotOf(seat, 'backs'), backs, String, () => el('span'));
}

/**
 * @param {number} count
 * @param {string} unitKey
 * @param {string} unitClass
 */
function figure(count, unitKey, unitClass) {
  return [el('b', {}, count), el('span', { class: unitClass }, ` ${t(unitKey, { count })}`)];
}

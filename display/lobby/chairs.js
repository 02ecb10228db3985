/** The lobby's players, clockwise round its table, with empty chairs that invite more. */

/** @import {PlayerView, RoomView} from '../../shared/protocol.js' */
import { teamMark } from '../../shared/art/badges.js';
import { character } from '../../shared/art/characters.js';
import { icon } from '../../shared/art/icons.js';
import { el, fill, redraw, syncKeyed, verbatim } from '../../shared/dom/dom.js';
import { t } from '../../shared/lang/index.js';
import { moodOf } from '../../shared/room/mood.js';
import { playerOf } from '../../shared/room/players.js';
import { nextSeats } from '../../shared/room/queue.js';
import { nameOfTeam } from '../../shared/room/words.js';
import { statusTag, tag } from '../widgets/tags.js';

const FEWEST_CHAIRS = 4;
const MOST_ON_A_SHORT_SIDE = 2;
const WIDEST_STEP = { long: 0.85, short: 2 / 3 };
const SHORT_NAME = 8;
/** A table of four leaves its long sides to the queue. Partners face each other across it. */
const FOUR_SEATS = [[-1, -0.28], [1, -0.28], [1, 0.52], [-1, 0.52]].map(([x, y]) => ({ x, y }));

/** @typedef {{key: string, player?: PlayerView, x: number, y: number}} Chair */

export function createChairs() {
  const element = el('ol', { class: 'chairs' });

  /** @param {RoomView} room */
  function show(room) {
    const sitters = room.queue ? nextSeats(room).map((id) => playerOf(room, id)) : room.players;
    const spots = room.queue ? FOUR_SEATS : spotsFor(Math.max(FEWEST_CHAIRS, sitters.length));
    const chairs = spots.map((spot, index) => {
      const player = sitters[index];
      return { key: player ? `player ${player.id}` : `empty ${index}`, player, ...spot };
    });
    element.classList.toggle('crowded', chairs.length >= 8);
    syncKeyed(element, chairs, ({ key }) => key, createChair, (node, { player, x, y }) => {
      node.style.setProperty('--x', String(x));
      node.style.setProperty('--y', String(y));
      if (player) redraw(node.children[0], ...occupant(player, room));
    });
  }

  // Once the match is on, a player's `data-player` is their seat's alone.
  return { element, show, clear: () => fill(element) };
}

/** @param {Chair} chair */
function createChair({ player }) {
  return player
    ? el('li', { class: 'chair' }, el('div', { class: 'guest' }))
    : el('li', { class: 'chair', 'aria-hidden': 'true' }, el('div', { class: 'vacancy' }, icon('plus')));
}

/**
 * @param {PlayerView} player
 * @param {RoomView} room
 */
function occupant(player, room) {
  const hostTag = player.id === room.host && tag(t('status.host'), '', 'crown');
  return [
    el(
      'span',
      { class: 'guest-face', 'data-player': player.id },
      character(player.badge, moodOf(player, room)),
      teamSign(player, room),
      trophy(player),
    ),
    verbatim(player.name, player.name.length > SHORT_NAME ? 'name long' : 'name'),
    statusTag(player, room) || hostTag,
  ];
}

/** @type {(player: PlayerView, room: RoomView) => Element | null} */
function teamSign({ team }, room) {
  if (typeof team !== 'number') return null;
  return el('span', { class: 'team-sign', role: 'img', 'aria-label': nameOfTeam(room, team) }, teamMark(team));
}

/** @param {PlayerView} player */
function trophy({ wins }) {
  if (!wins) return null;
  const name = `${t('display.game.tally')}: ${wins}`;
  return el('b', { class: 'guest-wins', role: 'img', 'aria-label': name }, icon('trophy'), wins);
}

/**
 * Places along the four sides, clockwise from the top left. Both x and y run from -1 to 1.
 * @param {number} count
 */
function spotsFor(count) {
  const short = Math.min(MOST_ON_A_SHORT_SIDE, Math.floor(count / 4));
  const top = Math.ceil(count / 2) - short;
  const bottom = count - top - 2 * short;
  return [
    ...spread(top, WIDEST_STEP.long).map((x) => ({ x, y: -1 })),
    ...spread(short, WIDEST_STEP.short).map((y) => ({ x: 1, y })),
    ...spread(bottom, WIDEST_STEP.long).map((x) => ({ x: -x, y: 1 })),
    ...spread(short, WIDEST_STEP.short).map((y) => ({ x: -1, y: -y })),
  ];
}

/**
 * Evenly spaced about 0. Four or more reach the corners.
 * @param {number} count
 * @param {number} widestStep
 */
function spread(count, widestStep) {
  const step = Math.min(widestStep, 2 / Math.max(1, count - 1));
  return Array.from({ length: count }, (_, index) => (index - (count - 1) / 2) * step);
}

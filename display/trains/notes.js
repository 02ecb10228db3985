/** Beside the table: the rule that matters just now, who is waiting for a train of their own, and how to win. */

/** @import {PlayerView, RoomView} from '../../shared/protocol.js' */
import { character } from '../../shared/art/characters.js';
import { el, verbatim } from '../../shared/dom/dom.js';
import { t } from '../../shared/lang/index.js';
import { playerOf } from '../../shared/room/players.js';
import { hasRunToCome, trainAt } from '../../shared/trains/access.js';
import { drawMarker } from '../../shared/trains/pictures.js';
import { onTrain } from '../../shared/trains/words.js';

/** More than this go by their characters. */
const MOST_NAMED = 1;
const MOST_SHOWN = 4;

/** @param {RoomView} room */
export const notesOn = (room) => [drawRule(room), drawWaiting(room), el('p', { class: 'train-aim' }, t('game.low_wins'))];

/**
 * For the headline.
 * @param {RoomView} room
 */
export function orderIn(room) {
  const [double, player] = [trainAt(room, room.must_cover), playerOf(room, room.turn)];
  return double && player ? t('trains.told_to_cover', { name: player.name, number: double.number }) : '';
}

/** @param {RoomView} room */
function drawRule(room) {
  const { turn } = room;
  const double = trainAt(room, room.must_cover);
  if (double) return rule('cover', el('b', {}, t('trains.cover', { number: double.number })), onTrain(double, room));
  if (turn !== null && hasRunToCome(room, turn)) return rule('run', el('b', {}, t('trains.first_turn')), t('trains.first_turn_means'));
  return rule('marker', drawMarker(), t('trains.marker_means'));
}

/** @type {(kind: string, heading: Element, detail: string) => HTMLElement} */
const rule = (kind, heading, detail) => el('div', { class: 'train-rule', 'data-rule': kind }, heading, el('p', {}, detail));

/** @param {RoomView} room */
function drawWaiting({ players }) {
  const waiting = players.filter(({ seated, left }) => !seated && !left);
  const shown = waiting.length > MOST_SHOWN ? waiting.slice(0, MOST_SHOWN - 1) : waiting;
  /** @param {PlayerView} player */
  const place = ({ id, badge, name, sitting_out: resting, connected }) =>
    el(
      'li',
      { 'data-player': id },
      character(badge, resting || !connected ? 'asleep' : 'calm'),
      verbatim(name, waiting.length > MOST_NAMED ? 'visually-hidden' : 'train-waiter'),
    );
  const more = waiting.length > shown.length && el('li', {}, el('b', {}, `+${waiting.length - shown.length}`));
  return waiting.length > 0 && el('div', { class: 'train-waiting' }, el('p', {}, t('trains.waiting')), el('ul', {}, shown.map(place), more));
}

/** What the top bar says during a match: one large line, and a smaller one beside it. */

/** @import {PlayerView, RoomView} from '../../shared/protocol.js' */
import { character } from '../../shared/art/characters.js';
import { icon } from '../../shared/art/icons.js';
import { el } from '../../shared/dom/dom.js';
import { listOf, t } from '../../shared/lang/index.js';
import { subjectOf } from '../../shared/result/words.js';
import { gameOf } from '../../shared/room/game.js';
import { championsOf, isInRound, membersOf, playerOf } from '../../shared/room/players.js';
import { describeMissing, describePause } from '../../shared/room/words.js';
import { isAway, nextUp } from '../players.js';

const PAIR = 2;

/**
 * @param {RoomView} room
 * @param {string} order What the player on turn must do, if the table leaves them no choice.
 */
export function headline(room, order) {
  const reason = holdUp(room);
  if (reason) return [el('span', { class: 'hold-up' }, icon('pause'), reason)];
  const champions = championsOf(room);
  if (new Set(champions.map(({ id, team = id }) => team)).size > 1) return shared(champions);
  const player = champions[0] || playerOf(room, room.result ? room.result.winner : room.turn);
  if (!player) return [t('display.headline.round_over', { round: room.round })];
  if (!room.result) return about([player], order ? el('span', { class: 'order' }, order) : t('game.turn', { name: player.name }));
  const won = champions.length ? 'match' : 'round';
  if (typeof player.team === 'number') {
    const members = membersOf(room, player.team);
    return about(members, t(`display.headline.team_${won}`, subjectOf(members)));
  }
  const firstOut = won === 'round' && gameOf(room.rules).last_lap && !player.tiles;
  return about([player], t(`display.headline.${firstOut ? 'first_out' : won}`, { name: player.name }));
}

/** @param {PlayerView[]} champions */
function shared(champions) {
  if (champions.length > PAIR) return [t('display.headline.shared_by_many', { count: champions.length })];
  return about(champions, t('display.headline.shared', { name: listOf(champions.map(({ name }) => name)) }));
}

/**
 * @param {PlayerView[]} players
 * @param {string | Element} sentence
 */
function about(players, sentence) {
  return [...(players.length > PAIR ? [] : players.map(({ badge }) => character(badge))), sentence];
}

/**
 * Why the game can't go on. A pause in mid-round has a sign of its own on the table.
 * @param {RoomView} room
 */
function holdUp(room) {
  if (room.paused) return room.result && describePause(room);
  if (room.result) return !room.can_deal && t('display.headline.too_few');
  const circle = room.players.filter(isInRound);
  if (circle.every((player) => player.computer || isAway(player))) return t('display.headline.nobody');
  const onTurn = playerOf(room, room.turn);
  if (!onTurn || !isAway(onTurn) || room.settings.absent !== 'wait') return null;
  return t('display.headline.waiting_for', { name: onTurn.name });
}

/** @param {RoomView} room */
export function aside(room) {
  if (room.paused || holdUp(room)) return [describeMissing(room)].filter(Boolean);
  if (!room.result) return whoIsNext(room);
  return room.countdown ? [] : [t('display.aside.host_deals')];
}

/** @param {RoomView} room */
function whoIsNext(room) {
  const circle = room.players.filter(isInRound);
  const next = nextUp(room);
  if (!next) return room.last_lap ? [t('display.aside.last_turn')] : [];
  if (isAway(next) && !next.stand_in) return [t('display.aside.wake', { name: next.name })];
  return circle.length > 2 ? [t('display.aside.next', { name: next.name })] : [];
}

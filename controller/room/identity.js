/** Whose phone this is, and how the match stands for them. */

/** @import {PlayerView, RoomView} from '../../shared/protocol.js' */
/** @import {Session} from '../state/session.js' */
import { badgeColour } from '../../shared/art/badges.js';
import { character } from '../../shared/art/characters.js';
import { el, verbatim } from '../../shared/dom/dom.js';
import { keepFitted } from '../../shared/dom/fit-text.js';
import { t } from '../../shared/lang/index.js';
import { targetOf } from '../../shared/room/game.js';
import { moodOf } from '../../shared/room/mood.js';
import { ordinal } from '../../shared/room/words.js';
import { me } from '../state/situation.js';
import { drawFrom } from '../widgets/widgets.js';

export function createIdentity() {
  const portrait = el('span', { class: 'portrait' });
  const name = el('p');
  const standing = el('p', { class: 'standing' });
  const words = el('div', {}, name, standing);
  const element = el('div', { class: 'who' }, portrait, words);
  keepFitted(words);

  /** @param {Session} session */
  function show(session) {
    const { room } = session;
    if (!room) return;
    const player = me(session);
    const mood = player && moodOf(player, room);
    document.body.style.setProperty('--own', player ? badgeColour(player.badge) : null);
    drawFrom(portrait, player && [player.badge, mood], () => [player && character(player.badge, mood)]);
    drawFrom(name, player && player.name, () => [
      player ? verbatim(player.name) : t('controller.room', { code: room.code }),
    ]);
    const queues = Boolean(player && room.queue && !player.seated);
    standing.hidden = room.phase === 'lobby' || queues || (!player && !room.rules.rounds);
    showStanding(standing, player, room);
  }

  return { element, show };
}

/**
 * @param {HTMLElement} node
 * @param {PlayerView | undefined} player
 * @param {RoomView} room
 */
function showStanding(node, player, room) {
  const { round, rules } = room;
  const target = targetOf(rules);
  const progress = rules.rounds ? t('controller.round_of', { round, rounds: rules.rounds }) : '';
  const place = player && !target ? placeOf(player, room) : '';
  const double = { class: 'double', role: 'img', 'aria-label': t('controller.event.double') };
  drawFrom(node, [player && player.score, target, progress, place, room.doubled], () => [
    place && el('b', { class: 'place' }, place),
    player && ownScore(player.score, target),
    progress && el('span', {}, progress),
    room.doubled && el('b', double, '×2'),
  ]);
}

/**
 * Nothing while everyone is level.
 * @type {(player: PlayerView, room: RoomView) => string}
 */
const placeOf = ({ rank }, { players }) => (rank && players.some((other) => (other.rank || 1) > 1) ? ordinal(rank) : '');

/**
 * @param {number} score
 * @param {number | null} target
 */
function ownScore(score, target) {
  if (!target) return el('b', {}, t('controller.points', { count: score }));
  const label = t('controller.score_of', { score, target });
  return el('span', { role: 'img', 'aria-label': label }, el('b', {}, String(score)), `/${target}`);
}

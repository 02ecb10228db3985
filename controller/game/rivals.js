/** The other players, as the turn goes from this one: their characters, tiles face down, and scores. */

/** @import {PlayerView, RoomView} from '../../shared/protocol.js' */
/** @import {InRoom} from '../state/situation.js' */
import { badgeColour } from '../../shared/art/badges.js';
import { character } from '../../shared/art/characters.js';
import { icon } from '../../shared/art/icons.js';
import { el, syncKeyed, verbatim } from '../../shared/dom/dom.js';
import { t } from '../../shared/lang/index.js';
import { moodOf } from '../../shared/room/mood.js';
import { atTable } from '../../shared/room/queue.js';
import { circleFrom } from '../../shared/room/turns.js';
import { describeStatus, teamName } from '../../shared/room/words.js';
import { isOut, partnersOf } from '../state/situation.js';
import { backs, drawFrom } from '../widgets/widgets.js';
import { markOverflow } from './overflow.js';

export function createRivals() {
  const element = el('ul', { class: 'rivals', tabindex: 0 });
  const showOverflow = markOverflow(element);
  /** @type {Element | null} */
  let centred = null;

  /** @param {number | null} id */
  const seatOf = (id) => element.querySelector(`[data-player="${id}"]`);

  /** @param {number} id */
  function cardInView(id) {
    const card = seatOf(id);
    if (!card || getComputedStyle(element).opacity === '0') return null;
    const [own, strip] = [card, element].map((node) => node.getBoundingClientRect());
    return own.width > 0 && own.left >= strip.left && own.left + own.height <= strip.right ? card : null;
  }

  /** @param {InRoom} session */
  function show(session) {
    const { room, you } = session;
    const circle = circleFrom(room, you && you.id);
    const waiting = atTable(room).filter((player) => !circle.includes(player) && !player.left);
    const rivals = [...circle, ...waiting].filter(({ id }) => !you || id !== you.id);
    const partners = partnersOf(session);
    element.setAttribute('aria-label', t('controller.players'));
    element.classList.toggle('few', rivals.length <= 2);
    element.classList.toggle('many', rivals.length > 3);
    syncKeyed(
      element,
      rivals,
      ({ id }) => id,
      ({ id }) => el('li', { 'data-player': id }, el('div', { class: 'rival' })),
      (node, player) => showRival(node, player, room, partners.includes(player)),
    );

    const onTurn = seatOf(room.turn) || element.firstElementChild;
    if (onTurn instanceof HTMLElement && onTurn !== centred) {
      element.scrollLeft = onTurn.offsetLeft - (element.clientWidth - onTurn.offsetWidth) / 2;
    }
    centred = onTurn;
    showOverflow();
  }

  return { element, show, seatOf, cardInView };
}

/**
 * @param {HTMLElement} node
 * @param {PlayerView} player
 * @param {RoomView} room
 * @param {boolean} isPartner
 */
function showRival(node, player, room, isPartner) {
  const { name, tiles, score, seated, connected } = player;
  const note = describeStatus(player, room);
  const mood = moodOf(player, room);
  const members = room.players.filter(({ team, left }) => team === player.team && !left);
  const team = typeof player.team === 'number' && teamName(members);
  const out = isOut(player, room);
  node.classList.toggle('on-move', room.turn === player.id);
  node.classList.toggle('last-tile', seated && tiles === 1);
  node.style.setProperty('--colour', badgeColour(player.badge));
  const facts = [player, note, mood, team, isPartner, out];
  drawFrom(/** @type {HTMLElement} */ (node.firstChild), facts, () => {
    const summary = t('controller.rival', { name, count: tiles, score });
    const partner = isPartner && t('controller.partner');
    const sign = !connected && seated ? icon(player.stand_in ? 'computer' : 'offline') : note;
    const remark = note && el('small', {}, sign);
    const held = out
      ? el('b', { class: 'gone-out' }, t('controller.out.short'))
      : [el('b', { class: 'held' }, tiles), backs(tiles)];
    return [
      el('span', { class: 'visually-hidden' }, [summary, note, partner, team].filter(Boolean).join(t('list.separator'))),
      character(player.badge, mood),
      row('title', verbatim(name), seated && remark),
      row('holding', seated ? held : remark),
      row(
        'score',
        partner ? el('b', { class: 'partner' }, partner) : el('small', {}, t('controller.points', { count: score })),
      ),
    ];
  });
}

/** @type {(kind: string, ...content: import('../../shared/dom/dom.js').Children) => HTMLElement} */
const row = (kind, ...content) => el('div', { class: `rival-${kind}`, 'aria-hidden': true }, ...content);

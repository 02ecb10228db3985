/** During a round, who leads the match: both teams, or the first few of a big table. */

/** @import {PlayerView, RoomView} from '../../shared/protocol.js' */
import { character } from '../../shared/art/characters.js';
import { el, fill } from '../../shared/dom/dom.js';
import { currentLanguage, t } from '../../shared/lang/index.js';
import { byRank, isInRound, sidesOf } from '../../shared/room/players.js';
import { teamName } from '../../shared/room/words.js';
import { BIG_TABLE } from '../players.js';

const MOST_LEADERS = 3;

export function createLeaders() {
  const element = el('ol', { class: 'leaders' });
  let drawn = '';

  /** @param {RoomView} room */
  function show(room) {
    const sides = leadingSides(room);
    const people = sides.map((side) => side.map(({ name, badge, team, score }) => [name, badge, team, score]));
    const signature = JSON.stringify([people, currentLanguage()]);
    if (signature === drawn) return;
    drawn = signature;
    element.hidden = !sides.length;
    element.classList.toggle('abreast', !room.rules.partners);
    element.setAttribute('aria-label', t('display.game.leaders'));
    fill(element, sides.map(row));
  }

  return { element, show };
}

/**
 * Players who are level are all shown, or none of them is. A last lap needs their room.
 * @param {RoomView} room
 */
function leadingSides(room) {
  if (room.rules.partners) return sidesOf(room, room.players).filter((members) => members.length);
  const seated = room.players.filter(isInRound);
  if (seated.length < BIG_TABLE || room.last_lap) return [];
  const order = byRank(seated);
  const leftOut = order[MOST_LEADERS].rank;
  return order.slice(0, MOST_LEADERS).filter(({ rank }) => rank !== leftOut).map((player) => [player]);
}

/** @param {PlayerView[]} members */
function row(members) {
  const [{ team, score }] = members;
  return el(
    'li',
    { 'data-team': team },
    el('span', { class: 'visually-hidden' }, teamName(members)),
    el('span', { class: 'leader-faces', 'data-count': members.length }, members.map(({ badge }) => character(badge))),
    el('b', { class: 'leader-score' }, score),
  );
}

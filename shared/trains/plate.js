/** At a lane's far end: its owner's character, name, tiles and score, or else the Mexican train's name. */

/** @import {PlayerView, RoomView, Train} from '../protocol.js' */
import { character } from '../art/characters.js';
import { el, fill, redraw, verbatim } from '../dom/dom.js';
import { keepFitted } from '../dom/fit-text.js';
import { t } from '../lang/index.js';
import { NEARLY_OUT, moodOf } from '../room/mood.js';
import { isInRound, playerOf } from '../room/players.js';

/** @typedef {(player: PlayerView, room: RoomView) => Node | null | undefined} TagOf */

/** @param {TagOf} tagOf */
export function createPlate(tagOf) {
  const face = el('span', { class: 'train-face' });
  const who = el('span', { class: 'train-who' });
  const figures = el('span', { class: 'train-figures' });
  const tag = el('span', { class: 'train-tag' });
  const element = el('div', { class: 'train-plate' }, face, el('div', { class: 'train-card' }, who, figures, tag));
  let look = '';
  keepFitted(who, () => who.classList.toggle('train-unfit', who.scrollHeight > who.clientHeight));

  /** @type {(train: Train, room: RoomView) => void} */
  function show(train, room) {
    const { owner } = train;
    const player = playerOf(room, owner);
    face.hidden = !player;
    element.classList.toggle('train-resting', owner !== null && !(player && isInRound(player)));
    redraw(tag, player && tagOf(player, room));
    if (!player) {
      redraw(who, el('b', {}, t(owner === null ? 'trains.mexican' : 'trains.ownerless')));
      redraw(figures, el('span', { class: 'train-note' }, t(noteOn(train, room))));
      return;
    }
    const mood = moodOf(player, room);
    if (look !== `${player.badge} ${mood}`) fill(face, character(player.badge, mood));
    look = `${player.badge} ${mood}`;
    redraw(who, verbatim(player.name, 'train-name'));
    redraw(figures, isInRound(player) && drawHeld(player), drawScore(player));
  }

  return { element, show };
}

/**
 * A train that has no owner is open to all, unless a double elsewhere comes first.
 * @type {(train: Train, room: RoomView) => string}
 */
const noteOn = ({ end }, { must_cover: double }) => (double && double !== end ? 'trains.closed' : 'trains.open_to_all');

/** @param {PlayerView} player */
function drawHeld({ tiles: count }) {
  return el(
    'span',
    { class: 'train-held', 'data-few': count > 0 && count <= NEARLY_OUT && count },
    el('b', {}, count),
    el('span', { class: 'visually-hidden' }, ` ${t('display.seat.tiles', { count })}`),
  );
}

/** @param {PlayerView} player */
function drawScore({ score: count }) {
  return el('span', { class: 'train-score' }, el('b', {}, count), ` ${t('display.seat.points', { count })}`);
}

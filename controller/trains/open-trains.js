/** The trains that this player could play on, with their own always among them. */

/** @import {RoomView, Train} from '../../shared/protocol.js' */
/** @import {InRoom} from '../state/situation.js' */
import { badgeColour } from '../../shared/art/badges.js';
import { el, setLabel } from '../../shared/dom/dom.js';
import { mark } from '../../shared/dom/verbatim.js';
import { t } from '../../shared/lang/index.js';
import { playerOf } from '../../shared/room/players.js';
import { doubleFor, trainsOpenTo } from '../../shared/trains/access.js';
import { drawMarker, drawSign } from '../../shared/trains/pictures.js';
import { trainName } from '../../shared/trains/telling.js';
import { markOverflow } from '../game/overflow.js';
import { drawFrom } from '../widgets/widgets.js';
import { heldSlots, holdsTurn, ownTrain } from './position.js';

/** @type {(train: Train, room: RoomView) => string} */
export function colourOf({ owner }, room) {
  const player = playerOf(room, owner);
  return player ? badgeColour(player.badge) : 'var(--ivory)';
}

export function createOpenTrains() {
  const element = el('ul', { class: 'open-trains', tabindex: 0 });
  const showOverflow = markOverflow(element);

  /** @param {InRoom} session */
  function show(session) {
    const { room, you } = session;
    const own = ownTrain(session);
    element.hidden = !own || !heldSlots(session).length;
    if (!own || !you) return;
    const open = trainsOpenTo(room, you.id);
    const double = doubleFor(room, you.id);
    const cards = (open.includes(own) ? open : [...open, own]).map((train) => {
      const kind = train === double ? 'to-cover' : open.includes(train) ? '' : 'shut';
      return cardOf(session, train, kind);
    });
    setLabel(element, t('controller.train.open'));
    drawFrom(element, cards, () => cards.map(drawCard));
    showOverflow();
  }

  return { element, show };
}

/**
 * A rival's train has just their name and marker, so that several are in view.
 * @param {InRoom} session
 * @param {Train} train
 * @param {'to-cover' | 'shut' | ''} kind
 */
function cardOf(session, train, kind) {
  const { owner, number, marked } = train;
  const rival = !kind && train !== ownTrain(session) && playerOf(session.room, owner);
  const name = trainName(session, train);
  const state = kind === 'to-cover'
    ? t(holdsTurn(session) ? 'controller.train.state.double' : 'controller.train.state.double_waits')
    : t(owner === null ? 'trains.open_to_all' : marked ? 'controller.train.state.marked' : 'controller.train.state.private');
  const spoken = [t('controller.train.choice', { train: name, number }), state, kind === 'shut' && t('controller.train.state.waits')];
  return {
    kind,
    number,
    marked,
    colour: colourOf(train, session.room),
    title: rival ? mark(rival.name) : name,
    state: rival ? '' : state,
    spoken: spoken.filter(Boolean).join('. '),
  };
}

/** @param {ReturnType<typeof cardOf>} card */
function drawCard({ kind, number, marked, colour, title, state, spoken }) {
  const card = el(
    'li',
    { class: kind },
    el('span', { class: 'visually-hidden' }, spoken),
    drawSign(number),
    el('p', { 'aria-hidden': true }, el('b', {}, title), el('small', {}, marked && drawMarker(), state)),
  );
  card.style.setProperty('--colour', colour);
  return card;
}

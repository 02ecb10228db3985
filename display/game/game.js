/** During a match: the line on the felt, the seats round it, and the read-out at its side. */

/** @import {Entry, RoomView} from '../../shared/protocol.js' */
/** @import {Invitation} from '../invitation.js' */
/** @import {Send} from '../screen.js' */
import { createBoard } from '../../shared/board/board.js';
import { createResult } from '../../shared/board/result.js';
import { el } from '../../shared/dom.js';
import { icon } from '../../shared/icons.js';
import { button, label } from '../words.js';
import { createReadout } from './readout.js';
import { createSeats } from './seats.js';

/**
 * @param {Invitation} invitation
 * @param {Send} send
 * @param {(entry: Entry) => void} onLanded
 */
export function createGame(invitation, send, onLanded) {
  /** @type {RoomView | null} */
  let before = null;
  const seats = createSeats();
  const readout = createReadout();
  const line = el('div', { class: 'line-box' });
  const resultBox = el('div', { class: 'result-box' });
  const resultCover = el('div', { class: 'cover result-cover', hidden: true }, resultBox);
  const resume = button('play', 'display.game.resume', () => send({ type: 'pause', paused: false }), 'primary');
  const pauseSign = el('div', { class: 'pause-sign', hidden: true }, icon('pause'), label('display.game.paused'), resume);
  const dealNow = button('play', 'display.game.deal_now', deal, 'primary deal-now');
  const rail = el('div', { class: 'rail' }, readout.element, dealNow);
  const element = el(
    'div',
    { class: 'game', hidden: true },
    el('div', { class: 'felt' }),
    el('div', { class: 'table-top' }, line, resultCover, pauseSign),
    seats.element,
    rail,
  );
  const board = createBoard(line, { placeOf: seats.placeOf, boneyard: readout.boneyard, onLanded });
  const result = createResult(resultBox);

  function deal() {
    if (before) send({ type: 'deal_now', step: before.step });
  }

  /**
   * @param {RoomView} room
   * @param {boolean} hosting
   */
  function show(room, hosting) {
    const size = sizeOf(room);
    const reshaped = element.dataset.size !== size;
    element.dataset.size = size;
    element.hidden = room.phase === 'lobby';
    if (!element.hidden) {
      if (!rail.contains(invitation.element)) rail.append(invitation.element);
      seats.show(room);
      readout.show(room);
    }
    pauseSign.hidden = !room.paused;
    resume.hidden = !hosting;
    dealNow.hidden = !hosting || !room.result || !room.can_deal || Boolean(room.paused);
    if (reshaped) board.resize();
    board.show(room);
    resultCover.hidden = !room.result;
    if (room.result) result.show(room, { animate: before !== null && !before.result });
    else result.clear();
    before = room;
  }

  window.addEventListener('resize', () => board.resize());
  return { element, show };
}

/**
 * How much of the screen the seats need. The style sheets do the rest.
 * @param {RoomView} room
 */
function sizeOf({ phase, players }) {
  if (phase === 'lobby') return 'none';
  if (players.length <= 4) return 'small';
  return players.length <= 8 ? 'large' : 'huge';
}

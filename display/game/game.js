/** During a match: the line on the felt, the seats round it, and the read-out at its side. */

/** @import {Entry, RoomView} from '../../shared/protocol.js' */
/** @import {Invitation} from '../invitation.js' */
/** @import {Send} from '../screen.js' */
import { createBoard } from '../../shared/board/board.js';
import { el } from '../../shared/dom.js';
import { icon } from '../../shared/icons.js';
import { playerOf } from '../players.js';
import { redraw } from '../redraw.js';
import { button, label, naming } from '../words.js';
import { createReadout } from './readout.js';
import { createReveal } from './reveal.js';
import { createSeats } from './seats.js';

/**
 * @param {Invitation} invitation
 * @param {Send} send
 * @param {{landed: (entry: Entry) => void, won: () => void}} sounds
 */
export function createGame(invitation, send, sounds) {
  let step = 0;
  const seats = createSeats();
  const readout = createReadout();
  const line = el('div', { class: 'line-box' });
  const firstTile = el('p', { class: 'first-tile' });
  const reveal = createReveal(line, sounds.won);
  const unpause = () => send({ type: 'pause', paused: false });
  const resume = button('play', 'host.do.resume', unpause, 'primary');
  const pauseSign = el('div', { class: 'pause-sign' }, icon('pause'), label('game.paused'), resume);
  const dealNow = button('play', 'host.do.deal', () => send({ type: 'deal_now', step }), 'primary');
  // A result can be read while paused, so then the way to resume is beside it and not over it.
  const resumeBeside = button('play', 'host.do.resume', unpause, 'primary');
  const rail = el('div', { class: 'rail' }, readout.element, dealNow, resumeBeside);
  const element = el(
    'div',
    { class: 'game', hidden: true },
    el('div', { class: 'felt' }),
    el('div', { class: 'table-top' }, line, firstTile, reveal.element, pauseSign),
    seats.element,
    rail,
  );
  const board = createBoard(line, {
    placeOf: seats.placeOf,
    boneyard: readout.boneyard,
    onLanded: sounds.landed,
  });

  /**
   * @param {RoomView} room
   * @param {boolean} hosting
   */
  function show(room, hosting) {
    step = room.step;
    element.dataset.size = sizeOf(room);
    element.hidden = room.phase === 'lobby';
    if (!element.hidden) {
      if (!rail.contains(invitation.element)) rail.append(invitation.element);
      seats.show(room);
      readout.show(room);
    }
    const prompt = openingPrompt(room);
    firstTile.hidden = !prompt;
    redraw(firstTile, ...(prompt || []));
    pauseSign.hidden = !room.paused || Boolean(room.result);
    resume.hidden = !hosting;
    resumeBeside.hidden = !hosting || !room.result || !room.paused;
    dealNow.hidden = !hosting || !room.result || !room.can_deal || Boolean(room.paused);
    board.show(room);
    reveal.show(room);
  }

  return { element, show };
}

/** @param {RoomView} room */
function openingPrompt(room) {
  const opener = playerOf(room, room.turn);
  if (!opener || room.line || room.paused) return null;
  const forced = room.last && room.last.kind === 'deal' && room.last.forced;
  return naming(forced ? 'display.game.forced_opening' : 'display.game.free_opening', opener.name);
}

/**
 * How much of the screen the seats need. The style sheets do the rest.
 * @param {RoomView} room
 */
function sizeOf({ players }) {
  if (players.length <= 4) return 'small';
  return players.length <= 8 ? 'large' : 'huge';
}

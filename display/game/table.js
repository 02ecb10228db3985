/** What lies on the felt, by the game's layout. The trains' scripts, styles and texts come only when it calls for them. */

/** @import {Surroundings} from '../../shared/board/acting.js' */
/** @import {RoomView} from '../../shared/protocol.js' */
/** @import {Soundtrack} from '../soundtrack.js' */
import { createBoard } from '../../shared/board/board.js';
import { reportFailedImport } from '../../shared/browser/failed-import.js';
import { el } from '../../shared/dom/dom.js';
import { gameOf } from '../../shared/room/game.js';

/**
 * @param {Surroundings} surroundings
 * @param {HTMLElement} notes Their place in the rail.
 * @param {Soundtrack} sounds
 * @param {() => void} onFetched Has the room shown again.
 */
export function createTable(surroundings, notes, sounds, onFetched) {
  const boxes = { line: el('div'), trains: el('div') };
  const element = el('div', { class: 'line-box' }, boxes.line, boxes.trains);
  /** @type {Record<string, {show: (room: RoomView) => void, orderIn?: (room: RoomView) => string} | undefined>} */
  const boards = { line: createBoard(boxes.line, surroundings) };
  /** @type {RoomView | undefined} */
  let latest;
  let fetching = false;

  function fetchTrains() {
    fetching = true;
    const fetched = import('../trains/table.js').then((part) => part.prepare().then(() => part));
    fetched.then((part) => {
      boards.trains = part.createTrainTable(boxes.trains, surroundings, notes, sounds);
      onFetched();
    }, reportFailedImport);
  }

  /** @param {RoomView} room */
  function show(room) {
    const { layout } = gameOf(room.rules);
    const board = boards[layout];
    if (!fetching && [layout, gameOf(room.next_rules || room.rules).layout].includes('trains')) fetchTrains();
    boxes.line.hidden = layout !== 'line';
    boxes.trains.hidden = notes.hidden = layout !== 'trains';
    element.setAttribute('aria-busy', String(!board));
    // With thirteen numbers in play, the low ones need their colours too.
    document.body.classList.toggle('coloured-pips', Boolean(room.trains));
    // A board acts out the step from the last room that it was shown.
    if (board && latest && gameOf(latest.rules).layout !== layout) board.show({ ...room, step: latest.step, last: null });
    if (board) board.show(room);
    latest = room;
  }

  /** @param {RoomView} room */
  function orderIn(room) {
    const board = boards[gameOf(room.rules).layout];
    return board && board.orderIn ? board.orderIn(room) : '';
  }

  return { element, show, orderIn };
}

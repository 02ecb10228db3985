/** A frame's table, on the game's own board. */

/** @import {Surroundings} from '../board/acting.js' */
/** @import {Telling} from '../narration/narration.js' */
/** @import {RoomView} from '../protocol.js' */
import { createBoard } from '../board/board.js';
import { el, redraw } from '../dom/dom.js';
import { t } from '../lang/index.js';
import { gameOf } from '../room/game.js';

/**
 * @typedef {object} Layout
 * @property {(box: HTMLElement, surroundings: Surroundings) => {show(room: RoomView): void}} createBoard
 * @property {Telling} [telling]
 */

/** @type {(room: RoomView) => Promise<Layout>} It fails as an import would. */
export async function fetchLayout({ rules }) {
  if (gameOf(rules).layout === 'line') return { createBoard };
  const [trains, { TRAINS }] = await Promise.all([import('../trains/board.js'), import('../trains/telling.js')]);
  await trains.prepareTrainBoard();
  return { createBoard: trains.createTrainBoard, telling: TRAINS };
}

/**
 * @param {Layout} layout
 * @param {Surroundings['placeOf']} placeOf
 */
export function createFelt(layout, placeOf) {
  const box = el('div', { class: 'replay-board' });
  const facts = el('p', { class: 'replay-facts' });
  const board = layout.createBoard(box, { placeOf, boneyard: () => facts.lastElementChild });
  let step = 0;
  /** @type {RoomView | undefined} */
  let shown;

  /** @type {(room: RoomView, follows: boolean) => void} A board acts out only the step after its last. */
  function show(room, follows) {
    if (room !== shown) step += follows ? 1 : 2;
    shown = room;
    board.show({ ...room, step });
    redraw(
      facts,
      !room.line && !room.trains && el('span', {}, t('game.no_ends')),
      room.ends_sum !== undefined && el('span', {}, t('replay.ends_sum', { sum: room.ends_sum })),
      gameOf(room.rules).draws && el('span', {}, t('replay.boneyard', { tiles: room.boneyard })),
    );
  }

  return { element: el('div', { class: 'felt replay-felt' }, box, facts), show };
}

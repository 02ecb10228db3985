/** A round's result takes over the table, once the last tile has been seen to land. */

/** @import {RoomView} from '../../shared/protocol.js' */
import { createResult } from '../../shared/board/result.js';
import { el, reducedMotion } from '../../shared/dom.js';

const LANDING_MS = 800;

/**
 * @param {HTMLElement} line Fades while the result is up.
 * @param {() => void} onWin
 */
export function createReveal(line, onWin) {
  const element = el('div', { class: 'result-box', hidden: true });
  const result = createResult(element);
  /** @type {RoomView | undefined} */
  let latest;
  let timer = 0;

  /**
   * @param {RoomView} room
   * @param {boolean} animate
   */
  function draw(room, animate) {
    clearTimeout(timer);
    timer = 0;
    element.hidden = !room.result;
    line.classList.toggle('faded', Boolean(room.result));
    result.show(room, { animate });
    if (animate && room.result && room.result.winner !== null) onWin();
  }

  /** @param {RoomView} room */
  function show(room) {
    const justEnded = Boolean(room.result && latest && !latest.result);
    latest = room;
    if (justEnded && !reducedMotion()) {
      timer = window.setTimeout(() => draw(latest || room, true), LANDING_MS);
    } else if (!timer || !room.result) {
      draw(room, justEnded);
    }
  }

  return { element, show };
}

/** Keeps a slow TV from falling behind: in a rush of moves, it draws only the newest. */

/** @import {Snapshot} from '../shared/protocol.js' */
import { createRushMeter } from '../shared/board/step.js';

const CATCH_UP_MS = 150;

/**
 * @param {(snapshot: Snapshot) => void} draw
 * @returns {(snapshot: Snapshot) => void}
 */
export function keepUp(draw) {
  const isRush = createRushMeter();
  /** @type {Snapshot} */
  let newest;
  let timer = 0;
  // Moves that queue up behind a slow drawing are a rush, however long they had to wait.
  let spentDrawing = 0;

  function drawNewest() {
    const began = performance.now();
    timer = 0;
    draw(newest);
    spentDrawing += performance.now() - began;
  }

  return (snapshot) => {
    const isNext = newest && snapshot.room.step === newest.room.step + 1;
    const rushed = isNext && isRush(performance.now() - spentDrawing);
    newest = snapshot;
    if (timer) return;
    if (rushed) timer = window.setTimeout(drawNewest, CATCH_UP_MS);
    else drawNewest();
  };
}

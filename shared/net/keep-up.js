/** Keeps a slow screen from falling behind: in a rush of moves, it draws only the newest. */

/** @import {Snapshot} from '../protocol.js' */
import { createRushMeter } from '../board/step.js';

const CATCH_UP_MS = 150;

/** @param {(snapshot: Snapshot) => void} draw */
export function keepUp(draw) {
  const isRush = createRushMeter();
  /** @type {Snapshot} */
  let newest;
  let timer = 0;
  // Moves that queue up behind a slow drawing are a rush, however long they had to wait.
  let spentDrawing = 0;

  function drawNewest() {
    const began = performance.now();
    clearTimeout(timer);
    timer = 0;
    draw(newest);
    spentDrawing += performance.now() - began;
  }

  /** @param {Snapshot} snapshot */
  function show(snapshot) {
    const isNext = newest && snapshot.room.step === newest.room.step + 1;
    const rushed = isNext && isRush(performance.now() - spentDrawing);
    newest = snapshot;
    if (timer) return;
    if (rushed) timer = window.setTimeout(drawNewest, CATCH_UP_MS);
    else drawNewest();
  }

  /** Draws at once any snapshot that is being held back. */
  function catchUp() {
    if (timer) drawNewest();
  }

  return { show, catchUp };
}

/** Left and Right, among the tiles in hand. */

/** @type {Record<string, number | undefined>} */
const ARROW_STEPS = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * They go round the tiles, or into them. With Shift, they take the tile along, where it can be moved.
 * @param {KeyboardEvent} event
 * @param {HTMLElement[]} tiles
 * @param {() => HTMLElement | undefined} wayIn
 * @param {(tile: HTMLElement, step: number) => void} [nudge]
 */
export function stepThrough(event, tiles, wayIn, nudge) {
  const step = ARROW_STEPS[event.key];
  if (!step || !tiles.length || event.altKey || event.metaKey) return;
  const index = tiles.findIndex((node) => node === event.target);
  if (nudge && event.shiftKey && index >= 0) nudge(tiles[index], step);
  else (index < 0 ? wayIn() || tiles[0] : tiles[(index + step + tiles.length) % tiles.length]).focus();
  event.preventDefault();
}

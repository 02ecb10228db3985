/** The second half of a double tap must not land on whatever the first half brought up. */

import { el } from '../shared/dom.js';

const DOUBLE_TAP_MS = 350;

let lastTap = { x: 0, y: 0, time: -Infinity };

window.addEventListener(
  'click',
  ({ detail, clientX: x, clientY: y }) => {
    // A click made by a key has no place on the screen.
    if (detail) lastTap = { x, y, time: performance.now() };
  },
  true,
);

/** Covers the spot just tapped, for a moment. The rest of the screen works at once. */
export function ignoreSecondTap() {
  const left = lastTap.time + DOUBLE_TAP_MS - performance.now();
  if (left <= 0) return;
  const keepFocus = (/** @type {Event} */ event) => event.preventDefault();
  const shield = el('div', { class: 'shield', onmousedown: keepFocus });
  Object.assign(shield.style, { left: `${lastTap.x}px`, top: `${lastTap.y}px` });
  document.body.append(shield);
  setTimeout(() => shield.remove(), left);
}

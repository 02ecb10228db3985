/** How a train's sign and marker change, when a step is acted out. */

import { fill, reducedMotion } from '../dom/dom.js';
import { flash } from '../motion/motion.js';
import { FLIGHT_MS } from '../motion/timing.js';

const TURN = [{ transform: 'scale(0)' }, { offset: 0.6, transform: 'scale(1.3)' }, { transform: 'scale(1)' }];
const DROP = [
  { opacity: 0, transform: 'translateY(-160%) scale(2.4)', easing: 'ease-in' },
  { offset: 0.6, opacity: 1, transform: 'translateY(8%) scale(1.15, 0.8)', easing: 'ease-out' },
  { offset: 0.8, opacity: 1, transform: 'translateY(-18%) scale(1)', easing: 'ease-in' },
  { opacity: 1, transform: 'translateY(0) scale(1)' },
];
/** After the two knocks of a pass. */
const DROP_TIMING = { duration: 520, delay: 220, fill: /** @type {const} */ ('backwards') };

/**
 * The old number stays until the tile that brings the new one has landed.
 * @type {(sign: HTMLElement, number: SVGElement) => void}
 */
export function turnSign(sign, number) {
  if (reducedMotion()) {
    fill(sign, number);
    return;
  }
  const earlier = Array.from(sign.children);
  const animation = sign.appendChild(number).animate(TURN, { duration: 260, delay: FLIGHT_MS - 60, fill: 'backwards' });
  animation.onfinish = animation.oncancel = () => earlier.forEach((node) => node.remove());
}

/** @param {HTMLElement} marker */
export function dropMarker(marker) {
  if (!reducedMotion()) marker.children[0].animate(DROP, DROP_TIMING);
}

/**
 * A copy jumps clear of the tile that is coming, so that the marker itself can go at once.
 * @param {HTMLElement} marker
 */
export function liftMarker(marker) {
  if (reducedMotion()) return;
  const { transform } = marker.style;
  const keyframes = [
    { opacity: 1, transform: `${transform} translateY(0) rotate(0deg) scale(1)` },
    { offset: 0.6, opacity: 1, transform: `${transform} translateY(-90%) rotate(-14deg) scale(1.5)` },
    { opacity: 0, transform: `${transform} translateY(-130%) rotate(-24deg) scale(1.2)` },
  ];
  const copy = /** @type {HTMLElement} */ (marker.cloneNode(true));
  flash(/** @type {HTMLElement} */ (marker.parentElement), copy, keyframes, { duration: 620, easing: 'ease-out' });
}

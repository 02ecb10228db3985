/** Carries a node across the screen, above everything else. */

/** @import {Rect} from './motion.js' */
import { el, reducedMotion } from '../dom/dom.js';
import { position } from './motion.js';
import { FLIGHT_MS } from './timing.js';

/**
 * @typedef {object} FlightOptions
 * @property {number} [duration] Milliseconds.
 * @property {number} [delay] Milliseconds, for which the node stays unseen.
 * @property {number} [turn] Degrees by which the node starts out turned.
 * @property {number} [lift] How much it swells in mid-air: 0.3 is by three tenths.
 * @property {boolean} [slam] Hang in the air over its place, and come down all at once.
 * @property {boolean} [fade] Vanish on arrival.
 * @property {Element | null} [over] A layer, such as a dialog's, that would hide a flight over the page.
 */

const STEPS = 10;

/**
 * Flies `node` between two rectangles of the viewport. It arrives filling `to`, and is removed.
 * @param {Element} node
 * @param {Rect} from
 * @param {Rect} to
 * @param {FlightOptions} [options]
 * @returns {Promise<void>} Settles on arrival: at once if motion is unwanted or can't be seen.
 */
export function fly(node, from, to, options = {}) {
  if (reducedMotion() || document.hidden || !to.width || !to.height) return Promise.resolve();
  const { duration = FLIGHT_MS, delay = 0, over } = options;
  const carrier = position(el('div', { class: 'flight', 'aria-hidden': 'true' }, node), to);
  (over || document.body).appendChild(carrier);
  const animation = carrier.animate(course(from, to, options), { duration, delay });
  return new Promise((resolve) => {
    animation.onfinish = animation.oncancel = () => {
      carrier.remove();
      resolve();
    };
  });
}

/**
 * The keyframes of a toss: quick across the table, then down onto it.
 * @param {Rect} from
 * @param {Rect} to
 * @param {FlightOptions} options
 */
function course(from, to, { turn = 0, lift = 0.2, slam = false, fade = false }) {
  const dx = from.left + from.width / 2 - (to.left + to.width / 2);
  const dy = from.top + from.height / 2 - (to.top + to.height / 2);
  const startScale = Math.min(from.width, from.height) / Math.min(to.width, to.height);
  return Array.from({ length: STEPS + 1 }, (_, step) => {
    const time = step / STEPS;
    const toGo = (1 + Math.cos(Math.PI * time ** (slam ? 0.5 : 0.75))) / 2;
    const height = slam ? Math.min(1, 1.6 * time, 8 * (1 - time)) : Math.sin(Math.PI * time ** 1.6);
    const scale = (1 + (startScale - 1) * toGo) * (1 + lift * height);
    return {
      transform: `translate(${dx * toGo}px, ${dy * toGo}px) rotate(${turn * toGo}deg) scale(${scale})`,
      opacity: fade && step === STEPS ? 0 : 1,
    };
  });
}

/**
 * An upright tile's rectangle, at the centre of another.
 * @param {Rect} rect
 * @param {number} side Its short side.
 * @returns {Rect}
 */
export function tileAt({ left, top, width, height }, side) {
  return {
    left: left + (width - side) / 2,
    top: top + height / 2 - side,
    width: side,
    height: 2 * side,
  };
}

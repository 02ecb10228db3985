/** Reactions, which fly in from the edge of the screen to whoever sent them. */

/** @import {Reaction} from '../../shared/protocol.js' */
import { feelingPicture } from '../../shared/art/feelings.js';
import { el } from '../../shared/dom/dom.js';
import { t } from '../../shared/lang/index.js';
import { calmed, flash, position } from '../../shared/motion/motion.js';
import { courseTo } from './course.js';

const SHOWN_MS = 1800;
/** More than this at once are dropped. */
const MOST_SHOWN = 12;
const MOST_FROM_ONE = 3;
/** No reaction lands on a head, a name, an open number, the turn line or the QR code. */
const KEPT_IN_VIEW = '.character, bdi, .train-sign, .headline, .qr';

/**
 * @param {(player: number) => Element | null} placeOf
 * @param {() => Element | null} keepClear What no reaction may cover.
 */
export function createReactions(placeOf, keepClear) {
  const gallery = el('div', { class: 'gallery' });
  const flights = el('div');
  const element = el('div', { class: 'reactions', 'aria-hidden': 'true' }, gallery, flights);

  /** @param {Reaction} reaction */
  function show({ feeling, player }) {
    if (document.hidden || flights.childElementCount >= MOST_SHOWN) return;
    const earlier = flights.querySelectorAll(`[data-sender="${player}"]`).length;
    if (earlier >= MOST_FROM_ONE) return;
    const place = player === null ? null : placeOf(player);
    const clear = keepClear();
    const course = courseTo(
      (place || gallery).getBoundingClientRect(),
      gallery.offsetWidth,
      taken(player),
      clear && clear.getBoundingClientRect(),
      { width: innerWidth, height: innerHeight },
    );
    if (!course) return;
    const { to, dx, dy } = course;
    const label = player === null && el('span', {}, t('display.reaction.watcher'));
    const node = el('div', { class: 'reaction', 'data-sender': String(player) }, feelingPicture(feeling), label);
    flash(flights, position(node, to), keyframes(dx, dy), { duration: SHOWN_MS });
  }

  /** @param {number | null} sender */
  function taken(sender) {
    // On a neighbour's plate it would be taken for theirs.
    const others = `.game:not(.showing-result) [data-player]:not([data-player="${sender}"])`;
    const nodes = document.querySelectorAll(`${KEPT_IN_VIEW}, ${others} .seat-card, ${others} .train-card`);
    const shown = Array.from(nodes, (node) => node.getBoundingClientRect());
    // One that is still in the air counts where it will land.
    const landings = Array.from(flights.querySelectorAll('div'), (node) => ({
      left: node.offsetLeft,
      top: node.offsetTop,
      width: node.offsetWidth,
      height: node.offsetHeight,
    }));
    return [...shown.filter(({ width }) => width > 0), ...landings];
  }

  return { element, show };
}

/**
 * It is never larger than where it lands, which is all the room that was kept for it.
 * @type {(dx: number, dy: number) => Keyframe[]}
 */
function keyframes(dx, dy) {
  /** @type {(offset: number, scale: number, tilt: number, opacity?: number) => Keyframe} */
  const landed = (offset, scale, tilt, opacity = 1) => ({
    offset,
    opacity,
    transform: `translate(0, 0) scale(${scale}) rotate(${tilt}deg)`,
  });
  const start = `translate(${dx}px, ${dy}px) scale(0.6) rotate(-70deg)`;
  const frames = [
    { offset: 0, opacity: 0, transform: start, easing: 'ease-out' },
    landed(0.18, 1, 0),
    landed(0.3, 0.86, 9),
    landed(0.44, 0.86, -9),
    landed(0.58, 1, 0),
    landed(0.88, 1, 0),
    landed(1, 0.5, 0, 0),
  ];
  return calmed(frames);
}

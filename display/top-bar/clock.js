/** The countdown in the top bar: what is about to happen, over a bar that runs out. */

/** @import {Countdown} from '../../shared/protocol.js' */
import { el, setText } from '../../shared/dom/dom.js';
import { t } from '../../shared/lang/index.js';
import { createCountdown } from '../../shared/motion/countdown.js';

const URGENT_SECONDS = 5;

export function createClock() {
  const text = el('span');
  const bar = el('span', { class: 'clock-bar' });
  const element = el('p', { class: 'clock', role: 'timer', hidden: true }, text, bar);
  let newMatch = false;

  const countdown = createCountdown((tick) => {
    element.hidden = !tick;
    if (!tick) return;
    const kind = tick.kind === 'deal' && newMatch ? 'match' : tick.kind;
    setText(text, t(`display.clock.${kind}`, { seconds: kind === 'turn' ? tick.seconds : onAClock(tick.seconds) }));
    element.classList.toggle('urgent', tick.kind !== 'deal' && tick.seconds <= URGENT_SECONDS);
    bar.style.transform = `scaleX(${tick.share})`;
  });

  /**
   * @param {Countdown | null | undefined} next
   * @param {boolean} matchOver
   */
  function follow(next, matchOver) {
    newMatch = matchOver;
    countdown.follow(next);
  }

  return { element, follow };
}

/** @param {number} seconds */
function onAClock(seconds) {
  if (seconds < 60) return seconds;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

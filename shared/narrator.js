/** @import {Snapshot} from './protocol.js' */
import { el } from './dom.js';
import { describeChange } from './narration.js';

export { describeEnds, describeLast, describeResult } from './narration.js';

const LINES_KEPT = 12;

/** Tells a screen reader what happens. Each line is added to a log, so none cuts another short. */
export function createNarrator() {
  const log = el('div', { class: 'visually-hidden narrator', role: 'log', 'aria-live': 'polite' });
  document.body.append(log);
  /** @type {Snapshot | null} */
  let before = null;

  /** @param {string} text */
  function say(text) {
    if (!text) return;
    log.append(el('p', null, text));
    if (log.children.length > LINES_KEPT) log.children[0].remove();
  }

  return {
    say,
    /** @param {Snapshot} snapshot */
    follow(snapshot) {
      say(describeChange(before, snapshot));
      before = snapshot;
    },
  };
}

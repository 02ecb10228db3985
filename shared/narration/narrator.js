/** @import {Snapshot} from '../protocol.js' */
/** @import {Telling} from './narration.js' */
import { el, fill } from '../dom/dom.js';
import { loadTexts } from '../lang/index.js';
import { describeChange } from './narration.js';

const LINES_KEPT = 12;

/** @param {Snapshot} snapshot */
const isCovered = ({ you }) => Boolean(you && you.covered);

/** Tells a screen reader what happens. Each line is added to a log, so none cuts another short. */
export function createNarrator() {
  const log = el('div', { class: 'visually-hidden narrator', role: 'log', 'aria-live': 'polite' });
  document.body.append(log);
  /** @type {Snapshot | null} */
  let before = null;
  /** @type {Telling | undefined} */
  let trains;
  /** @type {Snapshot | null} The newest, while the words for its table are on their way. */
  let untold = null;

  /** @param {string} text */
  function say(text) {
    if (!text) return;
    log.append(el('p', null, text));
    if (log.children.length > LINES_KEPT) log.children[0].remove();
  }

  function learnTrains() {
    Promise.all([import('../trains/telling.js'), loadTexts('trains')]).then(
      ([{ TRAINS }]) => {
        trains = TRAINS;
        if (untold) follow(untold);
      },
      // With no signal. The page reloads for the want of its board.
      () => {},
    );
  }

  /** @param {Snapshot} snapshot */
  function follow(snapshot) {
    // The log may name the tiles of whoever held the phone until now.
    if (isCovered(snapshot) && before && !isCovered(before)) fill(log);
    untold = snapshot.room.trains && !trains ? snapshot : null;
    if (untold) return learnTrains();
    say(describeChange(before, snapshot, snapshot.room.trains && trains));
    before = snapshot;
  }

  return { follow };
}

/** The tile tracker's place, along the foot of the table. It is fetched only for a room that has it on. */

/** @import {RoomView} from '../../shared/protocol.js' */
/** @import {createTracker} from '../../shared/tracker/tracker.js' */
import { reportFailedImport } from '../../shared/browser/failed-import.js';
import { el, loadStyles } from '../../shared/dom/dom.js';

/** @param {() => void} onFetched Has the room shown again. */
export function createTrackerStrip(onFetched) {
  const element = el('div', { class: 'tracker-strip', hidden: true });
  /** @type {ReturnType<typeof createTracker> | undefined} */
  let tracker;
  let fetching = false;

  async function fetchTracker() {
    const part = await import('../../shared/tracker/tracker.js');
    await part.prepare();
    await loadStyles(new URL('../styles/tracker-strip.css', import.meta.url));
    tracker = part.createTracker();
    element.append(tracker.element);
    onFetched();
  }

  /** @type {(room: RoomView) => boolean} Whether it is showing. */
  function show(room) {
    if (room.tracker && !fetching) fetchTracker().catch(reportFailedImport);
    fetching = fetching || Boolean(room.tracker);
    element.hidden = !tracker || !room.tracker;
    if (tracker && room.tracker) tracker.show(room, null);
    return !element.hidden;
  }

  return { element, show };
}

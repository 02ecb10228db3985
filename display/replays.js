/** The display's share of replays. They are fetched only when one is wanted. */

/** @import {Ask} from '../shared/history/parts.js' */
/** @import {Panel} from '../shared/panels/dialog.js' */
/** @import {RoomView, SheetRow} from '../shared/protocol.js' */
import { reportFailedImport } from '../shared/browser/failed-import.js';
import { t } from '../shared/lang/index.js';
import { closeDialogs } from '../shared/panels/dialog.js';

const fetchPart = () => import('../shared/replay/showing.js').then((part) => part.prepare().then(() => part));

/**
 * @param {object} screen
 * @param {Ask} screen.ask
 * @param {(open: (room: RoomView, onClose: () => void) => Panel) => void} screen.openPanel
 * @param {(text: string) => void} screen.showNotice
 */
export function createReplays({ ask, openPanel, showNotice }) {
  /** @type {RoomView} */
  let latest;
  let hosting = false;
  let isUp = false;
  let seen = '';

  /** @type {(round: SheetRow, match: RoomView) => void} The host shows it to the room. Anyone else only looks. */
  function open(round, match) {
    const isOfThisMatch = match.phase !== 'match_over' || match.step === latest.step;
    if (hosting && isOfThisMatch) return void ask({ type: 'show', record: Number(round.record) });
    fetchPart().then(
      ({ openReplay }) => openReplay(latest.code, round),
      () => showNotice(t('error.offline')),
    );
  }

  async function putUp() {
    isUp = true;
    const part = await fetchPart().catch(reportFailedImport);
    isUp = Boolean(part && latest.showing);
    if (!part || !isUp) return;
    closeDialogs();
    openPanel((room, forget) =>
      part.openShowing(room, {
        ask,
        isHost: () => hosting,
        onClose() {
          isUp = false;
          forget();
        },
      }),
    );
  }

  /** @type {(room: RoomView, withControls: boolean) => void} */
  function show(room, withControls) {
    [latest, hosting] = [room, withControls];
    // Closed on a display that only watches, it comes back with the host's next step.
    const shown = room.showing ? `${room.showing.record} ${hosting || room.showing.frame}` : '';
    if (shown && shown !== seen && !isUp) putUp();
    seen = shown;
  }

  return { show, open };
}

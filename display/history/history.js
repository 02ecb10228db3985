/** The display's share of a room's history. It is fetched only for a room that has one, or wants one. */

/** @import {RoomView} from '../../shared/protocol.js' */
/** @import {Ask} from '../../shared/history/parts.js' */
/** @import {Panel} from '../../shared/panels/dialog.js' */
/** @import {createLeadersLine} from './leaders.js' */
import { noteKeptRoom } from '../../shared/history/kept-rooms.js';
import { t } from '../../shared/lang/index.js';

/**
 * @param {object} screen
 * @param {Ask} screen.ask
 * @param {(open: (room: RoomView, onClose: () => void) => Panel) => void} screen.openPanel
 * @param {() => string} screen.address
 * @param {Parameters<typeof createLeadersLine>[0]} screen.homes
 * @param {(text: string) => void} screen.showNotice
 */
export function createHistory({ ask, openPanel, address, homes, showNotice }) {
  /** @type {Promise<ReturnType<typeof createLeadersLine> | void> | undefined} */
  let line;
  let hosting = false;
  let noted = '';

  const cannotFetch = () => showNotice(t('error.offline'));

  const openKeeping = () =>
    import('../../shared/history/keep.js').then(
      ({ openKeep }) => openPanel((room, onClose) => openKeep(room, { ask, onClose, address: address() })),
      cannotFetch,
    );

  const openStandings = () =>
    import('../../shared/history/panel.js').then(
      ({ openHistory }) =>
        openPanel((room, onClose) => openHistory(room, { ask, onClose, onKeep: hosting && openKeeping, hasKey: hosting })),
      cannotFetch,
    );

  /** @type {(room: RoomView, withControls: boolean) => void} */
  function show(room, withControls) {
    hosting = withControls;
    if (hosting && room.name && room.name !== noted) noteKeptRoom(room, 'table');
    noted = room.name || '';
    if (room.matches && !line) line = import('./leaders.js').then((file) => file.createLeadersLine(homes), cannotFetch);
    if (line) line.then((leaders) => leaders && leaders.show(room));
  }

  return { show, openKeeping, openStandings };
}

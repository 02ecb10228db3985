/** The replay that the host shows to the room. Every screen that opens it follows, and the host's steer. */

/** @import {Ask} from '../history/parts.js' */
/** @import {Panel} from '../panels/dialog.js' */
/** @import {RoomView, Showing} from '../protocol.js' */
import { el, setText } from '../dom/dom.js';
import { t } from '../lang/index.js';
import { openReplay } from './panel.js';

export { openReplay, prepare } from './panel.js';

/** A dragged slider would otherwise run into the limit on messages. */
const BETWEEN_STEPS_MS = 200;

/**
 * The host ends it for everyone by closing it.
 * @param {RoomView} room
 * @param {{ask: Ask, isHost: () => boolean, onClose: () => void}} options
 * @returns {Panel}
 */
export function openShowing(room, { ask, isHost, onClose }) {
  /** @type {ReturnType<typeof openReplay> | null} */
  let replay = null;
  /** @type {number | null} */
  let record = null;
  let isOpen = true;
  let isSending = false;
  const end = el('button', { class: 'button replay-tool', onclick: () => replay && replay.close() });
  const note = el('p', { class: 'replay-note' });

  /** @param {Showing} showing */
  async function begin(showing) {
    putAway();
    record = showing.record;
    const sheet = await ask({ type: 'get_sheet' });
    if (!isOpen || record !== showing.record || replay) return;
    const round = sheet && sheet.type === 'sheet' && sheet.rounds.find((row) => row.record === record);
    // With no signal, the snapshot that follows the reconnection tries again.
    if (!round) return void (record = null);
    drawTools();
    const opened = openReplay(room.code, round, {
      at: showing.frame,
      tool: el('div', { class: 'replay-tools' }, note, end),
      maySteer: isHost,
      notesOn: drawTools,
      onSeek: tellRoom,
      onClose() {
        if (replay !== opened) return;
        if (isHost()) ask({ type: 'show', record: null });
        close();
      },
    });
    replay = opened;
    update(room);
  }

  function drawTools() {
    end.hidden = !isHost();
    note.hidden = isHost();
    setText(end, t('showing.end'));
    setText(note, t('replay.by_host'));
    return {};
  }

  async function tellRoom() {
    if (isSending) return;
    isSending = true;
    for (let sent = -1; replay && replay.position() !== sent; ) {
      sent = replay.position();
      await Promise.all([ask({ type: 'show', record, frame: sent }), new Promise((done) => setTimeout(done, BETWEEN_STEPS_MS))]);
    }
    isSending = false;
    update(room);
  }

  /** @param {RoomView} latest */
  function update(latest) {
    room = latest;
    if (!isOpen) return;
    if (!room.showing) close();
    else if (room.showing.record !== record) begin(room.showing);
    // The room lags behind a host who is still stepping.
    else if (replay && !isSending) replay.show(room.showing.frame);
  }

  function putAway() {
    const old = replay;
    replay = null;
    if (old) old.close();
  }

  function close() {
    if (!isOpen) return;
    isOpen = false;
    putAway();
    onClose();
  }

  if (room.showing) begin(room.showing);
  return { update, close };
}

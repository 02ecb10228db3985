/** Putting a match by between two rounds, to go on with it another day. */

/** @import {ClientMessage, RoomView} from '../protocol.js' */
import { el, fill } from '../dom/dom.js';
import { t } from '../lang/index.js';
import { openDialog } from '../panels/dialog.js';
import { isParty } from '../room/players.js';

/**
 * A game on one device never deals by itself, and its home page offers it.
 * @param {RoomView} room
 */
export const canStop = (room) => room.phase === 'round_over' && isParty(room);

/**
 * It pauses before it explains, since the next deal is being counted down.
 * @param {RoomView} room
 * @param {(message: ClientMessage) => unknown} send Gives `false` with no signal.
 */
export function stopForToday({ settings }, send) {
  if (send({ type: 'pause', paused: true }) === false) return;
  const ways = settings.shared_screen ? ['open', 'scan', 'resume'] : ['link', 'resume'];
  const body = el('div', { class: 'stopping' });
  function draw() {
    const steps = ways.map((step) => el('li', {}, t(`stopping.${step}`)));
    const done = el('button', { class: 'button primary', onclick: () => dialog.close() }, t('stopping.done'));
    fill(body, el('p', {}, t('stopping.kept')), el('ol', {}, steps), el('div', { class: 'dialog-answers' }, done));
  }
  const dialog = openDialog({ title: () => t('stopping.title'), body, draw });
}

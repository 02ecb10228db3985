/** The parts of the page, and which of them a snapshot calls for. */

/** @import {ClientMessage, Sheet, Snapshot} from '../shared/protocol.js' */
import { el } from '../shared/dom.js';
import { onLanguageChange } from '../shared/lang/index.js';
import { createNarrator } from '../shared/narrator.js';
import { openHelp } from '../shared/panels/help.js';
import { openHostPanel } from '../shared/panels/host.js';
import { openSheet } from '../shared/panels/sheet.js';
import { createGame } from './game/game.js';
import { createInvitation } from './invitation.js';
import { createLobby } from './lobby/lobby.js';
import { createNotices } from './notices.js';
import { createSoundtrack } from './soundtrack.js';
import { stage } from './splash.js';
import { createTopBar } from './top-bar.js';

/** @typedef {(message: ClientMessage) => unknown} Send */

/**
 * @param {string} code
 * @param {Send} send
 */
export function createScreen(code, send) {
  /** @type {Snapshot} */
  let latest;
  /** @type {ReturnType<typeof openHostPanel> | undefined} */
  let hostPanel;
  let hosting = false;
  let staged = false;

  /** @param {'game' | 'table'} tab */
  const openHost = (tab) => {
    hostPanel = openHostPanel(latest.room, send, { tab, onClose: () => (hostPanel = undefined) });
  };
  const narrator = createNarrator();
  const soundtrack = createSoundtrack();
  const invitation = createInvitation(code);
  const notices = createNotices(send);
  const topBar = createTopBar(soundtrack.button, {
    host: () => openHost('table'),
    help: () => openHelp(latest.room.rules),
    sheet: () => send({ type: 'get_sheet' }),
  });
  const lobby = createLobby(invitation, send, () => openHost('game'));
  const game = createGame(invitation, send, soundtrack);
  const main = el('main', { class: 'room' }, lobby.element, game.element, notices.element);

  function draw() {
    const { room } = latest;
    const focused = document.activeElement;
    topBar.show(room, hosting);
    invitation.show(room, hosting);
    lobby.show(room, hosting);
    game.show(room, hosting);
    notices.show(room, hosting);
    if (hostPanel) hostPanel.update(room);
    // A control that has gone would take the focus with it, and a remote would lose its place.
    const now = document.activeElement;
    if (now && (now === document.body ? now !== focused : !now.getClientRects().length)) topBar.focus();
  }

  /**
   * @param {Snapshot} snapshot
   * @param {boolean} withControls Whether this display holds the room's key.
   */
  function show(snapshot, withControls) {
    latest = snapshot;
    hosting = withControls;
    if (!staged) stage(topBar.element, main);
    staged = true;
    draw();
    soundtrack.follow(snapshot.room);
    narrator.follow(snapshot);
  }

  function close() {
    invitation.stop();
    if (hostPanel) hostPanel.close();
  }

  onLanguageChange(() => staged && draw());
  return {
    show,
    close,
    /** @param {Sheet} sheet */
    showSheet: (sheet) => openSheet(latest.room, sheet),
    showError: notices.showError,
    showReconnecting: notices.showReconnecting,
  };
}

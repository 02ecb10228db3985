/** The host's controls, the same on a phone and on the display. */

/** @import {ClientMessage, RoomView} from '../protocol.js' */
import { loadStyles } from '../dom/dom.js';
import { t } from '../lang/index.js';
import { pickerStyles } from '../lobby/rules-picker.js';
import { controlsIn } from '../panels/arrows.js';
import { createTabs } from '../panels/controls.js';
import { confirm, openDialog } from '../panels/dialog.js';
import { createGameTab } from './game-tab.js';
import { createPlayersTab } from './players-tab.js';
import { createTableTab } from './table-tab.js';

const styles = Promise.all([pickerStyles, loadStyles(new URL('host.css', import.meta.url).href)]);

/**
 * What a tab may do.
 * @typedef {object} Host
 * @property {(message: ClientMessage) => unknown} send
 * @property {(question: Question, stillApplies: (room: RoomView) => boolean) => Promise<boolean>} ask
 * @property {() => void} close
 * @property {() => void} keep Opens the dialog that keeps the room.
 */
/** @typedef {{title: string, text: string, action: string}} Question */

/**
 * @param {RoomView} room
 * @param {Host['send']} send
 * @param {object} options
 * @param {() => void} options.onClose
 * @param {() => void} options.onKeep
 * @param {'game' | 'players' | 'table'} [options.tab]
 * @param {Element} [options.qrCode] Guests go on arriving, so the panel keeps clear of it.
 */
export function openHostPanel(room, send, { onClose, onKeep, tab, qrCode }) {
  let withdrawStaleQuestion = () => {};
  /** @type {Host} */
  const host = {
    send,
    ask(question, stillApplies) {
      const asking = new AbortController();
      withdrawStaleQuestion = () => {
        if (!stillApplies(room)) asking.abort();
      };
      return confirm({ ...question, signal: asking.signal });
    },
    close: () => dialog.close(),
    keep: onKeep,
  };
  const game = createGameTab(host);
  const players = createPlayersTab(host);
  const table = createTableTab(host);
  const tabs = createTabs(
    { game: game.element, players: players.element, table: table.element },
    tab || (room.phase === 'lobby' ? 'game' : 'table'),
  );

  function draw() {
    tabs.show((name) => t(`host.tab.${name}`));
    for (const page of [game, players, table]) page.show(room);
  }

  const dialog = openDialog({
    title: () => t('host.title'),
    bar: tabs.bar,
    body: tabs.body,
    kind: 'dialog-tabbed host-panel',
    styles,
    draw,
    onClose,
  });
  if (qrCode) standAside(dialog.element, qrCode);

  return {
    close: dialog.close,
    /** @param {RoomView} latest */
    update(latest) {
      room = latest;
      if (!dialog.element.isConnected) return;
      withdrawStaleQuestion();
      keepingFocus(dialog.element, draw);
      if (qrCode) standAside(dialog.element, qrCode);
    },
  };
}

/**
 * @param {HTMLElement} panel
 * @param {Element} picture
 */
function standAside(panel, picture) {
  const box = picture.getBoundingClientRect();
  const backdrop = /** @type {HTMLElement} */ (panel.parentElement);
  if (box.width) backdrop.dataset.side = box.right < innerWidth / 2 ? 'right' : 'left';
  else delete backdrop.dataset.side;
}

/**
 * If the change takes away the control that has the focus, the one before it gets it.
 * @param {HTMLElement} root
 * @param {() => void} change
 */
function keepingFocus(root, change) {
  const before = controlsIn(root);
  const held = before.findIndex((node) => node === document.activeElement);
  change();
  const after = controlsIn(root);
  const heir = before.slice(0, held + 1).filter((node) => after.includes(node)).pop();
  if (heir && heir !== before[held]) heir.focus();
}

/** The parts of the page, and which of them a snapshot calls for. */

/** @import {connect} from '../shared/net/connection.js' */
/** @import {Panel} from '../shared/panels/dialog.js' */
/** @import {ClientMessage, Reaction, RoomView, ServerError, Snapshot} from '../shared/protocol.js' */
/** @import {Desk} from './hosting/desk.js' */
import { el } from '../shared/dom/dom.js';
import { openHelp } from '../shared/help/help.js';
import { openHostPanel } from '../shared/host/host.js';
import { errorText, onLanguageChange, t } from '../shared/lang/index.js';
import { createNarrator } from '../shared/narration/narrator.js';
import { closeDialogs } from '../shared/panels/dialog.js';
import { watchHost } from '../shared/room/host-watch.js';
import { openSheet } from '../shared/sheet/sheet.js';
import { createBanners } from './banners.js';
import { createGame } from './game/game.js';
import { createHistory } from './history/history.js';
import { sayGoodnight } from './hosting/ending.js';
import { createHostingTools } from './hosting/tools.js';
import { createTvRequests } from './hosting/tv-requests.js';
import { createInvitation } from './invitation.js';
import { createLobby } from './lobby/lobby.js';
import { createTroubleHint } from './lobby/trouble-hint.js';
import { stage } from './opening/splash.js';
import { createReactions } from './reactions/reactions.js';
import { createReplays } from './replays.js';
import { createSoundtrack } from './soundtrack.js';
import { createTopBar } from './top-bar/top-bar.js';

/** @typedef {(message: ClientMessage) => unknown} Send */

/**
 * @param {string} code
 * @param {ReturnType<typeof connect>} connection
 * @param {Desk} desk
 */
export function createScreen(code, { send, ask }, desk) {
  /** @type {Snapshot} */
  let latest;
  /** @type {Set<Panel>} */
  const panels = new Set();
  let hosting = false;
  let staged = false;

  /** @param {(room: RoomView, onClose: () => void) => Panel} open */
  function openPanel(open) {
    const panel = open(latest.room, () => panels.delete(panel));
    panels.add(panel);
  }

  /** @param {'game' | 'table'} tab */
  const openHost = (tab) =>
    openPanel((room, onClose) => openHostPanel(room, send, { onClose, onKeep, tab, qrCode: invitation.qrCode }));
  const onKeep = () => history.openKeeping();
  const narrator = createNarrator();
  const soundtrack = createSoundtrack();
  const invitation = createInvitation(code, (offline) => main.classList.toggle('offline', offline));
  /** @type {(error: ServerError) => void} */
  const showError = (error) => banners.showNotice(errorText(error));
  const banners = createBanners(send, createTvRequests(desk, showError));
  const hostingTools = createHostingTools(desk, invitation, showError);
  const followHost = watchHost(({ name }) => banners.showNotice(t('say.host', { name })));
  const openers = {
    host: () => openHost('table'),
    help: () => openPanel(openHelp),
    sheet: () => openPanel((room, onClose) => openSheet(room, ask, onClose, { onReplay: replays.open })),
    standings: () => history.openStandings(),
  };
  const topBar = createTopBar(soundtrack.button, openers, hostingTools);
  const lobby = createLobby(invitation, send, () => openHost('game'), createTroubleHint(desk));
  const game = createGame(invitation, send, soundtrack, draw);
  const reactions = createReactions(faceOf, game.centrepiece);
  const homes = { lobby: lobby.table, match: topBar.news };
  const history = createHistory({ ask, openPanel, homes, address: invitation.address, showNotice: banners.showNotice });
  const replays = createReplays({ ask, openPanel, showNotice: banners.showNotice });
  const main = el('main', { class: 'room' }, lobby.element, game.element, banners.element, reactions.element);

  /**
   * A player's character, in whichever of the lobby and the game is showing.
   * @param {number} id
   */
  function faceOf(id) {
    const scene = (latest.room.phase === 'lobby' ? lobby : game).element;
    // For a result, everyone is in a seat at the rim.
    const seat = `${scene.matches('.showing-result') ? '.seat' : ''}[data-player="${id}"]`;
    const places = Array.from(scene.querySelectorAll(`${seat}, [data-waiting="${id}"]`));
    const place = places.find((each) => each.getClientRects().length);
    return place ? place.querySelector('.character') || place : null;
  }

  function draw() {
    const { room } = latest;
    const focused = document.activeElement;
    invitation.show(room, hosting);
    lobby.show(room, hosting);
    game.show(room, hosting);
    // The headline leaves it to the podium to name the match's winners.
    const told = { ...room, winners: game.soFar(room).winners };
    topBar.show(told, hosting, game.orderIn(room));
    history.show(told, hosting);
    replays.show(room, hosting);
    hostingTools.show(room, hosting);
    banners.show(room, hosting);
    panels.forEach((panel) => panel.update(room));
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
    followHost(snapshot.room);
  }

  function close() {
    invitation.stop();
    desk.close();
    closeDialogs();
  }

  /** The next snapshot brings the room back. */
  function showEnd() {
    const report = desk.latest();
    staged = false;
    closeDialogs();
    sayGoodnight(latest ? latest.room.players : [], Boolean(report && report.ending));
  }

  onLanguageChange(() => staged && draw());
  return {
    show,
    close,
    showEnd,
    /** @param {Reaction} reaction */
    showReaction: (reaction) => staged && reactions.show(reaction),
    showNotice: banners.showNotice,
    showReconnecting: banners.showReconnecting,
  };
}

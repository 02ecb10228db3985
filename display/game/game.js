/** During a match: the tiles on the felt, the seats round it, and the read-out at its side. */

/** @import {Entry, RoomView} from '../../shared/protocol.js' */
/** @import {Invitation} from '../invitation.js' */
/** @import {Send} from '../screen.js' */
/** @import {Soundtrack} from '../soundtrack.js' */
import { icon } from '../../shared/art/icons.js';
import { el, redraw } from '../../shared/dom/dom.js';
import { t } from '../../shared/lang/index.js';
import { jump } from '../../shared/motion/motion.js';
import { gameOf } from '../../shared/room/game.js';
import { playerOf } from '../../shared/room/players.js';
import { atTable } from '../../shared/room/queue.js';
import { createQueue } from '../queue.js';
import { button, label } from '../widgets/controls.js';
import { createAnnouncer } from './announcer.js';
import { createDirection } from './direction.js';
import { createReadout } from './readout.js';
import { createReveal } from './reveal.js';
import { createSeats } from './seats.js';
import { createTable } from './table.js';
import { createTrackerStrip } from './tracker-strip.js';

/**
 * @param {Invitation} invitation
 * @param {Send} send
 * @param {Soundtrack} sounds
 * @param {() => void} onMore Called when more of a result has been told, or a table has been fetched.
 */
export function createGame(invitation, send, sounds, onMore) {
  /** @type {RoomView} */
  let latest;
  const seats = createSeats();
  const queue = createQueue();
  const readout = createReadout();
  const table = createTable({ placeOf: seats.placeOf, boneyard: readout.boneyard, onLanded }, readout.notes, sounds, onMore);
  const firstTile = el('p', { class: 'first-tile' });
  const direction = createDirection();
  const felt = el('div', { class: 'felt' }, direction.element);
  const announcer = createAnnouncer(sounds.called);
  const reveal = createReveal({ onShown: resultShown, onCounted: onMore });
  const unpause = () => send({ type: 'pause', paused: false });
  const resume = button('play', 'host.do.resume', unpause, 'primary');
  const pauseSign = el('div', { class: 'pause-sign' }, icon('pause'), label('game.paused'), resume);
  const deal = () => send({ type: 'deal_now', step: latest.step });
  const dealNow = button('play', 'host.do.deal', deal, 'primary');
  // A result can be read while paused, so then the way to resume is beside it and not over it.
  const resumeBeside = button('play', 'host.do.resume', unpause, 'primary');
  const rail = el('div', { class: 'rail' }, readout.element, dealNow, resumeBeside);
  const tracker = createTrackerStrip(onMore);
  const element = el(
    'div',
    { class: 'game', hidden: true },
    felt,
    el('div', { class: 'table-top' }, table.element, announcer.element, firstTile, reveal.element, pauseSign),
    seats.element,
    queue.element,
    rail,
    tracker.element,
  );

  /** @type {(entry: Entry, slammed: boolean) => void} */
  function onLanded(entry, slammed) {
    sounds.landed(entry, slammed);
    if (slammed) [felt, seats.element].forEach((part, order) => jump(part, 1.2, 50 * order));
  }

  /** @param {RoomView} room */
  function resultShown(room) {
    sounds.ended(room);
    showScores();
  }

  function showScores() {
    const room = reveal.soFar(latest);
    element.dataset.sides = seats.show(room).join(' ');
    // The queue would give away who has won the match.
    if (room.phase === latest.phase) queue.show(room);
    // The table keeps its size until the last tile has landed.
    if (!room.result || !reveal.element.hidden) element.classList.toggle('with-tracker', tracker.show(room));
    element.classList.toggle('with-queue', !queue.element.hidden);
    // The rail makes room for the standings only once the last tile has landed.
    if (!room.result || !reveal.element.hidden) readout.show(room);
    element.classList.toggle('showing-result', !reveal.element.hidden);
  }

  /** Whatever is on the felt, unless the players themselves are. */
  function centrepiece() {
    if (element.hidden) return null;
    if (!reveal.element.hidden) return reveal.element;
    return latest.trains ? null : table.element;
  }

  /**
   * @param {RoomView} room
   * @param {boolean} hosting
   */
  function show(room, hosting) {
    latest = room;
    element.dataset.size = sizeOf(room);
    element.dataset.layout = gameOf(room.rules).layout;
    element.hidden = room.phase === 'lobby';
    reveal.show(room);
    if (!element.hidden) {
      if (!rail.contains(invitation.element)) rail.append(invitation.element);
      showScores();
    }
    const prompt = openingPrompt(room);
    firstTile.hidden = !prompt;
    redraw(firstTile, prompt);
    pauseSign.hidden = !room.paused || Boolean(room.result);
    resume.hidden = !hosting;
    resumeBeside.hidden = !hosting || !room.result || !room.paused;
    dealNow.hidden = !hosting || !room.result || !room.can_deal || Boolean(room.paused);
    table.show(room);
    direction.show(room);
    announcer.follow(room);
  }

  return { element, show, soFar: reveal.soFar, orderIn: table.orderIn, centrepiece };
}

/** @param {RoomView} room */
function openingPrompt(room) {
  const opener = playerOf(room, room.turn);
  if (!opener || room.line || room.trains || room.paused) return null;
  const forced = room.last && room.last.kind === 'deal' && room.last.forced;
  return t(forced ? 'display.game.forced_opening' : 'display.game.free_opening', { name: opener.name });
}

/**
 * How much of the screen the seats need. The style sheets do the rest.
 * @param {RoomView} room
 */
function sizeOf(room) {
  return atTable(room).length <= 6 ? 'small' : 'large';
}

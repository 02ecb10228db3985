/** Acts out a step on any kind of table: the deal, a draw, a knock, a tile's flight. */

/** @import {Entry, Played, RoomView} from '../protocol.js' */
/** @import {Rect} from '../motion/motion.js' */
/** @import {Box} from './view.js' */
import { badgeColour } from '../art/badges.js';
import { el, reducedMotion } from '../dom/dom.js';
import { drawBack, drawTile } from '../domino-renderer.js';
import { fly, tileAt } from '../motion/flight.js';
import { jump } from '../motion/motion.js';
import { SLAM_MS } from '../motion/timing.js';
import { playerOf } from '../room/players.js';
import { startDeal } from './deal.js';
import { showKnock, showLanding, showScore, showSlam } from './effects.js';
import { isWinningPlay } from './step.js';
import { largestUnit } from './view.js';

/**
 * @typedef {object} Surroundings
 * @property {(player: number) => Element|null} placeOf Where a player's tiles come from and go to.
 * @property {() => Element|null} boneyard
 * @property {(entry: Entry, slammed: boolean) => void} [onLanded] The moment for a step's sound.
 *   Not called for steps that were jumped over.
 *
 * @typedef {{node: HTMLElement, rect: Rect, laid: {tile: readonly number[], upright: boolean}}} Found
 *
 * @typedef {object} Table
 * @property {HTMLElement[]} layers What a slam throws up. Any other blow shakes only the first.
 * @property {(entry: Played, room: RoomView) => Found | undefined} find The tile that a play laid,
 *   and where in the box it will be at rest.
 */

const TOSS = { lift: 0.55 };
const SLAM = { lift: 2.4, slam: true, duration: SLAM_MS };
const JOLT = [{ transform: 'none' }, { transform: 'translateY(0.45%)' }, { transform: 'none' }];

/**
 * @param {HTMLElement} frame The board's box.
 * @param {Surroundings} surroundings
 * @param {Table} table
 */
export function createActing(frame, { placeOf, boneyard, onLanded = () => {} }, { layers, find }) {
  const effects = el('div', { class: 'board-effects', 'aria-hidden': 'true' });
  const layer = () => frame.closest('.dialog-backdrop');
  let stopDeal = () => {};

  /** @type {(entry: Entry, room: RoomView, box: Box) => void} */
  function actOut(entry, room, box) {
    if (entry.kind === 'play') {
      play(entry, room, box);
      return;
    }
    const size = largestUnit(box) / 2;
    if (entry.kind === 'deal') {
      const seated = room.players.filter((player) => player.seated);
      stopDeal = startDeal(effects, box, () => seated.map(({ id }) => rectOfPlace(id)));
    } else if (entry.kind === 'draw') {
      const from = tileAt(rectOf(boneyard()) || frame.getBoundingClientRect(), size);
      const to = tileAt(rectOfPlace(entry.player), size);
      fly(drawBack({ upright: true }), from, to, { turn: -70, lift: 0.5, fade: true, over: layer() });
    } else if (entry.kind === 'pass') {
      const player = playerOf(room, entry.player);
      showKnock(effects, box, inBox(rectOfPlace(entry.player)), player ? badgeColour(player.badge) : '#fff');
      jolt([0, 170]);
    }
    onLanded(entry, false);
  }

  /** @type {(entry: Played, room: RoomView, box: Box) => Promise<void>} */
  async function play(entry, room, box) {
    const tile = find(entry, room);
    const slammed = isWinningPlay(room);
    if (!tile) {
      onLanded(entry, slammed);
      return;
    }
    const { left, top } = frame.getBoundingClientRect();
    const to = { ...tile.rect, left: left + tile.rect.left, top: top + tile.rect.top };
    const from = tileAt(rectOfPlace(entry.player), largestUnit(box) / 2);
    const { upright } = tile.laid;
    const turn = (upright ? 30 : 90) * (from.left < to.left ? -1 : 1);
    tile.node.classList.add('board-awaited');
    await fly(drawTile(tile.laid.tile, { upright }), from, to, { turn, over: layer(), ...(slammed ? SLAM : TOSS) });
    tile.node.classList.remove('board-awaited');
    const landed = find(entry, room);
    if (landed && landed.node === tile.node && !document.hidden) {
      if (slammed) {
        showSlam(effects, box, landed.rect);
        layers.forEach((layer) => jump(layer, 4));
      } else {
        showLanding(effects, landed.rect);
        jolt([0]);
      }
      if (entry.points) showScore(effects, box, landed.rect, entry.points);
    }
    onLanded(entry, slammed);
  }

  /** @param {number[]} delays Milliseconds until each blow to the table. */
  function jolt(delays) {
    if (!reducedMotion()) delays.forEach((delay) => layers[0].animate(JOLT, { duration: 130, delay }));
  }

  /**
   * A player who has no place on this screen sits at the top of the table.
   * @param {number} player
   */
  function rectOfPlace(player) {
    const { left, top, width } = frame.getBoundingClientRect();
    return rectOf(placeOf(player)) || { left, top, width, height: 0 };
  }

  /** @param {Rect} rect In the viewport. */
  function inBox({ left, top, width, height }) {
    const corner = frame.getBoundingClientRect();
    return { left: left - corner.left, top: top - corner.top, width, height };
  }

  return {
    element: effects,
    actOut,
    /** @type {(entry: Entry, room: RoomView) => void} For a step that there is no time or room to show. */
    skip: (entry, room) => onLanded(entry, isWinningPlay(room)),
    stopDeal: () => stopDeal(),
  };
}

/**
 * @param {Element|null} node
 * @returns {Rect|null} Null if it isn't on the screen.
 */
function rectOf(node) {
  const rect = node && node.getBoundingClientRect();
  return rect && rect.width ? rect : null;
}

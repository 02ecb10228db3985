/** The table of trains: draws the newest room, and acts out the step that led to it. */

/** @import {Surroundings} from '../board/acting.js' */
/** @import {End, Entry, RoomView, Train} from '../protocol.js' */
/** @import {Layout} from './layout.js' */
/** @import {TagOf} from './plate.js' */
import { createActing } from '../board/acting.js';
import { showSlam } from '../board/effects.js';
import { createRushMeter, stepBetween } from '../board/step.js';
import { el, fill, loadStyles, syncKeyed } from '../dom/dom.js';
import { watchSize } from '../dom/watch-size.js';
import { loadTexts } from '../lang/index.js';
import { trainAt } from './access.js';
import { callFor, showCall } from './calls.js';
import { createLane } from './lane.js';
import { layOutTrains } from './layout.js';
import { createTracks } from './tracks.js';

const STYLES = ['../board/board.css', 'trains.css', 'plate.css'];
/** The board's font size is this share of its scale, but no fewer pixels than the least. */
const TEXT = { share: 0.2, least: 11 };

/**
 * @typedef {object} Extras
 * @property {TagOf} [tagOf] A label for a player's plate.
 * @property {(call: 'engine' | 'double') => void} [onCall] The moment for one of `CALL_SOUNDS`.
 */

/** Fetches the board's texts and styles. Wait for it before making one. It fails as an import would. */
export function prepareTrainBoard() {
  return Promise.all([loadTexts('trains'), ...STYLES.map((name) => loadStyles(new URL(name, import.meta.url)))]);
}

/**
 * It has the line's `show` and `offerEnds`. The players are part of it, so `placeOf` is needed only
 * for one whose tiles are somewhere else on the screen. Show it each snapshot, and again in a new language.
 * @param {HTMLElement} element Gets its size from the page. The board fills it.
 * @param {Partial<Surroundings> & Extras} [surroundings]
 */
export function createTrainBoard(element, surroundings = {}) {
  const { placeOf = () => null, boneyard = () => null, onLanded, tagOf = () => null, onCall = () => {} } = surroundings;
  const tracks = createTracks();
  const list = el('ol', { class: 'train-list' });
  const table = el('div', { class: 'train-table' }, list, tracks.element);
  /** @type {Map<End, ReturnType<typeof createLane>>} */
  const lanes = new Map();
  const acting = createActing(
    element,
    { placeOf: (player) => placeOf(player) || faceOf(player), boneyard, onLanded },
    { layers: [table], find: ({ end }, shown) => newestOf(trainAt(shown, end)) },
  );
  const root = el('div', { class: 'board trains' }, table, acting.element);
  const isRushed = createRushMeter();
  /** @type {RoomView|null} */
  let room = null;
  let box = { width: 0, height: 0 };
  /** @type {{ends: readonly End[], onPick: (end: End) => void}} */
  let offer = { ends: [], onPick() {} };

  /** @param {RoomView} next */
  function show(next) {
    const before = room;
    room = next;
    if (before && before.step === next.step) {
      draw(next, false);
      return;
    }
    const rushed = isRushed(performance.now());
    // Measuring makes the browser lay out the page, which a rush has no time for.
    if (!rushed) measure();
    const entry = document.hidden ? null : stepBetween(before, next);
    const acted = entry && !rushed && box.width > 0;
    const dealt = Boolean(entry && entry.kind === 'deal');
    acting.stopDeal();
    if (dealt) fill(acting.element);
    root.classList.toggle('trains-gliding', Boolean(acted) && !dealt);
    const layout = draw(next, Boolean(acted) && !dealt);
    if (acted && layout) actOut(entry, next, layout);
    else if (entry) acting.skip(entry, next);
  }

  /** @type {(entry: Entry, shown: RoomView, layout: Layout) => void} */
  function actOut(entry, shown, layout) {
    acting.actOut(entry, shown, box);
    if (entry.kind === 'deal') {
      tracks.bringEngine(() => {
        showSlam(acting.element, box, layout.engine);
        onCall('engine');
      });
    }
    const call = callFor(entry, shown);
    if (!call) return;
    showCall(acting.element, call, layout);
    if (call.kind === 'double') onCall(call.kind);
  }

  function resize() {
    if (!measure() || !room) return;
    root.classList.remove('trains-gliding');
    draw(room, false);
  }

  /** @returns {boolean} Whether the box has changed. */
  function measure() {
    const { clientWidth: width, clientHeight: height } = element;
    if (width === box.width && height === box.height) return false;
    if (getComputedStyle(element).position === 'static') element.style.position = 'relative';
    box = { width, height };
    return true;
  }

  /** @type {(shown: RoomView, acted: boolean) => Layout | null} */
  function draw(shown, acted) {
    const trains = inSeatOrder(shown);
    table.hidden = !trains.length || !box.width || !box.height;
    if (table.hidden) return null;
    const layout = layOutTrains(trains, box);
    root.dataset.form = layout.form;
    root.classList.toggle('trains-covering', Boolean(shown.must_cover));
    root.style.fontSize = `${Math.max(TEXT.least, TEXT.share * layout.scale)}px`;
    root.style.setProperty('--scale', `${layout.scale}px`);
    tracks.show(layout, shown.engine || 0, box);
    lanes.forEach((_, end) => trains.some((train) => train.end === end) || lanes.delete(end));
    syncKeyed(list, trains, ({ end }) => end, ({ end }) => laneOf(end).element);
    trains.forEach((train, index) => laneOf(train.end).show(layout.lanes[index], train, shown, acted));
    drawOffer();
    return layout;
  }

  /** @param {End} end */
  function laneOf(end) {
    const lane = lanes.get(end) || createLane(tagOf, () => offer.onPick(end));
    lanes.set(end, lane);
    return lane;
  }

  /** @param {Train | undefined} train */
  function newestOf(train) {
    const lane = train && lanes.get(train.end);
    return lane && lane.find(train.tiles.length - 1);
  }

  /** @param {number} player */
  function faceOf(player) {
    return list.querySelector(`[data-player="${player}"] .train-face`);
  }

  /**
   * Makes these trains buttons, until it is given none.
   * @type {(ends: readonly End[]|null, onPick?: (end: End) => void) => void}
   */
  function offerEnds(ends, onPick = () => {}) {
    offer = { ends: ends || [], onPick };
    drawOffer();
  }

  function drawOffer() {
    root.classList.toggle('trains-choosing', offer.ends.length > 0);
    lanes.forEach((lane, end) => lane.offer(offer.ends.includes(end)));
  }

  element.appendChild(root);
  watchSize(element, resize);
  return { show, offerEnds };
}

/**
 * The players' trains as they sit, and then the Mexican.
 * @param {RoomView} room
 */
function inSeatOrder({ trains = [] }) {
  return [...trains.filter(({ owner }) => owner !== null), ...trains.filter(({ owner }) => owner === null)];
}

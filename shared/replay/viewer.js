/** One finished round, a frame at a time: the table, every hand, and what just happened. */

/** @import {Frame} from '../protocol.js' */
/** @import {Layout} from './felt.js' */
/** @import {Pointed} from './hands.js' */
/** @import {Mark} from './transport.js' */
import { character } from '../art/characters.js';
import { el, redraw } from '../dom/dom.js';
import { keepFitted } from '../dom/fit-text.js';
import { watchSize } from '../dom/watch-size.js';
import { playerOf } from '../room/players.js';
import { createFelt } from './felt.js';
import { createHands } from './hands.js';
import { describeFrame } from './telling.js';
import { createTransport } from './transport.js';

/** The hands' share of the stage: beside the table if it is this much wider than high, or else under it. */
const SHARE = { wide: 1.35, beside: 0.42, under: 0.5, crowd: 0.1 };
const CROWD = 6;

/**
 * @typedef {object} Notes What a review adds to a frame.
 * @property {Mark[]} [marks]
 * @property {Pointed} [pointed]
 * @property {Frame} [instead] Shown in the frame's place.
 * @property {string} [caption] Said in the place of what happened.
 */

/**
 * @param {readonly Frame[]} frames
 * @param {Layout} layout
 * @param {(at: number) => void} seek
 * @param {Element} [card] Goes under the caption.
 */
export function createViewer(frames, layout, seek, card) {
  const hands = createHands(frames);
  const felt = createFelt(layout, hands.placeOf);
  const transport = createTransport(frames.length - 1, seek);
  const caption = el('p', { class: 'replay-caption', role: 'status' });
  const stage = el('div', { class: 'replay-stage' }, felt.element, hands.element);
  const element = el('div', { class: 'replay' }, stage, el('div', { class: 'replay-words' }, caption, card), transport.element);
  /** @type {Frame | undefined} */
  let shown;
  keepFitted(caption);
  watchSize(stage, shareOut);

  function shareOut() {
    if (!stage.isConnected) return;
    const { clientWidth: width, clientHeight: height } = stage;
    const { players, trains } = frames[0].room;
    const isWide = width > SHARE.wide * height;
    const more = players.length > CROWD && !trains ? SHARE.crowd : 0;
    const box = isWide ? { width: Math.floor(width * (SHARE.beside + more)), height } : { width, height: height * SHARE.under };
    stage.classList.toggle('replay-wide', isWide);
    hands.element.style.width = `${box.width}px`;
    hands.fit(box);
  }

  /** @type {(at: number, notes?: Notes) => void} */
  function show(at, { marks = [], pointed, instead, caption: words } = {}) {
    const [frame, before] = [instead || frames[at], frames[at - 1]];
    // Going between two plays from one position, each is seen to be laid.
    const isSwap = shown !== undefined && shown !== frame && shown.room.step === frame.room.step;
    if (isSwap) felt.show(before.room, false);
    felt.show(frame.room, isSwap || shown === before);
    shown = frame;
    hands.show(frame, before, pointed);
    const mover = frame.room.last && playerOf(frame.room, frame.room.last.player);
    redraw(caption, mover && character(mover.badge), el('span', {}, words || describeFrame(frame, before, layout.telling)));
    transport.show(at, marks);
  }

  return { element, show, transport };
}

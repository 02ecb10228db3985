/** What a play makes the table call out, in a bubble on the train that it is about. */

/** @import {End, Entry, RoomView} from '../protocol.js' */
/** @import {Layout} from './layout.js' */
import { el } from '../dom/dom.js';
import { t } from '../lang/index.js';
import { calmed, flash, position } from '../motion/motion.js';
import { FLIGHT_MS } from '../motion/timing.js';
import { playerOf } from '../room/players.js';
import { hasRunToCome, trainOf } from './access.js';

/** @typedef {{kind: 'double' | 'one_left', text: string, end: End | null}} Call */

const SHOWN = { duration: 1700, delay: FLIGHT_MS };
const BURST = [
  { offset: 0, opacity: 0, transform: 'scale(0.3) rotate(-12deg)' },
  { offset: 0.1, opacity: 1, transform: 'scale(1.15) rotate(-1deg)' },
  { offset: 0.18, opacity: 1, transform: 'scale(1) rotate(-3deg)' },
  { offset: 0.88, opacity: 1, transform: 'scale(1) rotate(-3deg)' },
  { offset: 1, opacity: 0, transform: 'scale(0.8) rotate(-3deg)' },
];

/**
 * Nothing is called in the middle of a first turn's run, when the next tile would make it untrue.
 * @type {(entry: Entry, room: RoomView) => Call | null}
 */
export function callFor(entry, room) {
  const { open_doubles: doubles = [] } = room;
  const player = playerOf(room, entry.player);
  if (!player || room.result || hasRunToCome(room, player.id) || entry.kind !== 'play') return null;
  const own = trainOf(room, player.id);
  if (own && player.tiles === 1) return { kind: 'one_left', text: t('trains.call.one_left'), end: own.end };
  if (!doubles.some((end) => end === entry.end)) return null;
  return { kind: 'double', text: t('trains.call.double', { number: entry.tile[0] }), end: entry.end };
}

/**
 * It keeps to its own lane, and clear of what it is about: the double on the track, or the player.
 * @type {(layer: HTMLElement, call: Call, layout: Layout) => void}
 */
export function showCall(layer, { kind, text, end }, { lanes }) {
  const lane = lanes.find((each) => each.end === end);
  if (!lane) return;
  const call = el('div', { class: 'train-call', 'data-call': kind, 'data-way': lane.way }, el('b', {}, text));
  position(call, kind === 'double' ? lane.plate : lane.track);
  flash(layer, call, calmed(BURST), SHOWN);
}

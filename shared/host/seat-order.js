/** The order of the players, as the host sees and changes it. Pure. */

/** @import {PlayerView, RoomView} from '../protocol.js' */
import { mateOf, waitingIn } from '../room/queue.js';

/**
 * Everyone still in the room, in the order that a `reorder` replaces.
 * @param {RoomView} room
 */
function arranged({ players, next_order: order }) {
  const staying = players.filter((player) => !player.left);
  return order ? staying.sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id)) : staying;
}

/**
 * During a match with a queue, nobody can be moved between the seats, the queue and the bench.
 * @param {RoomView} room
 */
export function sectionsOf(room) {
  const all = arranged(room);
  if (!room.queue || room.phase === 'lobby') return [all];
  const waiting = waitingIn(room);
  const others = all.filter((player) => !waiting.includes(player));
  return [others.filter(({ seated }) => seated), waiting, others.filter(({ seated }) => !seated)];
}

/**
 * The ids after two players have changed places.
 * @type {(room: RoomView, first: number, second: number) => number[]}
 */
export const swapped = (room, first, second) =>
  arranged(room).map(({ id }) => (id === first ? second : id === second ? first : id));

/**
 * The ids after a move of one place, if there is room for it. A pair in the queue moves as one.
 * @param {RoomView} room
 * @param {number} id
 * @param {-1 | 1} step
 */
export function moved(room, id, step) {
  /** @param {PlayerView[]} players */
  const holdsMover = (players) => players.some((player) => player.id === id);
  const section = sectionsOf(room).find(holdsMover) || [];
  const inQueue = room.phase !== 'lobby' && holdsMover(waitingIn(room));
  /** @type {PlayerView[][]} */
  const groups = [];
  section.forEach((player, index) => {
    if (inQueue && index > 0 && mateOf(player, room) === section[index - 1]) groups[groups.length - 1].push(player);
    else groups.push([player]);
  });
  const from = groups.findIndex(holdsMover);
  if (from < 0 || !groups[from + step]) return null;
  groups.splice(from + step, 0, ...groups.splice(from, 1));
  const order = /** @type {PlayerView[]} */ ([]).concat(...groups);
  let next = 0;
  return arranged(room).map((player) => (section.includes(player) ? order[next++] : player).id);
}

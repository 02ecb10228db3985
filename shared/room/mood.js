/** What a player's character is feeling. Pure. */

/** @import {PlayerView, RoomView} from '../protocol.js' */
import { statusOf } from './players.js';

/** @typedef {'calm' | 'thinking' | 'stuck' | 'nearly_out' | 'winning' | 'asleep'} Mood */

const ABSENCES = ['left', 'stand_in', 'away', 'sitting_out'];
const SETBACKS = ['draw', 'pass', 'skip'];
/** With this many tiles left, or fewer. */
export const NEARLY_OUT = 2;

/**
 * @param {PlayerView} player
 * @param {RoomView} room
 * @returns {Mood}
 */
export function moodOf(player, room) {
  if (hasWon(player, room)) return 'winning';
  if (ABSENCES.includes(statusOf(player, room) || '')) return 'asleep';
  const { phase, last, turn } = room;
  if (phase !== 'playing' || !player.seated) return 'calm';
  if (last && last.player === player.id && SETBACKS.includes(last.kind)) return 'stuck';
  if (turn === player.id) return 'thinking';
  return player.tiles <= NEARLY_OUT ? 'nearly_out' : 'calm';
}

/**
 * @param {PlayerView} player
 * @param {RoomView} room
 */
function hasWon({ id, seated, left, tiles }, { phase, result, winners = [] }) {
  if (phase === 'match_over') return winners.includes(id);
  if (phase === 'playing') return seated && !left && tiles === 0;
  return result !== null && result.hands.some(({ player, won }) => won && player === id);
}

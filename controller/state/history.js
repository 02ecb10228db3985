/** What the home page needs to know of earlier games: the unfinished ones, and the record. */

/** @import {RoomView, YouView} from '../../shared/protocol.js' */
import { onSameSide, playerOf } from '../../shared/players.js';
import { forget, recall, remember } from '../../shared/storage.js';

/**
 * @typedef {{code: string, hash: string}} Bookmark
 * @typedef {{wins: number, losses: number}} WinRecord
 */

/** A party doesn't push out a game on this device, nor the other way round. */
const BOOKMARKS = ['unfinished:own', 'unfinished:party'];

/** @returns {Bookmark[]} */
export const unfinishedGames = () =>
  BOOKMARKS.map((key) => recall(key, null)).filter((bookmark) => bookmark !== null);

/** @returns {Bookmark | null} */
export const unfinishedOwnGame = () => recall('unfinished:own', null);

/**
 * @param {Bookmark} bookmark
 * @param {'own' | 'party'} kind
 */
export function bookmarkGame(bookmark, kind) {
  forgetGame(bookmark.code);
  remember(`unfinished:${kind}`, bookmark);
}

/** @param {string} code */
export function forgetGame(code) {
  for (const key of BOOKMARKS) if (recall(key, { code: '' }).code === code) forget(key);
}

/**
 * @param {string} level
 * @returns {WinRecord}
 */
export const recordAgainst = (level) => recall(`record:${level}`, { wins: 0, losses: 0 });

/**
 * The level that someone alone is playing against, if there is just one.
 * @param {RoomView} room
 */
export function soloLevel({ settings, players }) {
  const levels = players.map(({ computer }) => computer).filter((level) => level !== null);
  const alone = !settings.shared_screen && levels.length === players.length - 1;
  return alone && new Set(levels).size === 1 ? levels[0] : null;
}

/**
 * @param {RoomView} room
 * @param {number} id
 */
export const hasWon = (room, id) =>
  room.result !== null && onSameSide(playerOf(room, room.result.winner), playerOf(room, id));

/**
 * @param {RoomView} room
 * @param {YouView} you
 */
export function noteProgress(room, you) {
  const { code, step, phase, settings } = room;
  if (settings.shared_screen) bookmarkGame({ code, hash: '' }, 'party');
  else if (phase === 'match_over') forgetGame(code);
  else bookmarkGame({ code, hash: '' }, 'own');

  const level = soloLevel(room);
  if (!level || phase !== 'match_over' || recall(`counted:${code}`, 0) === step) return;
  const record = recordAgainst(level);
  record[hasWon(room, you.id) ? 'wins' : 'losses'] += 1;
  remember(`record:${level}`, record);
  remember(`counted:${code}`, step);
}

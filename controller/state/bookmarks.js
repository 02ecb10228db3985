/** What the home page needs to know of earlier games: the unfinished ones, and the record. */

/** @import {RoomView, YouView} from '../../shared/protocol.js' */
import { recall, remember } from '../../shared/browser/storage.js';
import { noteKeptRoom } from '../../shared/history/kept-rooms.js';
import { noteNames } from './known-names.js';
import { isParty, isSolo } from './room-kind.js';

/**
 * @typedef {object} Bookmark
 * @property {string} code
 * @property {string} hash The plan of a game that is still being set up.
 * @property {number} [played] When, to the minute.
 *
 * @typedef {{wins: number, losses: number}} WinRecord
 * @typedef {'own' | 'party'} Kind
 */

const MINUTE_MS = 60000;
/** @type {Kind[]} */
const KINDS = ['party', 'own'];

/**
 * The newest first. Version 1.0 stored one bookmark, not a list.
 * @param {Kind} kind
 * @returns {Bookmark[]}
 */
export const unfinishedGames = (kind) => [].concat(recall(`unfinished:${kind}`, []));

/**
 * A party's code is on its big screen, so only the last is kept. Any other game has no way back
 * but its bookmark.
 * @param {Bookmark} bookmark
 * @param {Kind} kind
 */
export function bookmarkGame({ code, hash }, kind) {
  const played = Math.floor(Date.now() / MINUTE_MS) * MINUTE_MS;
  const others = kind === 'own' ? unfinishedGames(kind).filter((game) => game.code !== code) : [];
  remember(`unfinished:${kind}`, [{ code, hash, played }, ...others]);
  forgetGame(code, KINDS.filter((other) => other !== kind));
}

/** @param {string} code */
export function forgetGame(code, kinds = KINDS) {
  for (const kind of kinds) {
    const games = unfinishedGames(kind);
    const rest = games.filter((game) => game.code !== code);
    if (rest.length < games.length) remember(`unfinished:${kind}`, rest);
  }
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
export function soloLevel(room) {
  const levels = room.players.map(({ computer }) => computer).filter((level) => level !== null);
  return isSolo(room) && new Set(levels).size === 1 ? levels[0] : null;
}

/**
 * A kept room has a lasting way back, and greets this device by the names that it played under.
 * @param {RoomView} room
 * @param {YouView} you
 */
function noteRegulars(room, { id, places = [id] }) {
  const names = room.players.filter((player) => places.includes(player.id)).map(({ name }) => name);
  forgetGame(room.code);
  noteKeptRoom(room, isParty(room) ? 'party' : 'own');
  noteNames(names);
  if (names.length === 1) remember('name', names[0]);
}

/**
 * @param {RoomView} room
 * @param {YouView} you
 */
export function noteProgress(room, you) {
  const { code, step, phase, winners = [] } = room;
  if (room.name) noteRegulars(room, you);
  else if (isParty(room)) bookmarkGame({ code, hash: '' }, 'party');
  else if (phase === 'match_over') forgetGame(code);
  else bookmarkGame({ code, hash: '' }, 'own');

  const level = soloLevel(room);
  if (!level || phase !== 'match_over' || recall(`counted:${code}`, 0) === step) return;
  const record = recordAgainst(level);
  record[winners.includes(you.id) ? 'wins' : 'losses'] += 1;
  remember(`record:${level}`, record);
  remember(`counted:${code}`, step);
}

/** About how long a match takes among casual players. */

/** @import {RoomView, Rules} from '../protocol.js' */
import { t } from '../lang/index.js';
import { gameOf, mayHaveQueue, targetOf } from '../room/game.js';
import { MOST_PLAYERS } from '../room/players.js';
import forecasts from './forecasts.js';

/** @typedef {{people: number, computers: number, fast: boolean, winnersStay?: boolean}} Company Who would play. */

const SECONDS = { tile: 5, drawOrPass: 2.5, computer: 1.5, fastComputer: 0.5, betweenRounds: 8, planningATrain: 60 };
const FEWEST = 2;
const MOST_WITH_A_QUEUE = 4;
/** Lengths are measured with the game's own values of these, and others change them too much. */
const WEIGHTY = /** @type {const} */ (['counts', 'premios']);

/**
 * @param {RoomView} room
 * @returns {Company}
 */
export function companyIn({ players, settings }) {
  const playing = players.filter((player) => !player.left && !player.sitting_out);
  const computers = playing.filter(({ computer }) => computer).length;
  return { people: playing.length - computers, computers, fast: settings.fast, winnersStay: settings.winners_stay };
}

/**
 * Null where nothing has been measured.
 * @param {Rules} rules
 * @param {Company} company
 */
function secondsFor(rules, { people, computers, fast, winnersStay }) {
  if (WEIGHTY.some((name) => rules[name] !== gameOf(rules).defaults[name])) return null;
  const most = winnersStay && mayHaveQueue(rules) ? MOST_WITH_A_QUEUE : MOST_PLAYERS;
  const players = Math.min(Math.max(people + computers, FEWEST), most);
  const name = `${rules.game}, ${players} ${rules.partners ? 'partners' : 'players'}`;
  const table = forecasts[rules.six_love ? `${name}, six-love` : name];
  const length = table && table.lengths[targetOf(rules) || 'round'];
  if (!table || !length) return null;
  const [rounds, tiles, drawsAndPasses] = length;
  // Whoever a table still lacks is taken to be a person, and computers fill up its teams.
  const share = Math.min(1, Math.max(people, FEWEST - computers) / table.seats);
  const byPeople = tiles * SECONDS.tile + drawsAndPasses * SECONDS.drawOrPass;
  const byComputers = (tiles + drawsAndPasses) * (fast ? SECONDS.fastComputer : SECONDS.computer);
  const playing = share * byPeople + (1 - share) * byComputers;
  const planning = gameOf(rules).layout === 'trains' ? SECONDS.planningATrain : 0;
  return (playing + rounds * (planning + SECONDS.betweenRounds)) * (rules.rounds || 1);
}

/**
 * No more exact than it is known, and empty if it is not.
 * @param {Rules} rules
 * @param {Company} company
 * @param {'about' | 'bare'} [wording]
 */
export function describeLength(rules, company, wording = 'about') {
  const seconds = secondsFor(rules, company);
  if (seconds === null) return '';
  const minutes = seconds / 60;
  if (minutes > 105) return t(`rules.hours.${wording}`, { count: Math.round(minutes / 60) });
  const step = minutes < 15 ? 1 : 5;
  return t(`rules.minutes.${wording}`, { count: Math.max(1, step * Math.round(minutes / step)) });
}

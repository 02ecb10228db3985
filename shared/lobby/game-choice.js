/** A host's choice of game: what goes with it, and how the device keeps it for the next room. */

/** @import {ClientMessage, RoomView, Rules} from '../protocol.js' */
import { recall, remember } from '../browser/storage.js';
import { gameOf, withChange } from '../room/game.js';

/** @typedef {(message: ClientMessage) => unknown} Send */

const LAST_CHOICE = 'rules:host';
const LAST_HOSTED = 'hosted';
/** The room in which forced moves were on before a card asked for them. */
const FORCED_BY_HOST = 'forced-by-host';

/**
 * Rules that this device kept, unless their game has gone since.
 * @param {string} key
 * @returns {Rules | null}
 */
export function keptRules(key) {
  const kept = recall(key, null);
  const game = kept ? gameOf(kept) : null;
  if (!game) return null;
  const options = game.options.filter((name) => name in kept).map((name) => ({ [name]: kept[name] }));
  return Object.assign({}, game.defaults, ...options);
}

/**
 * @param {RoomView} room
 * @param {Send} send
 * @param {Partial<Rules>} change
 */
export function chooseRules(room, send, change) {
  const before = room.next_rules || room.rules;
  const after = withChange(before, change);
  remember(LAST_CHOICE, after);
  send({ type: 'set_rules', ...change });
  const [had, wants] = [before, after].map((rules) => gameOf(rules).card.forced_moves);
  if (had !== wants) followCard(room, send, wants);
}

/**
 * Another card takes back only what a card gave, and never from a match in play.
 * @param {RoomView} room
 * @param {Send} send
 * @param {boolean} forced
 */
function followCard({ code, phase, settings }, send, forced) {
  if (forced) remember(FORCED_BY_HOST, settings.forced_moves && code);
  else if (recall(FORCED_BY_HOST) === code || phase === 'playing' || phase === 'round_over') return;
  send({ type: 'set_settings', forced_moves: forced });
}

/**
 * Call it whenever this device hosts a lobby. It acts once, in a room that nobody has set up.
 * @param {RoomView} room
 * @param {Send} send
 */
export function startFromLastChoice(room, send) {
  if (recall(LAST_HOSTED) === room.code) return;
  remember(LAST_HOSTED, room.code);
  const kept = keptRules(LAST_CHOICE);
  const people = room.players.filter(({ computer }) => !computer);
  if (kept && room.step === 0 && people.length <= 1 && !room.rules_chosen) chooseRules(room, send, kept);
}

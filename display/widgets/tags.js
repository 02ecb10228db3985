/** The small labels on a player. */

/** @import {IconName} from '../../shared/art/icons.js' */
/** @import {PlayerView, RoomView} from '../../shared/protocol.js' */
import { icon } from '../../shared/art/icons.js';
import { el } from '../../shared/dom/dom.js';
import { statusOf } from '../../shared/room/players.js';
import { describeStatus } from '../../shared/room/words.js';

/** @type {Record<string, [tone: string, symbol: IconName] | undefined>} */
const STATUS_LOOKS = {
  computer: ['', 'computer'],
  stand_in: ['absent', 'computer'],
  away: ['absent', 'offline'],
  sitting_out: ['', 'pause'],
};

/**
 * @param {string} text
 * @param {string} [tone] A class that colours it.
 * @param {IconName} [symbol]
 */
export function tag(text, tone = '', symbol = undefined) {
  return el('span', { class: `tag ${tone}` }, symbol && icon(symbol), el('span', {}, text));
}

/**
 * @param {PlayerView} player
 * @param {RoomView} room
 */
export function statusTag(player, room) {
  const status = statusOf(player, room);
  return status && tag(describeStatus(player, room), ...(STATUS_LOOKS[status] || []));
}

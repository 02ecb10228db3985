/** The small labels on a player. */

/** @import {IconName} from '../shared/icons.js' */
/** @import {PlayerView} from '../shared/protocol.js' */
import { teamMark } from '../shared/badges.js';
import { el } from '../shared/dom.js';
import { icon } from '../shared/icons.js';
import { t } from '../shared/lang/index.js';

/**
 * @param {string} text
 * @param {string} [tone] A class that colours it.
 * @param {IconName} [symbol]
 */
export function tag(text, tone = '', symbol = undefined) {
  return el('span', { class: `tag ${tone}` }, symbol && icon(symbol), el('span', {}, text));
}

/**
 * Whatever sets this player apart from a person who is here and playing.
 * @param {PlayerView} player
 */
export function standingTag(player) {
  if (player.left) return tag(t('display.tag.left'));
  if (player.computer) return tag(t(`level.${player.computer}`), '', 'computer');
  if (player.stand_in) return tag(t('display.tag.stand_in'), 'warning', 'computer');
  if (!player.connected) return tag(t('status.away'), 'warning', 'offline');
  if (player.sitting_out && !player.tiles) return tag(t('status.sitting_out'), '', 'pause');
  return null;
}

/** @param {PlayerView} player */
export function teamSign({ team }) {
  if (typeof team !== 'number') return null;
  return el('span', { class: 'team-sign', role: 'img', 'aria-label': t(`team.${team}`) }, teamMark(team));
}

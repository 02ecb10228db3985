/** A seat has one tag: what its player just did, or else what the table most needs to know of them. */

/** @import {PlayerView, RoomView} from '../../shared/protocol.js' */
import { t } from '../../shared/lang/index.js';
import { gameOf } from '../../shared/room/game.js';
import { bonusOf } from '../../shared/room/moments.js';
import { isInRound } from '../../shared/room/players.js';
import { BIG_TABLE, hadLastTurn, nextUp } from '../players.js';
import { statusTag, tag } from '../widgets/tags.js';

/**
 * @param {PlayerView} player
 * @param {RoomView} room
 */
export function seatTag(player, room) {
  const status = statusTag(player, room);
  if (room.phase !== 'playing' || !isInRound(player)) return status;
  if (!player.tiles) return tag(t('display.tag.went_out'), 'gain');
  const bonus = bonusOf(room.last);
  if (bonus && bonus.player === player.id) return tag(`+${bonus.points}`, 'gain');
  const last = room.last && room.last.player === player.id ? room.last : null;
  if (last && last.kind !== 'play' && last.kind !== 'deal') return tag(t(`display.tag.${last.kind}`), 'news');
  if (status && !player.computer) return status;
  if (hadLastTurn(player, room)) return tag(t('display.tag.done'));
  if (room.last_lap) return null;
  if (player.tiles === 1) return tag(t('display.tag.last_tile'), 'alarm');
  if (last && last.kind === 'play' && last.points) return tag(`+${last.points}`, 'gain');
  const easilyMissed = room.players.filter(isInRound).length >= BIG_TABLE || !gameOf(room.rules).clockwise;
  return easilyMissed && nextUp(room) === player ? tag(t('display.tag.next')) : status;
}

/** A verdict in words and pictures. */

/** @import {Frame, Judgement, Play} from '../../shared/protocol.js' */
import { el } from '../../shared/dom/dom.js';
import { drawEndMark, drawTile } from '../../shared/domino-renderer.js';
import { currentLanguage, t } from '../../shared/lang/index.js';
import { describePlay } from '../../shared/replay/telling.js';
import { playerOf } from '../../shared/room/players.js';

/** @type {(play: Play, before: Frame) => HTMLElement} */
export function drawPlay(play, before) {
  const { tile, end } = play;
  const mark = end && drawEndMark(end, before.room.ends[end]);
  return el('span', { class: 'review-play', role: 'img', 'aria-label': describePlay(play, before) }, drawTile(tile), mark);
}

/** @param {Judgement} verdict */
export function describeWorth({ points = 0 }) {
  // Where a round is worth a point or two, so is a mistake a part of one.
  const count = points < 2 ? Math.max(0.1, Math.round(10 * points) / 10) : Math.round(points);
  return t('review.worth', { count, points: count.toLocaleString(currentLanguage()) });
}

/** @type {(verdict: Judgement, before: Frame) => string} */
export function describeReason({ reason, params = {} }, { room }) {
  const other = playerOf(room, params.player);
  return t(`review.reason.${reason}`, { ...params, name: other && other.name });
}

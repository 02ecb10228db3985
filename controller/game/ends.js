/** The open ends, for a phone whose line is on the big screen. */

/** @import {End, RoomView} from '../../shared/protocol.js' */
import { el } from '../../shared/dom.js';
import { drawEndMark } from '../../shared/domino-renderer.js';
import { t } from '../../shared/lang/index.js';
import { describeEnds } from '../../shared/narration.js';
import { drawFrom } from '../widgets.js';

/** @type {End[]} */
const ORDER = ['left', 'up', 'down', 'right'];

export function createEnds() {
  const element = el('div', { class: 'ends', role: 'img' });

  /** @param {RoomView} room */
  function show(room) {
    element.setAttribute('aria-label', describeEnds(room) || t('game.no_ends'));
    drawFrom(element, [room.ends, room.ends_sum], () => {
      if (!room.line) return [el('p', {}, t('game.no_ends'))];
      const marks = ORDER.map((end) => {
        const number = room.ends[end];
        return number !== undefined && drawEndMark(end, number);
      });
      const sum = room.ends_sum;
      const words =
        sum === undefined ? t('controller.open_ends') : t('controller.ends_sum', { sum });
      return [marks[0], marks[1], el('p', {}, words), marks[2], marks[3]];
    });
  }

  return { element, show };
}

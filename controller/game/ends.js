/** The open ends, for a phone whose line is on the big screen. */

/** @import {RoomView} from '../../shared/protocol.js' */
/** @import {InRoom} from '../state/situation.js' */
import { el } from '../../shared/dom/dom.js';
import { drawEndMark } from '../../shared/domino-renderer.js';
import { t } from '../../shared/lang/index.js';
import { describeEnds } from '../../shared/narration/narration.js';
import { END_ORDER, termsOf } from '../../shared/room/ends.js';
import { showsTable } from '../state/situation.js';
import { drawFrom } from '../widgets/widgets.js';

/**
 * How the ends come to their sum in All Fives, such as "3 + 4 = 7".
 * @param {RoomView} room
 */
export function workingOf(room) {
  const terms = termsOf(room);
  return terms ? `${terms}\u00a0${room.ends_sum}` : t('controller.ends_sum', { sum: room.ends_sum });
}

export function createEnds() {
  const element = el('div', { class: 'ends', role: 'img' });

  /** @param {InRoom} session */
  function show(session) {
    const { room } = session;
    element.classList.toggle('visually-hidden', showsTable(session));
    element.setAttribute('aria-label', describeEnds(room) || t('game.no_ends'));
    element.classList.toggle('four', Object.keys(room.ends).length > 2);
    drawFrom(element, [room.ends, room.ends_count], () => {
      if (!room.line) return [el('p', {}, t('game.no_ends'))];
      const marks = END_ORDER.map((end) => {
        const number = room.ends[end];
        return number !== undefined && drawEndMark(end, number);
      });
      const words = room.ends_sum === undefined ? t('controller.open_ends') : workingOf(room);
      return [marks[0], marks[1], el('p', {}, words), marks[2], marks[3]];
    });
  }

  return { element, show };
}

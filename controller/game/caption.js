/** A line that comes and goes by itself: an event of the round, or else a lesson. */

/** @import {RoomView} from '../../shared/protocol.js' */
/** @import {Actions} from '../room/actions.js' */
/** @import {Layout} from '../screens/game.js' */
/** @import {InRoom} from '../state/situation.js' */
import { icon } from '../../shared/art/icons.js';
import { el, setText } from '../../shared/dom/dom.js';
import { keepFitted } from '../../shared/dom/fit-text.js';
import { t } from '../../shared/lang/index.js';
import { doubleIsNews } from '../../shared/room/moments.js';
import { endLessons, lessonDue } from './lessons.js';

const EVENT_MS = 5000;
const BONUS_MS = 3500;
const LESSON_MS = 7000;

/** @typedef {{words: () => string, done?: () => void, event?: string, bonus?: boolean}} Line One with no words left goes early. */

/** @type {(room: RoomView) => string} */
function eventOf(room) {
  if (room.last_lap) return 'last_lap';
  return doubleIsNews(room) ? 'double' : '';
}

/**
 * @param {Actions} actions
 * @param {Layout} layout
 */
export function createCaption(actions, { lessons, callOut }) {
  const text = el('p');
  const close = el('button', { class: 'tool', onclick: finish }, icon('check'));
  const card = el('div', { hidden: true }, icon('bulb'), text, close);
  const element = el('div', { class: 'caption', 'aria-live': 'polite' }, card);
  keepFitted(text);
  /** @type {Line | undefined} */
  let line;
  let announced = '';
  let paidAt = -1;
  let timer = 0;

  /** @param {Line | undefined} next */
  function begin(next) {
    line = next;
    clearTimeout(timer);
    if (next) timer = window.setTimeout(finish, next.bonus ? BONUS_MS : next.event ? EVENT_MS : LESSON_MS);
  }

  function finish() {
    if (line && line.done) line.done();
    begin(undefined);
    actions.change({});
  }

  /** @param {InRoom} session */
  function show(session) {
    const { room } = session;
    const event = eventOf(room);
    const occasion = event && `${event} ${room.round}`;
    const call = room.step !== paidAt && callOut(session);
    const outdated = line && (line.event ? line.event !== event : !line.words());
    endLessons(session);
    // A line that nobody could see is not counted as read.
    if (room.phase !== 'playing' || document.hidden || outdated) begin(undefined);
    if (room.phase !== 'playing' || !event) announced = '';
    if (room.phase === 'playing' && !document.hidden) {
      if (occasion !== announced) begin({ words: () => t(`controller.event.${event}`), event });
      else if (call) begin({ words: call, bonus: true });
      else if (!line) begin(lessonDue(session, lessons));
      announced = occasion;
    }
    paidAt = room.step;
    card.hidden = !line;
    card.className = line && (line.event || line.bonus) ? 'event' : 'lesson';
    card.classList.toggle('bonus', Boolean(line && line.bonus));
    // The narrator tells of events.
    card.setAttribute('aria-hidden', String(card.classList.contains('event')));
    setText(text, line ? line.words() : '');
    close.setAttribute('aria-label', t('controller.lesson.got_it'));
    document.body.classList.toggle('captioned', line !== undefined);
    document.body.classList.toggle('called-out', card.classList.contains('bonus'));
  }

  return { element, show };
}

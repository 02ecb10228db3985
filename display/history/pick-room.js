/** Offers the kept rooms when the display opens. */

/** @import {ServerError} from '../../shared/protocol.js' */
import { icon } from '../../shared/art/icons.js';
import { el, fill, loadStyles, setText, verbatim } from '../../shared/dom/dom.js';
import { dateText } from '../../shared/history/dates.js';
import { askToDelete } from '../../shared/history/deleting.js';
import { errorText, t } from '../../shared/lang/index.js';
import { stage } from '../opening/splash.js';
import { logo } from '../widgets/logo.js';

/** @typedef {{code: string, name: string, last_used?: number, getKey(): string | Promise<string>}} Offer */

const AT_A_TIME = 3;

/**
 * @param {Offer[]} rooms
 * @param {boolean} hasUnfinished Whether there is also a game to go on with, in a room that is not kept.
 * @returns {Promise<Offer | 'unfinished' | 'new'>}
 */
export async function pickRoom(rooms, hasUnfinished) {
  await loadStyles(new URL('../styles/pick-room.css', import.meta.url));
  return new Promise((resolve) => {
    let first = 0;
    const list = el('ul', { class: 'kept-rooms' });
    const problem = el('p', { role: 'alert' });
    const more = el('button', { class: 'button quiet', onclick: () => draw(first + AT_A_TIME) }, t('history.rooms.more'));
    const fresh = el('button', { class: 'button', onclick: () => resolve('new') }, t('display.new_game'));
    const unfinished = el('button', { class: 'button', onclick: () => resolve('unfinished') }, t('history.rooms.last_game'));

    /** @param {Offer} room */
    async function remove(room) {
      try {
        if (!(await askToDelete(room, room.getKey))) return;
        rooms = rooms.filter((other) => other !== room);
        if (rooms.length || hasUnfinished) draw(first);
        else resolve('new');
      } catch (error) {
        setText(problem, errorText(/** @type {ServerError} */ (error)));
      }
    }

    /** @type {(room: Offer, at: number) => HTMLElement} */
    function row(room, at) {
      const { name, code, last_used: used } = room;
      const day = used && dateText(used * 1000, { day: 'numeric', month: 'long' });
      const detail = el('small', {}, day ? t('history.rooms.last_used', { day }) : t('controller.room', { code }));
      const label = t('history.delete.named', { name });
      return el(
        'li',
        {},
        el('button', { class: at ? 'button' : 'button primary', onclick: () => resolve(room) }, verbatim(name), ' ', detail),
        el('button', { class: 'button quiet', 'aria-label': label, title: label, onclick: () => remove(room) }, icon('bin')),
      );
    }

    /** @param {number} from */
    function draw(from) {
      first = from < rooms.length ? from : 0;
      fill(list, rooms.slice(first, first + AT_A_TIME).map(row));
      more.hidden = rooms.length <= AT_A_TIME;
      (list.querySelector('button') || fresh).focus();
    }

    const others = el('div', { class: 'splash-answers' }, more, hasUnfinished && unfinished, fresh);
    const card = el('div', { class: 'splash-card felt' }, el('h1', {}, t('history.rooms.title')), list, problem, others);
    stage(el('main', { class: 'splash pick-room' }, logo(), card));
    draw(0);
  });
}

/** The tile tracker on a phone, which leaves out the hand that it holds. */

/** @import {Actions} from '../room/actions.js' */
/** @import {InRoom} from '../state/situation.js' */
import { el, loadStyles, setLabel, setText, syncKeyed } from '../../shared/dom/dom.js';
import { t } from '../../shared/lang/index.js';
import { gameOf } from '../../shared/room/game.js';
import { countWith } from '../../shared/tracker/count.js';
import { createTracker, prepare as prepareTracker } from '../../shared/tracker/tracker.js';
import { openLiveDialog } from '../menu/live-dialog.js';
import { isCovered } from '../state/situation.js';
import { createTurnCall, turnCallStyles } from './turn-call.js';

export const prepare = () => Promise.all([prepareTracker(), turnCallStyles, loadStyles(new URL('tracker.css', import.meta.url))]);

/** @param {Actions} actions */
export function openTracker(actions) {
  if (!actions.current().room.tracker || document.querySelector('.tracker')) return;
  const suits = el('div', { class: 'tracker-suits', 'data-repeats': '' });
  const tracker = createTracker(suits);
  const call = createTurnCall();
  /** @type {number | null} */
  let picked = null;

  /** @param {number} number */
  function createSuit(number) {
    function onclick() {
      picked = picked === number ? null : number;
      show(actions.current());
    }
    return el('button', { onclick }, el('b', {}, number), el('span'));
  }

  /** @param {InRoom} session */
  function show(session) {
    const { room, you } = session;
    const unseen = tracker.show(room, isCovered(session) ? null : you, picked);
    const numbers = Array.from({ length: gameOf(room.rules).top + 1 }, (_, number) => number);
    syncKeyed(suits, numbers, String, createSuit, (node, number) => {
      const count = countWith(unseen, number);
      node.setAttribute('aria-pressed', String(number === picked));
      node.classList.toggle('tracker-none', !count);
      setLabel(node, t('tracker.with', { number, count }));
      setText(node.children[1], `×${count}`);
    });
    call.show(session);
  }

  openLiveDialog(actions, {
    title: () => t('host.switch.tracker'),
    bar: call.element,
    body: tracker.element,
    show,
    applies: ({ room }) => Boolean(room.tracker),
  });
}

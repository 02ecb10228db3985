/** How a round ended, sized to its element: it fills a TV's table, and scrolls on a phone. */

/** @import {RoomView} from '../protocol.js' */
/** @import {Arrangement} from './fit.js' */
/** @import {Reckoning} from './reckoning.js' */
import { el, fill, loadStyles, reducedMotion } from '../dom.js';
import { currentLanguage } from '../lang/index.js';
import { watchSize } from '../watch-size.js';
import { celebrate } from './celebration.js';
import { countIn } from './counting.js';
import { fitResult } from './fit.js';
import { drawHands } from './hands.js';
import { drawHeading, drawSum } from './heading.js';
import { reckon } from './reckoning.js';

const MOST_ROWS_IN_ONE_COLUMN = 4;
const MOST_ROWS_BY_A_PODIUM = 6;

/** @param {HTMLElement} element If the page gives it a height, the result keeps within that. */
export function createResult(element) {
  const sheet = el('div', { class: 'result-sheet' });
  const root = el('div', { class: 'result', hidden: true }, sheet);
  const styled = loadStyles(new URL('result.css', import.meta.url));
  let shown = { step: -1, signature: '' };
  /** @type {Arrangement} */
  let wanted = 'list';
  let stop = () => {};

  /**
   * @param {RoomView} room
   * @param {object} [options]
   * @param {boolean} [options.animate]
   * @param {boolean} [options.scores] Whether the room's scores are those that the result led to.
   * @param {() => void} [options.onCounted] Called once the true figures show, or the result goes.
   */
  function show(room, { animate = false, scores = true, onCounted = () => {} } = {}) {
    if (!room.result) {
      clear();
      return;
    }
    const people = room.players
      .filter(({ seated }) => seated)
      .map(({ name, score }) => [name, score]);
    const signature = JSON.stringify([room.step, room.result, people, currentLanguage()]);
    if (signature === shown.signature) return;
    const fresh = room.step !== shown.step;
    clear();
    const mine = (shown = { step: room.step, signature });

    const reckoning = reckon(room, room.result);
    const top = el('div', { class: 'result-top' }, drawHeading(reckoning), drawSum(reckoning));
    fill(sheet, top, drawHands(reckoning, scores));
    wanted = arrangementFor(reckoning);
    stop = onCounted;
    styled.then(() => {
      if (shown !== mine) return;
      refit();
      if (!animate || !fresh || reducedMotion() || document.hidden) return onCounted();
      const party = celebrate(root, reckoning);
      const stopCounting = countIn(sheet, reckoning, party.lasts, onCounted);
      stop = () => {
        party.stop();
        stopCounting();
        onCounted();
      };
    });
  }

  function clear() {
    stop();
    stop = () => {};
    shown = { step: -1, signature: '' };
    root.hidden = true;
    fill(sheet);
  }

  function refit() {
    if (shown.signature) fitResult(element, root, sheet, wanted);
  }

  element.appendChild(root);
  watchSize(element, refit);
  return { show };
}

/** @type {(reckoning: Reckoning) => Arrangement} */
function arrangementFor({ matchOver, rows, teams }) {
  if (matchOver && rows.length <= MOST_ROWS_BY_A_PODIUM) return 'podium';
  return rows.length > MOST_ROWS_IN_ONE_COLUMN || teams.length ? 'columns' : 'list';
}

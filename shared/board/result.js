/** How a round ended, sized to its element: it fills a TV's table, and scrolls on a phone. */

/** @import {RoomView} from '../protocol.js' */
import { el, fill, loadStyles, reducedMotion } from '../dom.js';
import { currentLanguage } from '../lang/index.js';
import { celebrate } from './celebration.js';
import { countIn } from './counting.js';
import { reckon } from './reckoning.js';
import { drawHands } from './result-hands.js';
import { drawHeading, drawSum } from './result-heading.js';
import { watchSize } from './watch-size.js';

/** Widths in em. Below `narrow` everything is stacked, at the page's own size of text. */
const WIDTH = { narrow: 30, oneColumn: 29, twoColumns: 46 };
const MOST_ROWS_IN_ONE_COLUMN = 4;
const SCALE = { least: 0.8, most: 1.7 };

/** @param {HTMLElement} element If the page gives it a height, the result keeps within that. */
export function createResult(element) {
  const sheet = el('div', { class: 'result-sheet' });
  const root = el('div', { class: 'result', hidden: true }, sheet);
  const styled = loadStyles(new URL('result.css', import.meta.url));
  let shown = { step: -1, signature: '' };
  let wantsColumns = false;
  let stop = () => {};

  /** @type {(room: RoomView, options?: {animate?: boolean}) => void} */
  function show(room, { animate = false } = {}) {
    if (!room.result) {
      clear();
      return;
    }
    const people = room.players.filter(({ seated }) => seated).map(({ name, score }) => [name, score]);
    const signature = JSON.stringify([room.step, room.result, people, currentLanguage()]);
    if (signature === shown.signature) return;
    const fresh = room.step !== shown.step;
    clear();
    const mine = (shown = { step: room.step, signature });

    const reckoning = reckon(room, room.result);
    const top = el('div', { class: 'result-top' }, drawHeading(reckoning), drawSum(reckoning));
    fill(sheet, top, drawHands(reckoning));
    wantsColumns = reckoning.rows.length > MOST_ROWS_IN_ONE_COLUMN || reckoning.teams.length > 0;
    styled.then(() => {
      if (shown !== mine) return;
      fitToElement();
      if (!animate || !fresh || reducedMotion() || document.hidden) return;
      const party = celebrate(root, reckoning);
      const stopCounting = countIn(sheet, reckoning, party.lasts);
      stop = () => {
        party.stop();
        stopCounting();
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

  function fitToElement() {
    if (!shown.signature) return;
    // Out of the flow for a moment, to learn whether the element has a height of its own.
    root.hidden = false;
    Object.assign(root.style, { position: 'absolute', fontSize: '', minHeight: '' });
    const { width, height, em } = roomInside(element);
    root.style.position = '';
    const narrow = width < WIDTH.narrow * em;
    const columns = wantsColumns && width >= WIDTH.twoColumns * em * SCALE.least;
    root.classList.toggle('result-narrow', narrow);
    root.classList.toggle('result-columns', columns);
    root.style.minHeight = `${height}px`;
    if (narrow) return;
    const wide = columns ? WIDTH.twoColumns : WIDTH.oneColumn;
    let size = Math.min(height ? em * SCALE.most : em, width / wide);
    root.style.fontSize = `${size}px`;
    if (height) size *= Math.min(1, (height - 1) / sheet.offsetHeight);
    root.style.fontSize = `${Math.floor(Math.max(size, em * SCALE.least) * 4) / 4}px`;
  }

  element.appendChild(root);
  watchSize(element, fitToElement);
  return { show, clear };
}

/** @param {HTMLElement} element */
function roomInside(element) {
  const style = getComputedStyle(element);
  return {
    width: element.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight),
    height: Math.max(0, Math.floor(element.clientHeight - parseFloat(style.paddingTop) - parseFloat(style.paddingBottom))),
    em: parseFloat(style.fontSize),
  };
}

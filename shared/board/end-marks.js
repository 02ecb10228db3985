/** The marks at the line's open ends, which become buttons while an end is to be chosen. */

/** @import {End, RoomView} from '../protocol.js' */
/** @import {Layout} from './layout.js' */
import { el, fill, syncKeyed } from '../dom.js';
import { drawEndMark } from '../domino-renderer.js';
import { t } from '../lang/index.js';

export function createEndMarks() {
  const element = el('div', { class: 'board-marks' });
  /** @type {{layout: Layout|null, numbers: RoomView['ends']}} */
  let shown = { layout: null, numbers: {} };
  /** @type {readonly End[]} */
  let offered = [];
  /** @type {(end: End) => void} */
  let pick = () => {};

  /** @type {(layout: Layout|null, numbers: RoomView['ends']) => void} */
  function show(layout, numbers) {
    shown = { layout, numbers };
    draw();
  }

  /** @type {(ends: readonly End[]|null, onPick?: (end: End) => void) => void} */
  function offer(ends, onPick = () => {}) {
    offered = ends || [];
    pick = onPick;
    element.classList.toggle('board-choosing', offered.length > 0);
    draw();
  }

  function draw() {
    const { layout } = shown;
    if (!layout) {
      fill(element);
      return;
    }
    const { x, y, unit } = layout.view;
    const create = () => el('div', { class: 'board-mark' });
    syncKeyed(element, layout.marks, ({ end }) => end, create, (node, mark) => {
      node.style.transform = `translate(${x + mark.x * unit}px, ${y + mark.y * unit}px)`;
      node.style.fontSize = `${mark.width * unit}px`;
      drawFace(node, mark.end);
    });
  }

  /** @type {(node: HTMLElement, end: End) => void} */
  function drawFace(node, end) {
    const number = shown.numbers[end] || 0;
    const name = offered.includes(end) && t('board.end', { end: t(`end.${end}`), number });
    const face = name || String(number);
    if (node.dataset.face === face) return;
    node.dataset.face = face;
    const mark = drawEndMark(end, number);
    const button = { type: 'button', 'aria-label': name, onclick: () => pick(end) };
    fill(node, name ? el('button', button, mark) : el('span', null, mark));
  }

  return { element, show, offer };
}

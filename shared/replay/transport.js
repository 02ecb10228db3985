/** The ways through a round: a slider, single steps, and playing by itself. */

/** @import {IconName} from '../art/icons.js' */
import { icon } from '../art/icons.js';
import { el, redraw, setLabel, setText } from '../dom/dom.js';
import { t } from '../lang/index.js';

const PLAYING_MS = 1500;

/** @typedef {{at: number, kind: string}} Mark */

/**
 * @param {number} last The last frame's number.
 * @param {(at: number) => void} seek
 */
export function createTransport(last, seek) {
  let at = 0;
  let timer = 0;
  const slider = el('input', { type: 'range', min: 0, max: last, value: 0 });
  slider.addEventListener('input', () => go(Number(slider.value)));
  const marks = el('div', { class: 'replay-marks', 'aria-hidden': true });
  const count = el('p', { class: 'replay-count', 'aria-hidden': true });
  /** @type {(symbol: IconName, target: () => number) => {symbol: IconName, target: () => number, node: HTMLElement}} */
  const stepper = (symbol, target) => ({
    symbol,
    target,
    node: el('button', { class: `button replay-${symbol}`, onclick: () => go(target()) }, icon(symbol)),
  });
  const steppers = [
    stepper('first', () => 0),
    stepper('back', () => Math.max(0, at - 1)),
    stepper('next', () => Math.min(last, at + 1)),
    stepper('last', () => last),
  ];
  const [first, back, next, end] = steppers.map(({ node }) => node);
  const play = el('button', { class: 'button', onclick: () => (timer ? stop() : playOn(at === last ? 0 : at + 1)) });
  next.classList.add('primary');
  const element = el(
    'div',
    { class: 'replay-transport' },
    el('div', { class: 'replay-track' }, el('div', { class: 'replay-slider' }, slider, marks), count),
    el('div', { class: 'replay-steps', 'data-repeats': '' }, first, back, play, next, end),
  );

  /** @param {number} to */
  function go(to) {
    stop();
    if (to !== at) seek(to);
  }

  /** @param {number} to */
  function playOn(to) {
    timer = to < last ? window.setTimeout(() => playOn(Math.min(last, at + 1)), PLAYING_MS) : 0;
    seek(to);
  }

  function stop() {
    clearTimeout(timer);
    timer = 0;
    drawPlay();
  }

  function drawPlay() {
    redraw(play, icon(timer ? 'pause' : 'play'));
    setLabel(play, t(timer ? 'replay.stop' : 'replay.play'));
  }

  /** @type {(frame: number, marked: Mark[]) => void} */
  function show(frame, marked) {
    at = frame;
    slider.value = String(at);
    setLabel(slider, t('replay.slider'));
    slider.setAttribute('aria-valuetext', t('replay.position', { at, last }));
    slider.style.setProperty('--along', `${(100 * at) / last}%`);
    setText(count, `${at}/${last}`);
    redraw(marks, marked.map(drawMark));
    marked.forEach((mark, index) => (/** @type {HTMLElement} */ (marks.children[index]).style.left = `${(100 * mark.at) / last}%`));
    for (const { symbol, target, node } of steppers) {
      setLabel(node, t(`replay.go.${symbol}`));
      node.setAttribute('aria-disabled', String(target() === at));
    }
    drawPlay();
  }

  return { element, show, stop, slider };
}

/** @param {Mark} mark */
const drawMark = ({ kind }) => el('i', { class: `replay-mark-${kind}` });

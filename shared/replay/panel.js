/** The dialog of a replay: fetches a round, and keeps the reader's place in it. */

/** @import {Replay, ServerError} from '../protocol.js' */
/** @import {Notes} from './viewer.js' */
import { el, fill, loadStyles } from '../dom/dom.js';
import { errorText, loadTexts, t } from '../lang/index.js';
import { openDialog } from '../panels/dialog.js';
import { fetchLayout } from './felt.js';
import { fetchReplay } from './requests.js';
import { createViewer } from './viewer.js';

/** Wait for it before opening one. It fails as an import would. */
export const prepare = () => Promise.all([loadTexts('replay'), loadStyles(new URL('replay.css', import.meta.url))]);

/**
 * @typedef {{record?: number, number: number}} Round
 *
 * @typedef {object} Options
 * @property {number} [at] The frame to start at.
 * @property {() => Promise<Replay>} [fetchFrames] For whoever may have them already.
 * @property {Node} [bar] Stays above the table.
 * @property {Element} [tool] Goes beside the title.
 * @property {Element} [card] Goes under the caption.
 * @property {(at: number) => Notes} [notesOn] Called for each drawing.
 * @property {() => boolean} [maySteer]
 * @property {(at: number) => void} [onSeek] For the reader's own steps.
 * @property {() => void} [onClose]
 */

/**
 * @param {string} code
 * @param {Round} round
 * @param {Options} [options]
 */
export function openReplay(code, round, options = {}) {
  const { bar, tool, card, notesOn = () => ({}), maySteer = () => true, onSeek = () => {}, onClose = () => {} } = options;
  const { fetchFrames = () => fetchReplay(code, Number(round.record)) } = options;
  const body = el('div', { class: 'replay-body' });
  let at = options.at || 0;
  let last = Infinity;
  /** @type {ReturnType<typeof createViewer> | undefined} */
  let viewer;
  /** @type {ServerError | null} */
  let failure = null;

  async function load() {
    failure = null;
    draw();
    try {
      const { frames } = await fetchFrames();
      const layout = await fetchLayout(frames[0].room);
      // The record counts only the rounds that were scored, and the sheet counts all.
      frames.forEach(({ room }) => (room.round = round.number));
      last = frames.length - 1;
      viewer = createViewer(frames, layout, seek, card);
      fill(body, viewer.element);
    } catch (error) {
      failure = /** @type {ServerError} */ (error instanceof TypeError ? { reason: 'offline' } : error);
    }
    draw();
    const first = viewer ? viewer.transport.slider : body.querySelector('button');
    if (first && (document.activeElement === document.body || body.closest('.dialog:focus-within'))) first.focus();
  }

  function draw() {
    if (!viewer) return fill(body, failure ? drawFailure(failure, load) : el('p', { role: 'status' }, t('replay.loading')));
    at = Math.min(at, last);
    if (!maySteer()) viewer.transport.stop();
    viewer.element.classList.toggle('replay-watching', !maySteer());
    viewer.transport.slider.disabled = !maySteer();
    viewer.show(at, notesOn(at));
  }

  /** @param {number} frame */
  function seek(frame) {
    at = frame;
    draw();
    onSeek(frame);
  }

  const dialog = openDialog({
    title: () => t('replay.title', { round: round.number }),
    body,
    bar,
    kind: 'replay-panel',
    draw,
    onClose() {
      if (viewer) viewer.transport.stop();
      onClose();
    },
  });
  const heading = dialog.element.querySelector('h2');
  if (tool && heading) heading.after(tool);
  load();

  return {
    close: dialog.close,
    position: () => at,
    /** @param {number} [frame] */
    show(frame = at) {
      at = frame;
      if (viewer) draw();
    },
  };
}

/** @type {(error: ServerError, retry: () => void) => HTMLElement} */
export const drawFailure = (error, retry) =>
  el(
    'div',
    { class: 'replay-failure' },
    el('p', { role: 'alert' }, errorText(error)),
    error.reason !== 'no_such_record' && el('button', { class: 'button', onclick: retry }, t('replay.retry')),
  );

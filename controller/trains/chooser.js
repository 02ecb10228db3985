/** The trains that a tile fits, as buttons. A few go in the move bar, and more in the tray. */

/** @import {Play, Train} from '../../shared/protocol.js' */
/** @import {InRoom} from '../state/situation.js' */
/** @import {Taps} from './taps.js' */
import { el, setLabel } from '../../shared/dom/dom.js';
import { t } from '../../shared/lang/index.js';
import { trainAt } from '../../shared/trains/access.js';
import { drawSign } from '../../shared/trains/pictures.js';
import { trainName } from '../../shared/trains/telling.js';
import { markOverflow } from '../game/overflow.js';
import { chosenPlays } from '../state/situation.js';
import { button, drawFrom } from '../widgets/widgets.js';
import { colourOf } from './open-trains.js';
import { ownTrain } from './position.js';

const MOST_IN_BAR = 2;

/** @param {InRoom} session */
export const outgrowsBar = (session) => chosenPlays(session).length > MOST_IN_BAR;

/**
 * The player's own train comes first.
 * @param {InRoom} session
 */
export function choicesOf(session) {
  const [plays, own] = [chosenPlays(session), ownTrain(session)];
  const first = plays.filter(({ end }) => own && end === own.end);
  return [...first, ...plays.filter((play) => !first.includes(play))];
}

/** @type {(play: Play, session: InRoom, taps: Taps) => HTMLElement} */
export function drawChoice({ end }, session, taps) {
  const train = /** @type {Train} */ (trainAt(session.room, end));
  const name = trainName(session, train);
  const choice = button('', () => taps.tapTrain(end), el('b', {}, name), drawSign(train.number));
  choice.style.setProperty('--end', colourOf(train, session.room));
  setLabel(choice, t('controller.train.choice', { train: name, number: train.number }));
  return choice;
}

/** @param {Taps} taps */
export function createChooser(taps) {
  const list = el('div', { class: 'end-choice' });
  const element = el('div', { class: 'train-chooser', hidden: true }, list);
  const showOverflow = markOverflow(list);

  /** @param {InRoom} session */
  function show(session) {
    const { room } = session;
    const plays = outgrowsBar(session) ? choicesOf(session) : [];
    element.hidden = !plays.length;
    drawFrom(list, [plays, room.ends, plays.length && room.players], () => plays.map((play) => drawChoice(play, session, taps)));
  }

  /**
   * It takes the roomier side, so that the tile stays in view and no train comes up under the finger.
   * @type {(tile: Element | undefined, tray: HTMLElement) => void}
   */
  function standBy(tile, tray) {
    if (!tile || element.hidden) {
      delete tray.dataset.chooser;
      return;
    }
    const [inner, outer] = [tile.getBoundingClientRect(), tray.getBoundingClientRect()];
    const [above, below] = [inner.top - outer.top, outer.bottom - inner.bottom];
    tray.dataset.chooser = below > above ? 'below' : 'above';
    element.style.height = `${Math.min(outer.height, Math.max(above, below))}px`;
    showOverflow();
  }

  return { element, show, standBy };
}

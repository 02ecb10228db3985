/** Shows the screen that the session calls for, and sees that the focus survives the change. */

/** @import {GameFacts} from '../../shared/protocol.js' */
/** @import {Actions} from './actions.js' */
/** @import {Session} from '../state/session.js' */
/** @import {InRoom, ScreenName} from '../state/situation.js' */
import { fill } from '../../shared/dom/dom.js';
import games from '../../shared/room/games.js';
import { createDoor } from '../screens/door.js';
import { createWaiting } from '../screens/waiting.js';
import { isMyTurn, screenOf } from '../state/situation.js';

/**
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {(session: InRoom, before: Session) => void} show
 * @property {() => HTMLElement} focusTarget Where the focus goes when it has nowhere else to be.
 * @property {(player: number) => Element | null} [cardOf] A player's card, if it is in view.
 *
 * @typedef {ReturnType<typeof createStage>} Stage
 */

/** @param {Session} session */
const expectsRoom = ({ room, status, notice }) => !room && !notice && (status === 'connecting' || status === 'open');

/** @param {Actions} actions */
export function createStage(actions) {
  const element = /** @type {HTMLElement} */ (document.querySelector('.stage'));
  delete element.dataset.unstarted;
  /** @type {Partial<Record<ScreenName | GameFacts['layout'], Screen>>} */
  const screens = { door: createDoor(actions) };
  /** @type {Screen} */
  const waiting = createWaiting(actions);
  /** @type {((session: Session) => void)[]} */
  const neighbours = [];

  /** @param {Session} session A round has a screen for each layout. */
  function screenFor(session) {
    const name = screenOf(session);
    return screens[name === 'game' && session.room ? games[session.room.rules.game].layout : name] || waiting;
  }

  /** @param {typeof screens} arrivals */
  function add(arrivals) {
    Object.assign(screens, arrivals);
    actions.change({});
  }

  /**
   * @param {Session} session
   * @param {Session} before
   */
  function show(session, before) {
    if (document.body.dataset.screen === 'doorstep' && expectsRoom(session)) return;
    neighbours.forEach((draw) => draw(session));
    const name = screenOf(session);
    const screen = screenFor(session);
    if (screen.element !== element.firstElementChild) fill(element, screen.element);
    element.hidden = false;
    document.body.dataset.screen = name;
    document.body.classList.toggle('in-play', name === 'game' || name === 'result');
    document.body.classList.toggle('on-turn', name === 'game' && isMyTurn(session));
    screen.show(/** @type {InRoom} */ (session), before);
    const focused = document.activeElement;
    if (!focused || focused === document.body || !focused.getClientRects().length) {
      screen.focusTarget().focus();
    }
  }

  /** @param {number} player */
  function cardOf(player) {
    const screen = screenFor(actions.current());
    return screen.cardOf ? screen.cardOf(player) : null;
  }

  /** @param {(typeof neighbours)[0]} draw */
  const drawAfter = (draw) => neighbours.push(draw);

  return { element, add, show, cardOf, drawAfter };
}

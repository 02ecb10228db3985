/** What lies in the hand's place when there is none to show: the cover, or the reason. */

/** @import {PlayerView} from '../../shared/protocol.js' */
/** @import {Actions} from '../actions.js' */
/** @import {InRoom} from '../state/situation.js' */
import { badge } from '../../shared/badges.js';
import { el } from '../../shared/dom.js';
import { drawBack } from '../../shared/domino-renderer.js';
import { t } from '../../shared/lang/index.js';
import { whyNoHand } from '../state/prompt.js';
import { circleFrom, isCovered, me, placesOf } from '../state/situation.js';
import { button, redraw } from '../widgets.js';

/** @param {Actions} actions */
export function createCover(actions) {
  const element = el('div', { class: 'cover' });

  /**
   * @param {PlayerView} player
   * @param {boolean} onTurn
   * @param {boolean} ready
   */
  function uncoverButton({ id, name, badge: index }, onTurn, ready) {
    const text = el('span', {}, t(onTurn ? 'controller.uncover' : 'controller.peek', { name }));
    const node = button(onTurn ? 'primary' : '', () => actions.uncover(id), badge(index), text);
    node.disabled = !ready;
    return node;
  }

  /** @param {InRoom} session */
  function show(session) {
    const { room, pending, status } = session;
    const here = circleFrom(room, room.turn).filter(({ id }) => placesOf(session).includes(id));
    const covered = isCovered(session) && here.length > 0;
    const reason = covered ? '' : whyNoHand(session);
    const onTurn = covered && here[0].id === room.turn;
    const owners = !covered || pending || room.result ? [] : here.slice(0, onTurn ? 1 : undefined);
    const held = covered ? (me(session) || here[0]).tiles : 0;
    const ready = status === 'open';
    element.hidden = !covered && !reason;
    redraw(element, [reason, owners.map(({ id, name }) => [id, name]), onTurn, held, ready], () => [
      reason && el('p', {}, reason),
      covered && el('div', { class: 'backs' }, Array.from({ length: held }, () => el('i', {}, drawBack({ upright: true })))),
      covered && el('div', { class: 'owners' }, owners.map((player) => uncoverButton(player, onTurn, ready))),
    ]);
  }

  return { element, show };
}

/** What lies in the hand's place when there is none to show: the cover, or the reason. */

/** @import {PlayerView} from '../../shared/protocol.js' */
/** @import {Actions} from '../actions.js' */
/** @import {InRoom} from '../state/situation.js' */
import { badge } from '../../shared/badges.js';
import { el } from '../../shared/dom.js';
import { t } from '../../shared/lang/index.js';
import { circleFrom } from '../../shared/players.js';
import { whyNoHand } from '../state/prompt.js';
import { isCovered, placesOf } from '../state/situation.js';
import { backs, button, drawFrom } from '../widgets.js';

/** @param {Actions} actions */
export function createCover(actions) {
  const element = el('div', { class: 'cover' });

  /** @param {PlayerView} player */
  const peekButton = ({ id, name, badge: index }) =>
    button(
      '',
      () => actions.uncover(id),
      badge(index),
      el('span', {}, t('controller.peek', { name })),
    );

  /** @param {InRoom} session */
  function show(session) {
    const { room, pending } = session;
    const here = circleFrom(room, room.turn).filter(({ id }) => placesOf(session).includes(id));
    const covered = isCovered(session) && here.length > 0;
    const reason = covered ? '' : whyNoHand(session);
    // At a party, people may look at their tiles while they wait for others.
    const mayPeek =
      covered &&
      room.settings.shared_screen &&
      !pending &&
      !room.result &&
      here[0].id !== room.turn;
    const peekers = mayPeek ? here : [];
    const held = covered && !mayPeek ? here[0].tiles : 0;
    element.hidden = !covered && !reason;
    drawFrom(element, [reason, peekers.map(({ id, name }) => [id, name]), held], () => [
      reason && el('p', {}, reason),
      held > 0 && backs(held),
      ...peekers.map(peekButton),
    ]);
  }

  return { element, show };
}

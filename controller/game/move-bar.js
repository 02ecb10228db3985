/** The strip under the thumb. It never changes size, so the hand above it never moves. */

/** @import {Actions} from '../room/actions.js' */
/** @import {Layout} from '../screens/game.js' */
/** @import {InRoom} from '../state/situation.js' */
import { icon } from '../../shared/art/icons.js';
import { el, setText } from '../../shared/dom/dom.js';
import { keepFitted } from '../../shared/dom/fit-text.js';
import { drawBack } from '../../shared/domino-renderer.js';
import { t } from '../../shared/lang/index.js';
import { gameOf } from '../../shared/room/game.js';
import { isInRound } from '../../shared/room/players.js';
import { offersWhileShown } from '../coach/offers.js';
import { wayBackIn } from '../state/reasons.js';
import { isParty } from '../state/room-kind.js';
import { isCovered, isHost, isShared, mayEnter, playersHere, turnsToGo } from '../state/situation.js';
import { button, drawFrom, isWordy, say } from '../widgets/widgets.js';
import { markOverflow } from './overflow.js';

/** @typedef {{label: string, act: () => unknown, picture?: () => Element, passing?: boolean}} Offer */

/**
 * @param {Actions} actions
 * @param {Layout['moves']} moves
 */
export function createMoveBar(actions, moves) {
  const stock = el('span');
  const pile = el('span', { class: 'pile' }, drawBack(), drawBack(), drawBack());
  const boneyard = el('button', { class: 'boneyard', onclick: actions.draw }, pile, stock);
  const note = el('p', { class: 'bar-note' });
  let onMain = () => {};
  const main = button('primary main', () => onMain());
  keepFitted(main);
  let onOther = () => {};
  const other = button('small other', () => onOther());
  const ends = el('div', { class: 'end-choice' });
  const showOverflow = markOverflow(ends);
  const askHint = () => actions.ask({ type: 'get_hint', step: actions.current().room.step });
  const hint = button('small', askHint, icon('bulb'), el('span'));
  const putBack = button('small', actions.putBack, icon('close'));
  const cover = () => actions.uncover(null);
  const hide = button('small', cover);
  const element = el('div', { class: 'move-bar' }, boneyard, note, main, other, ends, hint, hide, putBack);
  for (const node of moves.repeat ? [boneyard, main] : []) node.setAttribute('data-repeats', '');

  /**
   * What there is to do now, other than playing a tile. The first gets the big button.
   * @param {InRoom} session
   * @returns {Offer[]}
   */
  function offers(session) {
    const { room, you } = session;
    if (room.result) {
      const back = () => actions.change({ afterRound: 'result' });
      return session.afterRound === 'table' ? [{ label: t('controller.see_result'), act: back }] : [];
    }
    if (room.showing) return offersWhileShown(actions);
    if (!you) {
      const enter = () => actions.change({ watching: false });
      return mayEnter(session) ? [{ label: t('controller.take_place'), act: enter }] : [];
    }
    if (room.paused && isHost(session)) {
      return [{ label: t('host.do.resume'), act: () => actions.send({ type: 'pause', paused: false }) }];
    }
    const wayIn = !playersHere(session).some(isInRound) && wayBackIn(session);
    if (wayIn) return [{ label: wayIn, act: actions.endBreak }];
    if (isCovered(session)) return [];
    if (room.turn === you.id) return moves.offers(session, you);
    return isShared(session) ? [{ label: t('controller.hide'), act: cover }] : [];
  }

  /** @param {InRoom} session */
  function show(session) {
    const { room, you, pending, chosen } = session;
    const options = moves.choices(session);
    const choosing = options.length > 0;
    const [action, second] = choosing ? [] : offers(session);
    const count = room.boneyard;

    boneyard.hidden = choosing || Boolean(second) || !gameOf(room.rules).draws;
    boneyard.classList.toggle('empty', !count);
    boneyard.setAttribute('aria-label', t('controller.boneyard', { count }));
    setText(stock, t(count ? 'controller.pile' : 'controller.pile_empty', { count }));
    main.hidden = !action;
    main.classList.toggle('passing', Boolean(action && action.passing));
    drawFrom(main, action && action.label, () => (action ? [action.picture && action.picture(), action.label] : []));
    main.classList.toggle('sent', pending !== null);
    main.classList.toggle('wordy', Boolean(action && isWordy(action.label)));
    if (action) onMain = action.act;
    say(other, second && second.label);
    if (second) onOther = second.act;
    const lines = moves.notes(session).filter(Boolean);
    note.hidden = Boolean(action) || choosing;
    drawFrom(note, lines, () => lines.map((line) => el('span', {}, line)));
    ends.hidden = !choosing;
    ends.classList.toggle('crowded', options.length > 2);
    drawFrom(ends, [options, room.ends, room.settings, choosing && room.players], () =>
      options.map((play) => moves.drawChoice(play, session)),
    );
    if (choosing) showOverflow();
    hint.hidden =
      !room.settings.hints || !you || !you.plays.length || chosen !== null || isCovered(session);
    setText(hint.children[1], t('controller.hint'));
    const holdsOwnTurn = isShared(session) && !isCovered(session) && you && you.id === room.turn;
    say(hide, holdsOwnTurn && chosen === null && t('controller.hide_short'));
    putBack.hidden = chosen === null && session.ahead === null;
    putBack.setAttribute('aria-label', t('controller.put_back'));
  }

  return { element, boneyard, main, show };
}

/**
 * How far off this device's turn is, where there are enough players to lose track.
 * @param {InRoom} session
 */
export function describeWait(session) {
  const { room } = session;
  const count = turnsToGo(session);
  const crowd = isParty(room) && count > 0 && room.players.filter(({ seated }) => seated).length > 2;
  return crowd && (count === 1 ? t('controller.up_next') : t('controller.turns_to_go', { count }));
}

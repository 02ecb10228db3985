/** What lies in the hand's place when there is none to show: the cover, or the reason. */

/** @import {PlayerView} from '../../shared/protocol.js' */
/** @import {Actions} from '../room/actions.js' */
/** @import {InRoom} from '../state/situation.js' */
import { character } from '../../shared/art/characters.js';
import { el } from '../../shared/dom/dom.js';
import { t } from '../../shared/lang/index.js';
import { moodOf } from '../../shared/room/mood.js';
import { isInRound } from '../../shared/room/players.js';
import { whyNoHand } from '../state/reasons.js';
import { isParty } from '../state/room-kind.js';
import { isCovered, isMyTurn, isOut, me, playersHere } from '../state/situation.js';
import { backs, button, drawFrom } from '../widgets/widgets.js';

/** A tap that comes sooner after a cover has changed was meant for what lay there before. */
const SETTLE_MS = 900;

/** @param {Actions} actions */
export function createCover(actions) {
  const content = el('div');
  const element = el('div', { class: 'cover' }, content);

  /** @type {(player: PlayerView, onTurn: boolean) => HTMLElement} */
  function uncoverButton({ id, name, badge: index }, onTurn) {
    const words = el('span', {}, t(onTurn ? 'controller.uncover' : 'controller.peek', { name }));
    const node = button(onTurn ? 'primary' : '', () => actions.uncover(id), character(index), words);
    node.disabled = true;
    setTimeout(() => (node.disabled = false), SETTLE_MS);
    return node;
  }

  /** @param {InRoom} session */
  function show(session) {
    const { room, pending } = session;
    const dealtIn = playersHere(session).filter(isInRound);
    const here = dealtIn.filter((player) => !isOut(player, room));
    const allOut = dealtIn.length > 0 && !here.length;
    const covered = isCovered(session) && here.length > 0;
    const reason = covered ? '' : allOut ? t('controller.out') : whyNoHand(session);
    const player = reason ? me(session) : undefined;
    const mood = player && moodOf(player, room);
    const onTurn = isMyTurn(session);
    // At a party, people may look at their tiles while they wait for others.
    const mayLook = (/** @type {PlayerView} */ { id }) =>
      onTurn ? id === room.turn : isParty(room);
    const lookers = covered && !pending && !room.result ? here.filter(mayLook) : [];
    const next = covered && !lookers.length && me(session);
    const held = next ? next.tiles : 0;
    element.hidden = !covered && !reason;
    element.classList.toggle('all-out', allOut);
    const faces = lookers.map(({ id, name, badge }) => [id, name, badge]);
    drawFrom(content, [reason, player && player.badge, mood, faces, onTurn, held], () => [
      player && character(player.badge, mood),
      reason && el('p', {}, reason),
      held > 0 && backs(held),
      ...lookers.map((looker) => uncoverButton(looker, onTurn)),
    ]);
  }

  return { element, show };
}

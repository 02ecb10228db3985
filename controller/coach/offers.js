/** The ways in to replays, reviews and the tile tracker, each of which is fetched only when it is asked for. */

/** @import {Offer} from '../game/move-bar.js' */
/** @import {Actions} from '../room/actions.js' */
/** @import {Session} from '../state/session.js' */
/** @import {InRoom} from '../state/situation.js' */
import { icon } from '../../shared/art/icons.js';
import { el, setLabel } from '../../shared/dom/dom.js';
import { t } from '../../shared/lang/index.js';
import games from '../../shared/room/games.js';
import { allowsReview } from '../state/room-kind.js';
import { isHost, screenOf } from '../state/situation.js';
import { onDemand } from '../widgets/on-demand.js';

export const withCoach = onDemand(() => import('./coach.js').then((part) => part.prepare().then(() => part)), { ahead: false });
const withTracker = onDemand(() => import('./tracker.js').then((part) => part.prepare().then(() => part)), { ahead: false });

/** @param {InRoom} session In mid-match, only someone's wins tell of an earlier one tonight. */
export const hasMatchToReview = ({ room, you }) =>
  you !== null && Boolean(room.tally || room.players.some(({ wins }) => wins));

/** @param {Actions} actions */
export const reviewMatch = (actions) => withCoach((coach) => coach.reviewLastMatch(actions));

/** @type {(actions: Actions) => Offer | undefined} */
export function offerAfterRound(actions) {
  const { room, you } = actions.current();
  if (!room.result || room.result.kind === 'abandoned') return undefined;
  const reviews = you !== null && allowsReview(room) && games[room.rules.game].layout === 'line';
  return {
    label: t(reviews ? 'controller.review' : 'controller.replay'),
    act: () => withCoach((coach) => coach.lookBack(actions, room, reviews)),
  };
}

/** @type {(actions: Actions) => Offer[]} While the host shows a round. The way to watch it is the last. */
export function offersWhileShown(actions) {
  const session = actions.current();
  if (!session.room.showing) return [];
  const act = () => withCoach((coach) => coach.followShowing(actions));
  if (!isHost(session)) return [{ label: t('showing.watch'), act }];
  const end = () => actions.send({ type: 'show', record: null });
  return [{ label: t('showing.end'), act: end }, { label: t('showing.steer'), act }];
}

/** @param {Actions} actions */
export function createTrackerTool(actions) {
  const onclick = () => withTracker(({ openTracker }) => openTracker(actions));
  const element = el('button', { class: 'tool', 'aria-haspopup': 'dialog', hidden: true, onclick }, icon('tiles'));

  /** @param {Session} session */
  function show(session) {
    element.hidden = !session.room || !session.room.tracker || screenOf(session) !== 'game';
    if (!element.hidden) setLabel(element, t('host.switch.tracker'));
  }

  return { element, show };
}

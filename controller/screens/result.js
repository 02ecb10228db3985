/** Between rounds: how it went, and when the next deal comes. */

/** @import {createResult} from '../../shared/result/result.js' */
/** @import {Offer} from '../game/move-bar.js' */
/** @import {Actions} from '../room/actions.js' */
/** @import {Session} from '../state/session.js' */
/** @import {InRoom} from '../state/situation.js' */
import { el, setText } from '../../shared/dom/dom.js';
import { t } from '../../shared/lang/index.js';
import { describeNextRules } from '../../shared/lobby/rules-summary.js';
import { createCountdown } from '../../shared/motion/countdown.js';
import { appUrl } from '../../shared/net/routes.js';
import { gameOf } from '../../shared/room/game.js';
import { waitingIn } from '../../shared/room/queue.js';
import { describeMissing, describePause } from '../../shared/room/words.js';
import { offerAfterRound, offersWhileShown } from '../coach/offers.js';
import { recordAgainst, soloLevel } from '../state/bookmarks.js';
import { wayBackIn, whyNoHand } from '../state/reasons.js';
import { hasBigScreen, isParty } from '../state/room-kind.js';
import { isHost, isShared, mayEnter, playersHere } from '../state/situation.js';
import { onDemand } from '../widgets/on-demand.js';
import { button, heading, say } from '../widgets/widgets.js';

const withResult = onDemand(() => import('../../shared/result/result.js'));
const withStopping = onDemand(() => import('../../shared/host/stopping.js'));

/** @param {string} kind */
function createOffer(kind) {
  /** @type {Offer | undefined} */
  let offered;
  const element = button(kind, () => offered && offered.act());
  /** @param {Offer | undefined} offer */
  function show(offer) {
    offered = offer;
    say(element, offer && offer.label);
  }
  return { element, show };
}

/** @param {Actions} actions */
export function createResultScreen(actions) {
  const title = heading();
  title.className = 'visually-hidden';
  const outcome = el('div', { class: 'outcome' });
  const note = el('p', { class: 'soft' });
  const nextRules = el('p', { class: 'soft' });
  const wait = el('p', { class: 'wait' });
  const deal = button('primary', () =>
    actions.send({ type: 'deal_now', step: actions.current().room.step }),
  );
  const enter = button('primary', () => actions.change({ watching: false }));
  const endBreak = button('primary', actions.endBreak);
  const stop = button('quiet', () => withStopping(({ stopForToday }) => stopForToday(actions.current().room, actions.send)));
  const look = createOffer('quiet look-back');
  const endShowing = createOffer('primary');
  const home = el('a', { class: 'button quiet', href: appUrl('play') });
  const body = el('div', { class: 'scroller', tabindex: 0 }, title, outcome);
  const foot = el(
    'div',
    { class: 'foot stack' },
    note,
    nextRules,
    wait,
    el('div', { class: 'pair' }, home, stop, look.element, endShowing.element, deal, enter, endBreak),
  );
  const element = el('div', { class: 'screen between' }, body, foot);
  /** @type {number | null} */
  let seconds = null;
  const countdown = createCountdown((tick) => {
    seconds = tick && tick.kind === 'deal' ? tick.seconds : null;
    showWait(actions.current());
  });
  /** @type {ReturnType<typeof createResult> | undefined} */
  let result;

  /** @param {InRoom} session */
  function showWait(session) {
    const { room, you } = session;
    const sitsOut = you && playersHere(session).every((player) => player.sitting_out);
    const what = sitsOut ? 'others' : room.phase === 'match_over' ? 'match' : 'round';
    if (room.showing) return say(wait, t('showing.waits'));
    if (!room.paused && !room.can_deal) return say(wait, !sitsOut && t('controller.lobby.too_few'));
    say(
      wait,
      (room.paused && (describeMissing(room) || describePause(room))) ||
        (seconds !== null && t(`controller.next_in.${what}`, { count: seconds })) ||
        (!isHost(session) && t('controller.host_deals')),
    );
  }

  /**
   * @param {InRoom} session
   * @param {Session} before
   */
  function show(session, before) {
    const { room, you } = session;
    const what = room.phase === 'match_over' ? 'match' : 'round';
    const own = you && !isShared(session) ? you.id : undefined;
    // After a reload there is nothing to wait for: the TV has told it already.
    const animate = before.afterRound === 'landing';
    setText(title, t(`controller.over.${what}`));
    withResult(({ createResult }) => {
      result = result || createResult(outcome);
      result.show(room, { animate, own });
    });

    const level = what === 'match' && soloLevel(room);
    const record =
      level && t('controller.record', { level: t(`level.${level}`), ...recordAgainst(level) });
    say(note, record || whyNoHand(session));
    say(nextRules, describeNextRules(room));
    countdown.follow(room.countdown);
    showWait(session);
    const waits = room.settings.deal_on_tap;
    const again = what === 'match' && waitingIn(room).length ? 'queue.next_match' : `controller.next.${what}`;
    const usual = waits ? again : 'host.do.deal';
    const dealing = t(room.paused ? 'host.do.resume_and_deal' : usual);
    say(deal, isHost(session) && room.can_deal && !room.showing && dealing);
    const shown = offersWhileShown(actions);
    look.show(room.showing ? shown.pop() : offerAfterRound(actions));
    endShowing.show(shown.pop());
    // Only a match of trains is long enough to want this outside the host's controls.
    const isLong = gameOf(room.rules).layout === 'trains' && hasBigScreen(room);
    say(stop, isHost(session) && isLong && what === 'round' && !room.paused && t('stopping.do'));
    say(endBreak, wayBackIn(session));
    deal.classList.toggle('primary', waits && endBreak.hidden);
    say(enter, mayEnter(session) && t('controller.take_place'));
    say(home, what === 'match' && !isParty(room) && t('controller.home'));
  }

  return { element, show, focusTarget: () => title };
}

/** Looking back on a phone: a round's replay, the review of a round or a match, and the host's showing. */

/** @import {RoomView} from '../../shared/protocol.js' */
/** @import {Round} from '../../shared/replay/panel.js' */
/** @import {Actions} from '../room/actions.js' */
/** @import {Chapter, Study} from './study.js' */
import { icon } from '../../shared/art/icons.js';
import { el, loadStyles, setText } from '../../shared/dom/dom.js';
import { fetchResults } from '../../shared/history/requests.js';
import { t } from '../../shared/lang/index.js';
import { closeDialogs } from '../../shared/panels/dialog.js';
import { openReplay, openShowing, prepare as prepareReplay } from '../../shared/replay/showing.js';
import { openLiveDialog, openLivePanel } from '../menu/live-dialog.js';
import { allowsReview } from '../state/room-kind.js';
import { isHost, placesOf } from '../state/situation.js';
import { createCard } from './card.js';
import { createStudy } from './study.js';
import { createSummary } from './summary.js';
import { createTurnCall, turnCallStyles } from './turn-call.js';

export const prepare = () => Promise.all([prepareReplay(), turnCallStyles, loadStyles(new URL('review.css', import.meta.url))]);

/** @type {(selector: string) => boolean} On a slow network, a second tap may come before the first has opened anything. */
const isOpen = (selector) => document.querySelector(selector) !== null;
let isFollowing = false;

/** @param {Actions} actions */
async function roundsOfMatch(actions) {
  const sheet = await actions.ask({ type: 'get_sheet' });
  return sheet && sheet.type === 'sheet' ? sheet.rounds : null;
}

/** @type {(actions: Actions, round: Round, match: RoomView) => void} `match` is the room as it was for that round's sheet. */
export function replayRound(actions, round, match) {
  const players = allowsReview(match) ? placesOf(actions.current()) : [];
  const study = createStudy(match.code, [round], players);
  openChapter(actions, study, study.chapters[0], 0);
}

/** @type {(actions: Actions, room: RoomView, reviews: boolean) => Promise<void>} From the result that `room` has. */
export async function lookBack(actions, room, reviews) {
  const rounds = await roundsOfMatch(actions);
  if (!rounds) return;
  const round = rounds.find(({ record }) => record === room.step);
  const isOver = room.phase === 'match_over';
  // The next match may have been dealt while this was on its way.
  if (reviews && isOver) await (round ? openReview(actions, rounds, 'match') : reviewLastMatch(actions));
  else if (!round) actions.change({ notice: { key: 'error.no_such_record' } });
  else if (reviews) openReview(actions, [round], 'round');
  else replayRound(actions, round, room);
}

/** @param {Actions} actions */
export function reviewLastMatch(actions) {
  return fetchResults(actions.current().room.code).then(
    ({ results: [last] }) => openReview(actions, last ? last.rounds : [], 'match'),
    (notice) => actions.change({ notice }),
  );
}

/** @param {Actions} actions */
export function followShowing(actions) {
  if (!actions.current().room.showing || isFollowing) return;
  isFollowing = true;
  openLivePanel(actions, (room, stopFollowingRoom) =>
    openShowing(room, {
      ask: actions.ask,
      isHost: () => isHost(actions.current()),
      onClose() {
        isFollowing = false;
        stopFollowingRoom();
      },
    }),
  );
}

/** @type {(actions: Actions, rounds: readonly Round[], what: 'round' | 'match') => void} */
function openReview(actions, rounds, what) {
  if (isOpen('.review')) return;
  const session = actions.current();
  const kept = rounds.filter(({ record }) => record !== undefined);
  const study = createStudy(session.room.code, kept, placesOf(session));
  const summary = createSummary(study, (chapter, at) => openChapter(actions, study, chapter, at));
  const call = createTurnCall();
  openLiveDialog(actions, {
    title: () => t(`review.title.${what}`),
    bar: call.element,
    body: summary.element,
    show(latest) {
      call.show(latest);
      summary.show();
    },
    onClose: study.follow(summary.show),
  });
  study.work();
}

/** @type {(actions: Actions, study: Study, chapter: Chapter, at: number) => void} */
function openChapter(actions, study, chapter, at) {
  if (isOpen('.replay-panel')) return;
  openLivePanel(actions, (room, stopFollowingRoom) => {
    const call = createTurnCall();
    const cast = createCastTool(actions, chapter.round, () => replay.position());
    const card = study.players.length ? createCard(study, chapter, (frame) => replay.show(frame)) : undefined;
    const stopFollowingStudy = study.follow(() => replay.show());
    const replay = openReplay(room.code, chapter.round, {
      at,
      bar: call.element,
      tool: cast.element,
      card: card && card.element,
      notesOn: card && card.notesOn,
      fetchFrames: () => study.read(chapter).finally(study.work),
      onClose() {
        stopFollowingRoom();
        stopFollowingStudy();
      },
    });

    function update() {
      call.show(actions.current());
      cast.show();
    }

    update();
    return { update, close: replay.close };
  });
}

/**
 * The host's button that puts a round on the big screen. Only those of this match can go there.
 * @param {Actions} actions
 * @param {Round} round
 * @param {() => number} position
 */
function createCastTool(actions, { record }, position) {
  const label = el('span');
  const element = el('button', { class: 'button replay-tool', hidden: true, onclick }, icon('tv'), label);
  let isOfThisMatch = false;
  let askedAt = '';

  async function onclick() {
    await actions.ask({ type: 'show', record: Number(record), frame: position() });
    const { showing } = actions.current().room;
    if (!showing || showing.record !== record || !element.isConnected) return;
    closeDialogs();
    followShowing(actions);
  }

  function show() {
    const session = actions.current();
    const { settings, phase, round } = session.room;
    const mayCast = isHost(session) && settings.shared_screen;
    element.hidden = !mayCast || !isOfThisMatch;
    setText(label, t('replay.on_tv'));
    if (!mayCast || session.status !== 'open' || askedAt === `${phase} ${round}`) return;
    askedAt = `${phase} ${round}`;
    roundsOfMatch(actions).then((rounds) => {
      isOfThisMatch = rounds !== null && rounds.some((row) => row.record === record);
      show();
    });
  }

  return { element, show };
}

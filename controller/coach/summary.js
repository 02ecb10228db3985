/** A review's first page: how it is going, how it came out, and each better play. */

/** @import {Frame} from '../../shared/protocol.js' */
/** @import {Chapter, Choice, Study} from './study.js' */
import { character } from '../../shared/art/characters.js';
import { icon } from '../../shared/art/icons.js';
import { el, fill, redraw, setLabel, setText, syncKeyed, verbatim } from '../../shared/dom/dom.js';
import { currentLanguage, t } from '../../shared/lang/index.js';
import { drawFailure } from '../../shared/replay/panel.js';
import { playerOf } from '../../shared/room/players.js';
import { isFlagged, kindOf } from './study.js';
import { describeReason, describeWorth, drawPlay } from './verdict.js';

/** @type {(chapters: readonly Chapter[]) => Choice[]} */
const choicesIn = (chapters) => chapters.reduce((all, { choices }) => all.concat(choices), /** @type {Choice[]} */ ([]));

/**
 * Once all that can be judged has been.
 * @type {(chapters: readonly Chapter[], players: readonly number[]) => string}
 */
export function describeOutcome(chapters, players) {
  const read = chapters.filter(({ replay }) => replay);
  if (!read.length) return t('error.no_such_record');
  if (!read.some(({ replay }) => replay && replay.can_review)) return t('review.cannot');
  if (!read.some(({ replay }) => replay && players.some((id) => id in replay.frames[0].hands))) return t('review.not_dealt');
  const judged = choicesIn(chapters).filter(({ verdict }) => verdict);
  const tips = judged.filter(isFlagged).length;
  if (!judged.length) return t('review.no_choices');
  return tips ? t('review.tips', { count: tips }) : t('review.all_sound');
}

/**
 * @param {Study} study
 * @param {(chapter: Chapter, at: number) => void} openAt
 */
export function createSummary(study, openAt) {
  const { chapters, players } = study;
  const face = el('div', { class: 'review-face' });
  const outcome = el('p', { class: 'review-outcome', role: 'status' });
  const tally = el('p', { class: 'note' });
  const meter = el('div', { class: 'review-meter', role: 'progressbar' }, el('i'));
  const trouble = el('div');
  const list = el('ol', { class: 'review-rounds' });
  const basis = el('p', { class: 'note review-basis' });
  const top = el('div', { class: 'review-top' }, face, el('div', {}, outcome, tally));
  const element = el('div', { class: 'review' }, top, meter, trouble, list, basis);

  /** @param {Chapter} chapter */
  const createRound = (chapter) =>
    el('li', {}, el('button', { class: 'review-round', onclick: () => openAt(chapter, 0) }), el('ol'));

  /** @type {(node: Element, chapter: Chapter) => void} */
  function drawRound({ children: [head, tips] }, chapter) {
    const { round, choices, replay } = chapter;
    const dots = choices.map((choice) => el('i', { class: `replay-mark-${kindOf(choice)}` }));
    const name = el('b', {}, t('replay.title', { round: round.number }));
    redraw(head, name, el('span', { class: 'review-dots' }, dots), el('span', {}, t('controller.replay')), icon('next'));
    /** @param {Choice} choice */
    const createTip = ({ at }) => el('li', {}, el('button', { class: 'review-tip', onclick: () => openAt(chapter, at) }));
    syncKeyed(tips, choices.filter(isFlagged), ({ at }) => `${at} ${currentLanguage()}`, (choice) => {
      const node = createTip(choice);
      if (replay) fill(node.children[0], drawTip(choice, replay.frames[choice.at - 1], players.length > 1));
      return node;
    });
  }

  function show() {
    const [isDone, failure] = [study.isDone(), study.failure()];
    const judged = choicesIn(chapters).filter(({ verdict }) => verdict);
    const sound = judged.filter((choice) => !isFlagged(choice)).length;
    const [first] = chapters.filter(({ replay }) => replay);
    const player = first && first.replay && players.length === 1 && playerOf(first.replay.frames[0].room, players[0]);
    const mood = !isDone ? 'thinking' : sound && sound === judged.length ? 'winning' : 'calm';
    redraw(face, player ? character(player.badge, mood) : icon('bulb'));
    setText(outcome, isDone ? describeOutcome(chapters, players) : t('review.working'));
    setText(tally, judged.length ? t('review.tally', { sound, total: judged.length }) : '');
    meter.hidden = isDone;
    setLabel(meter, t('review.working'));
    meter.setAttribute('aria-valuenow', String(Math.round(100 * study.progress())));
    meter.style.setProperty('--done', String(study.progress()));
    redraw(trouble, failure && drawFailure(failure, retry));
    syncKeyed(list, chapters.filter(({ replay }) => replay), ({ round }) => round.record, createRound, drawRound);
    const isPartial = first && chapters.some(({ isLost }) => isLost);
    redraw(basis, judged.length > 0 && t('review.basis'), isPartial && ` ${t('review.some_lost')}`);
  }

  function retry() {
    study.work();
    show();
  }

  return { element, show };
}

/** @type {(choice: Choice, before: Frame, isShared: boolean) => (HTMLElement | false | undefined)[]} */
function drawTip({ play, verdict }, before, isShared) {
  const player = isShared && playerOf(before.room, play.player);
  if (!verdict || !verdict.better) return [];
  return [
    player && el('span', { class: 'review-who' }, character(player.badge), verbatim(player.name)),
    el(
      'span',
      { class: 'review-plays' },
      el('span', {}, el('small', {}, t('review.played')), drawPlay(play, before)),
      el('span', {}, el('small', {}, t('review.better')), drawPlay(verdict.better, before)),
    ),
    el('span', { class: 'review-why' }, el('b', {}, describeWorth(verdict)), ' ', describeReason(verdict, before)),
  ];
}

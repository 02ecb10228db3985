/** The coach's card under a replay: the verdict on the frame in view, or else how the review stands. */

/** @import {Frame} from '../../shared/protocol.js' */
/** @import {Notes} from '../../shared/replay/viewer.js' */
/** @import {Chapter, Choice, Study} from './study.js' */
import { icon } from '../../shared/art/icons.js';
import { el, redraw } from '../../shared/dom/dom.js';
import { keepFitted } from '../../shared/dom/fit-text.js';
import { errorText, t } from '../../shared/lang/index.js';
import { keepFocus } from '../../shared/panels/dialog.js';
import { describePlay } from '../../shared/replay/telling.js';
import { isFlagged, kindOf } from './study.js';
import { describeOutcome } from './summary.js';
import { describeReason, describeWorth, drawPlay } from './verdict.js';

/**
 * @param {Study} study
 * @param {Chapter} chapter
 * @param {(at?: number) => void} showFrame
 */
export function createCard(study, chapter, showFrame) {
  const words = el('p', { role: 'status' });
  const mine = el('span');
  const better = el('span');
  const [played, instead] = [mine, better].map((face) => el('button', { onclick: () => compare(face === better) }, face));
  const plays = el('div', { class: 'review-plays', 'data-repeats': '' }, played, instead);
  const more = el('button', { class: 'button', 'data-repeats': '', onclick: goOn });
  const element = el('div', { class: 'review-card' }, plays, words, more);
  let at = 0;
  let showsBetter = false;
  keepFitted(words);

  /** @param {boolean} wanted */
  function compare(wanted) {
    showsBetter = wanted;
    showFrame();
  }

  function nextTip() {
    const tips = chapter.choices.filter(isFlagged);
    return tips.find((tip) => tip.at > at) || tips[0];
  }

  function goOn() {
    if (!study.failure()) return showFrame(nextTip().at);
    study.work();
    showFrame();
  }

  /** @type {(choice: Choice, before: Frame) => Notes} */
  function showTip({ play, verdict }, before) {
    if (!verdict || !verdict.better) return {};
    redraw(mine, el('small', {}, t('review.played')), drawPlay(play, before));
    redraw(better, el('small', {}, t('review.better')), drawPlay(verdict.better, before));
    played.setAttribute('aria-pressed', String(!showsBetter));
    instead.setAttribute('aria-pressed', String(showsBetter));
    redraw(words, el('span', {}, el('b', {}, describeWorth(verdict)), ' ', describeReason(verdict, before)));
    if (!showsBetter) return { pointed: { player: play.player, tile: verdict.better.tile } };
    return { instead: verdict.instead, caption: t('review.instead', { play: describePlay(verdict.better, before) }) };
  }

  /** @param {Choice | undefined} choice */
  function describe(choice) {
    const failure = study.failure();
    if (choice && choice.verdict) return [icon('check'), el('span', {}, t('review.sound'))];
    const isJudged = chapter.choices.every(({ verdict }) => verdict);
    if (isJudged) return [icon('bulb'), el('span', {}, describeOutcome([chapter], study.players))];
    const done = chapter.choices.filter(({ verdict }) => verdict).length;
    return el('span', {}, failure ? errorText(failure) : t('review.judging', { done, total: chapter.choices.length }));
  }

  /** @type {(frame: number) => Notes} */
  function notesOn(frame) {
    showsBetter = showsBetter && frame === at;
    at = frame;
    const choice = chapter.choices.find((each) => each.at === at);
    const tip = choice && isFlagged(choice) ? choice : undefined;
    const hadFocus = element.contains(document.activeElement);
    element.dataset.verdict = choice ? kindOf(choice) : '';
    element.classList.toggle('review-brief', !chapter.choices.length);
    plays.hidden = !tip;
    more.hidden = Boolean(tip) || !(study.failure() || nextTip());
    redraw(more, t(study.failure() ? 'replay.retry' : 'review.next_tip'));
    if (!tip) redraw(words, describe(choice));
    const notes = tip && chapter.replay ? showTip(tip, chapter.replay.frames[at - 1]) : {};
    if (hadFocus && tip && more.matches(':focus')) instead.focus();
    if (hadFocus) keepFocus();
    const marks = chapter.choices.map((each) => ({ at: each.at, kind: kindOf(each) }));
    return { ...notes, marks };
  }

  return { element, notesOn };
}

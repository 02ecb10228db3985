/** The column beside the line: the round, its ends, boneyard and leaders, or else the standings. */

/** @import {RoomView} from '../../shared/protocol.js' */
import { el, redraw } from '../../shared/dom/dom.js';
import { drawBack, drawEndMark } from '../../shared/domino-renderer.js';
import { t } from '../../shared/lang/index.js';
import { describeNextRules } from '../../shared/lobby/rules-summary.js';
import { describeEnds } from '../../shared/narration/narration.js';
import { END_ORDER, termsOf } from '../../shared/room/ends.js';
import { describeGoal, gameOf } from '../../shared/room/game.js';
import { atTable } from '../../shared/room/queue.js';
import { createLeaders } from './leaders.js';
import { MOST_SEATS } from './spots.js';
import { standings } from './standings.js';

const MOST_IN_PILE = 3;

export function createReadout() {
  const match = el('div', { class: 'match' });
  const ends = el('div', { class: 'open-ends' });
  const sum = el('p', { class: 'ends-sum' });
  const notes = el('div');
  const boneyard = el('div', { class: 'boneyard' });
  const between = el('div', { class: 'standings' });
  const footnote = el('p', { class: 'footnote' });
  const leaders = createLeaders();
  const inPlay = el('div', { class: 'in-play' }, el('div', {}, ends, sum), notes, boneyard, leaders.element);
  const element = el('div', { class: 'readout' }, match, inPlay, between, footnote);

  /** @param {RoomView} room */
  function show(room) {
    inPlay.hidden = room.phase !== 'playing';
    redraw(match, ...matchOf(room));
    redraw(ends, endsOf(room));
    redraw(sum, ...sumOf(room));
    boneyard.hidden = !gameOf(room.rules).draws;
    redraw(boneyard, ...boneyardOf(room));
    leaders.show(room);
    redraw(between, ...standings(room));
    redraw(footnote, footnoteOf(room));
  }

  return { element, show, notes, boneyard: () => boneyard };
}

/** @param {RoomView} room */
function matchOf(room) {
  const { round, rules, phase, last_lap: lap } = room;
  const { rounds } = rules;
  return [
    el('h2', {}, rounds ? t('display.game.round_of', { round, rounds }) : t('display.game.round', { round })),
    el('p', {}, t(`rules.game.${rules.game}`)),
    el('p', { class: 'goal' }, goalOf(room)),
    Boolean(rules.six_love) && el('p', {}, t('rules.option.six_love')),
    phase === 'playing' && room.doubled && reminder('double', t('display.game.double')),
    lap && reminder('last_lap', t('display.game.last_lap'), t('display.game.turns_left', { count: lap.length })),
  ];
}

/** @param {RoomView} room */
function goalOf({ rules }) {
  if (!rules.rounds) return describeGoal(rules, 'chip');
  return t(gameOf(rules).lowest_wins ? 'game.low_wins' : 'display.game.most_points');
}

/** @type {(occasion: string, title: string, detail?: string) => HTMLElement} */
function reminder(occasion, title, detail) {
  return el('div', { class: 'reminder', 'data-occasion': occasion }, el('b', {}, title), detail);
}

/** @param {RoomView} room */
function endsOf(room) {
  const marks = END_ORDER.filter((end) => end in room.ends).map((end) =>
    drawEndMark(end, Number(room.ends[end])),
  );
  if (!marks.length) return el('p', {}, t('game.no_ends'));
  return el('div', { role: 'img', 'aria-label': describeEnds(room), 'data-ends': marks.length }, ...marks);
}

/** @param {RoomView} room */
function sumOf(room) {
  const { ends_sum: sum, last, step } = room;
  if (typeof sum !== 'number') return [];
  const scored = Boolean(last && last.kind === 'play' && last.points);
  // The step makes two scores in a row differ, so that each is celebrated.
  const figure = el('b', { class: scored && 'scored', 'data-step': step }, sum);
  const terms = termsOf(room);
  return [
    el('span', { class: terms !== '' && 'visually-hidden' }, t('display.game.sum')),
    terms && el('span', { class: 'ends-working' }, terms),
    figure,
  ];
}

/** @param {RoomView} room */
function boneyardOf({ boneyard: count }) {
  const backs = Array.from({ length: Math.min(count, MOST_IN_PILE) }, () => el('span', {}, drawBack()));
  const pile = el('div', { class: 'pile' }, ...backs);
  if (count) return [pile, el('p', {}, el('b', {}, count), t('display.game.boneyard'))];
  return [pile, el('p', {}, t('game.nothing_to_draw'))];
}

/** @param {RoomView} room */
function footnoteOf(room) {
  const unseen = atTable(room).length - MOST_SEATS;
  return unseen > 0 ? t('display.game.more_waiting', { count: unseen }) : describeNextRules(room);
}

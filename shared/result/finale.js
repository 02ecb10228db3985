/** The still picture that a match ends on: the podium, everyone else's place, and the awards. */

/** @import {Honour, Side, Step} from './ranking.js' */
/** @import {Recap} from './reckoning.js' */
import { awardPicture, crown } from '../art/award-pictures.js';
import { character } from '../art/characters.js';
import { el } from '../dom/dom.js';
import { listOf, t } from '../lang/index.js';
import { verdictOf } from '../room/moments.js';
import { ordinal } from '../room/words.js';
import { lowestWinsIn } from './goal.js';
import { drawLowestWins, drawVerdict } from './heading.js';
import { drawOwnMatch } from './own.js';
import { honoursOf, podiumOf } from './ranking.js';
import { describeHonour, nameOf, subjectOf } from './words.js';

const MOST_ACCLAIMED = 2;
const MOST_ABREAST = 3;

/**
 * @param {Recap} recap
 * @param {number} [own] The player whose screen it is.
 */
export function drawFinale(recap, own) {
  const { steps, rest } = podiumOf(recap);
  const honours = honoursOf(recap);
  const sides = steps.reduce((all, step) => [...all, ...step.sides], rest);
  const champions = sides.filter(({ rank }) => rank === 1);
  const places = el(
    'div',
    { class: 'finale-places' },
    el('h2', { class: 'finale-acclaim' }, acclaim(champions)),
    lowestWinsIn(recap) && drawLowestWins(),
    drawVerdict(verdictOf(recap.result, recap.rules)),
    el('ol', { class: 'podium' }, steps.map(drawStep)),
    rest.length > 0 && el('ol', { class: 'finale-rest' }, rest.map((side) => drawPlace(side, own))),
  );
  places.style.setProperty('--others', String(rest.length));
  const awards = el(
    'ol',
    { class: 'awards', 'aria-label': t('board.awards') },
    honours.map((honour) => drawAward(honour, own)),
  );
  return el(
    'div',
    { class: `result-sheet finale${champions.length > 1 ? ' finale-shared' : ''}` },
    drawOwnMatch(sides, honours, own),
    places,
    honours.length > 0 && awards,
  );
}

/** @param {Side[]} champions */
function acclaim(champions) {
  if (!champions.length) return t('controller.over.match');
  if (champions.length === 1) return t('board.wins_match', subjectOf(champions[0].members));
  if (champions.length > MOST_ACCLAIMED) return t('board.many_share_match', { count: champions.length });
  return t('board.share_match', { names: namesOf(champions) });
}

/** @param {Side[]} sides */
const namesOf = (sides) => listOf(sides.map(({ members }) => subjectOf(members).name));

/** @param {Step} step */
function drawStep({ rank, sides }) {
  // Winners who share their step each stand under their own name.
  const groups = rank === 1 ? sides.map((side) => [side]) : [sides];
  const { score } = sides[0];
  const node = el(
    'li',
    { class: `podium-step podium-${rank}` },
    el('div', { class: 'podium-groups' }, groups.map((group) => drawGroup(group, rank))),
    el(
      'p',
      { class: 'podium-block' },
      drawRank(rank),
      ' ',
      el('span', { class: 'result-score' }, `${score} ${t('board.sum.points', { count: score })}`),
    ),
  );
  node.style.setProperty('--people', String(peopleOf(sides).length));
  return node;
}

/** @param {Side[]} sides */
const peopleOf = (sides) => /** @type {Side['members']} */ ([]).concat(...sides.map(({ members }) => members));

/** @type {(sides: Side[], rank: number) => HTMLElement} */
function drawGroup(sides, rank) {
  const people = peopleOf(sides);
  const figures = people.map(({ badge }) =>
    el(
      'span',
      { class: 'podium-figure' },
      rank === 1 && el('span', { class: 'podium-crown' }, crown()),
      character(badge, rank === 1 ? 'winning' : 'calm'),
    ),
  );
  const node = el(
    'div',
    { class: 'podium-group' },
    el('p', { class: 'podium-names' }, namesOf(sides)),
    el('div', { class: 'podium-people' }, figures),
  );
  node.style.setProperty('--across', String(Math.min(people.length, MOST_ABREAST)));
  node.style.setProperty('--size', String(people.length ** -0.4));
  return node;
}

/** @param {number} place */
const drawRank = (place) => el('b', { class: 'finale-rank' }, ordinal(place));

/** @type {(side: Side, own?: number) => HTMLElement} */
const drawPlace = ({ members, rank, score }, own) =>
  el(
    'li',
    { class: members.some(({ id }) => id === own) && 'result-mine' },
    drawRank(rank),
    character(members[0].badge),
    el('span', { class: 'finale-name' }, subjectOf(members).name),
    el('span', { class: 'result-score' }, score),
  );

/** @type {(honour: Honour, own?: number) => HTMLElement} */
function drawAward(honour, own) {
  const { name, holders } = honour;
  const { title, deed } = describeHonour(honour);
  return el(
    'li',
    { class: `award-card${holders.some(({ id }) => id === own) ? ' result-mine' : ''}` },
    el('span', { class: 'award-emblem' }, awardPicture(name)),
    el(
      'div',
      null,
      el('h3', null, el('b', null, title), ' ', listOf(holders.map(nameOf))),
      el('p', null, deed),
    ),
    el('span', { class: 'award-holders' }, holders.map(({ badge }) => character(badge))),
  );
}

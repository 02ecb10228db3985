/** The standings as a race: each side runs along its lane, and the lanes change places. */

/** @import {Lane} from './ranking.js' */
/** @import {Recap} from './reckoning.js' */
import { badgeColour } from '../art/badges.js';
import { character } from '../art/characters.js';
import { el } from '../dom/dom.js';
import { t } from '../lang/index.js';
import { targetOf } from '../room/game.js';
import { lowestWinsIn } from './goal.js';
import { lanesOf, shareOfLane } from './ranking.js';
import { subjectOf } from './words.js';

/** @typedef {'before' | 'running' | 'after'} Moment */

const MOST_RUNNERS_IN_A_LANE = 3;

/**
 * The style sheet does the running, as soon as it is put on the page.
 * @param {Recap} recap
 * @param {Moment} moment
 * @param {number} [own] The player whose screen it is.
 */
export function drawRace(recap, moment, own) {
  const { rules } = recap;
  const lowestWins = lowestWinsIn(recap);
  const lanes = lanesOf(recap, lowestWins);
  const length = (rules && targetOf(rules)) || Math.max(1, ...lanes.map(({ score }) => score));
  /** @param {number} score */
  const shareOf = (score) => shareOfLane(score, length, lowestWins);
  const shown = moment === 'before' ? rewound(lanes) : lanes;
  const nodes = shown.map((lane, place) => {
    const node = drawLane(recap.result.wiped ? { ...lane, rank: 0 } : lane, own);
    node.style.setProperty('--colour', badgeColour(lane.members[0].badge));
    node.style.setProperty('--share', String(shareOf(lane.score)));
    node.style.setProperty('--start', String(shareOf(lane.score - lane.gain) / shareOf(lane.score)));
    node.style.setProperty('--climb', String(lane.placeBefore - place));
    return node;
  });
  const race = el('ol', { class: `race race-${moment}`, 'aria-label': t('board.standings') }, nodes);
  race.classList.toggle('against', lowestWins);
  race.style.setProperty('--lanes', String(lanes.length));
  race.style.setProperty('--runners', String(Math.max(...lanes.map((lane) => runnersIn(lane).length))));
  return race;
}

/** @param {Lane[]} lanes */
const rewound = (lanes) =>
  lanes
    .map((lane) => ({ ...lane, score: lane.score - lane.gain, gain: 0, rank: 0 }))
    .sort((a, b) => a.placeBefore - b.placeBefore);

/** @param {Lane} lane */
const runnersIn = ({ members }) => members.slice(0, MOST_RUNNERS_IN_A_LANE);

/** @type {(lane: Lane, own?: number) => HTMLElement} */
function drawLane(lane, own) {
  const { members, rank, score, gain } = lane;
  const figures = runnersIn(lane).map(({ badge }) => character(badge, rank === 1 ? 'winning' : 'calm'));
  const run = el(
    'span',
    { class: 'race-run' },
    el('span', { class: 'race-trail' }),
    el('span', { class: 'race-runner' }, el('span', null, figures)),
  );
  return el(
    'li',
    { class: members.some(({ id }) => id === own) && 'race-mine' },
    el('span', { class: 'race-rank' }, rank > 0 && rank),
    el('span', { class: 'race-name' }, subjectOf(members).name),
    el('span', { class: 'race-track' }, run),
    el('b', { class: `result-score${gain ? ' race-gained' : ''}` }, score),
  );
}

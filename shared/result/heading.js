/** The top of a result: what happened, and the sum that gives its points. */

/** @import {PlayerView} from '../protocol.js' */
/** @import {Reckoning, Term} from './reckoning.js' */
import { badge, teamMark } from '../badges.js';
import { el } from '../dom.js';
import { icon } from '../icons.js';
import { t } from '../lang/index.js';

const SIGNS = { counted: '', deducted: '−', unrounded: '=', points: '=', rounded: '≈' };

/** @param {Reckoning} reckoning */
export function drawHeading(reckoning) {
  const { kind, matchOver, winner } = reckoning;
  const title = t(`board.title.${kind}`);
  const story = el('p', { class: 'result-story' }, tell(reckoning));
  if (!matchOver || !winner) {
    return el('div', { class: `result-heading result-${kind}` }, el('h2', null, title), story);
  }
  story.prepend(el('b', null, title), ' ');
  const champion = el('h2', null, t('board.wins_match', { name: winningSide(reckoning) }));
  const words = el('div', { class: 'result-words' }, champion, story);
  return el('div', { class: 'result-heading result-champion' }, drawMedal(reckoning, winner), words);
}

/**
 * The winner's disc, or their team's, under a crown.
 * @type {(reckoning: Reckoning, winner: PlayerView) => HTMLElement}
 */
export function drawMedal({ teams }, winner) {
  const disc = teams.length ? teamMark(teams[0].team) : badge(winner.badge);
  return el('div', { class: 'result-medal' }, disc, el('div', { class: 'result-crown' }, icon('crown')));
}

/** @param {Reckoning} reckoning */
export function drawSum({ sum }) {
  return sum.length > 0 && el('p', { class: 'result-sum' }, sum.map(drawTerm));
}

/**
 * The name of the winner, or of their team.
 * @param {Reckoning} reckoning
 */
export function winningSide({ teams, winner }) {
  if (teams.length) return t(`team.${teams[0].team}`);
  return winner ? winner.name : t('board.someone');
}

/** @param {Reckoning} reckoning */
function tell(reckoning) {
  const { kind, tied, winner } = reckoning;
  if (tied) return t('board.story.tied');
  const name = kind === 'domino' && winner ? winner.name : winningSide(reckoning);
  return t(`board.story.${kind}`, { name });
}

/** @param {Term} term */
function drawTerm({ kind, value }) {
  const total = kind === 'points' || kind === 'rounded';
  return el(
    'span',
    { class: `result-term ${total ? 'result-total' : `result-${kind}`}` },
    SIGNS[kind] && el('span', { class: 'result-sign' }, SIGNS[kind]),
    el(
      'span',
      { class: 'result-figure' },
      el('b', null, total ? t('board.plus', { points: value }) : value),
      el('span', null, t(`board.sum.${kind}`, { count: value })),
    ),
  );
}

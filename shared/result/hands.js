/** Every hand face up on a card, with its player's character: all together, or by teams. */

/** @import {Revealed} from '../protocol.js' */
/** @import {Reckoning, Row, Team} from './reckoning.js' */
import { character } from '../art/characters.js';
import { el, verbatim } from '../dom/dom.js';
import { drawTile, tileName } from '../domino-renderer.js';
import { listOf, t } from '../lang/index.js';
import { nameOf, reasonsFor, subjectOf } from './words.js';

/** A longer hand is drawn smaller, in two rows. */
const MOST_TILES_IN_A_ROW = 9;
/** More cards than this make two rows. */
const MOST_IN_ONE_ROW = 4;

/** @param {Reckoning} reckoning */
export const cardsAcross = ({ rows }) => (rows.length > MOST_IN_ONE_ROW ? Math.ceil(rows.length / 2) : rows.length);

/**
 * @param {Reckoning} reckoning
 * @param {number} [own] The player whose screen it is.
 */
export function drawHands(reckoning, own) {
  const { rows, teams } = reckoning;
  /** @param {Row[]} some */
  const cards = (some) => el('ol', { class: 'result-cards' }, some.map((row) => drawCard(row, reckoning, own)));
  const node = el(
    'div',
    { class: `result-hands${rows.length > MOST_IN_ONE_ROW ? ' result-crowd' : ''}` },
    teams.length
      ? teams.map((team) => el('div', { class: 'result-team' }, drawTeamHeading(team), cards(team.rows)))
      : cards(rows),
  );
  node.style.setProperty('--cards', String(cardsAcross(reckoning)));
  return node;
}

/** @type {(row: Row, reckoning: Reckoning) => Parameters<typeof character>[1]} */
export function moodAfter({ revealed: own, missed }, { rows, scored, charged }) {
  if (missed) return 'asleep';
  if (own.won || !own.hand.length) return 'winning';
  const weight = charged ? 'points' : 'pips';
  return scored && rows.every(({ revealed }) => revealed[weight] <= own[weight]) ? 'stuck' : 'calm';
}

/** @param {number} points */
export const drawCoin = (points) =>
  el(
    'b',
    { class: `result-coin${points ? '' : ' result-nil'}` },
    points > 0 ? t('board.plus', { points }) : points,
    el('span', { class: 'visually-hidden' }, ' ', t('board.sum.points', { count: points })),
  );

/** @param {Team} team */
function drawTeamHeading({ members, rows, pips, weighed }) {
  const { points } = rows[0].revealed;
  const name = el('span', { class: 'result-name' }, subjectOf(members).name);
  return el('h3', null, name, ' ', points !== 0 && drawCoin(points), ' ', weighed && drawPips(pips));
}

/** @type {(row: Row, reckoning: Reckoning, own?: number) => HTMLElement} */
function drawCard(row, reckoning, own) {
  const { revealed, player, missed, honoured } = row;
  const { hand, pips, points, counted } = revealed;
  const reasons = drawReasons(revealed);
  const marks = [honoured && 'result-won', counted && 'result-paying', player.id === own && 'result-mine'];
  return el(
    'li',
    { class: ['result-row', ...marks.filter(Boolean)].join(' ') },
    el('div', { class: 'result-face' }, character(player.badge, moodAfter(row, reckoning))),
    verbatim(nameOf(player), 'result-name'),
    player.team === undefined && (points !== 0 || reckoning.everyoneScores) && drawCoin(points),
    !missed && hand.length > 0 && el('div', { class: 'result-held' }, drawHand(hand), drawPips(pips)),
    reasons.length > 0
      ? el('p', { class: 'result-why' }, reasons)
      : !hand.length && el('div', { class: 'result-held result-out' }, t('board.out')),
  );
}

/** @param {Revealed} revealed */
export const drawReasons = (revealed) =>
  reasonsFor(revealed).map((reason, index, all) =>
    el('span', null, reason, index < all.length - 1 && t('list.separator')),
  );

/** @param {Revealed['hand']} hand */
function drawHand(hand) {
  const node = el(
    'span',
    { class: 'result-hand', role: 'img', 'aria-label': listOf(hand.map(tileName)) },
    hand.map((tile) => el('span', null, drawTile(tile, { upright: true }))),
  );
  const many = hand.length > MOST_TILES_IN_A_ROW;
  node.classList.toggle('result-many', many);
  node.style.setProperty('--across', String(many ? Math.ceil(hand.length / 2) : hand.length));
  return node;
}

/** @param {number} count */
const drawPips = (count) =>
  el('span', { class: 'result-pips' }, el('b', null, count), ' ', t('board.pips', { count }));

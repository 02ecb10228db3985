/** What comes first on a phone: how it went for the player who holds it. */

/** @import {Children} from '../dom/dom.js' */
/** @import {Honour, Side} from './ranking.js' */
/** @import {Reckoning, Row} from './reckoning.js' */
import { awardPicture } from '../art/award-pictures.js';
import { character } from '../art/characters.js';
import { el } from '../dom/dom.js';
import { t } from '../lang/index.js';
import { ordinal } from '../room/words.js';
import { drawCoin, drawReasons, moodAfter } from './hands.js';
import { describeHonour } from './words.js';

/**
 * @param {Reckoning} reckoning
 * @param {number} [own]
 */
export function drawOwnRound(reckoning, own) {
  const row = reckoning.rows.find(({ player }) => player.id === own);
  if (!row || reckoning.kind === 'abandoned') return null;
  const { revealed, player, missed } = row;
  const { won, hand, pips, points } = revealed;
  const outcome =
    (won && t('controller.you_won.round')) ||
    (missed && t('board.own.missed')) ||
    (hand.length ? t('board.own.held', { count: pips }) : t('board.own.out'));
  const why = explain(row, reckoning);
  const card = drawCard(
    character(player.badge, moodAfter(row, reckoning)),
    outcome,
    why.length > 0 && el('p', { class: 'result-why' }, why),
  );
  if (points !== 0 || reckoning.everyoneScores) card.append(drawCoin(points));
  return card;
}

/** @type {(row: Row, reckoning: Reckoning) => (string | HTMLElement)[]} */
function explain({ revealed, missed }, { charged }) {
  const { won, pips, points, counted } = revealed;
  if (missed) return [t('board.own.missed.means')];
  if (counted && !won && pips > 0) return [t('board.own.paid')];
  const reasons = drawReasons(revealed);
  return charged && !reasons.length ? [t(points ? 'board.own.against' : 'board.own.nothing')] : reasons;
}

/**
 * @param {Side[]} sides With their places on the podium as their ranks.
 * @param {Honour[]} honours
 * @param {number} [own]
 */
export function drawOwnMatch(sides, honours, own) {
  for (const { members, rank } of sides) {
    const player = members.find(({ id }) => id === own);
    if (!player) continue;
    return drawCard(
      character(player.badge, rank === 1 ? 'winning' : 'calm'),
      rank === 1 ? t('controller.you_won.match') : t('board.own.place', { place: ordinal(rank) }),
      rank > 1 && el('p', null, t('board.own.thanks')),
      honours.map((honour, turn) => honour.holders.includes(player) && drawRibbon(honour, turn)),
    );
  }
  return null;
}

/** @type {(honour: Honour, turn: number) => HTMLElement} */
const drawRibbon = (honour, turn) =>
  el('p', { class: 'own-ribbon', 'data-turn': turn }, awardPicture(honour.name), describeHonour(honour).title);

/** @type {(figure: Element, outcome: string, ...details: Children) => HTMLElement} */
const drawCard = (figure, outcome, ...details) =>
  el('div', { class: 'result-own' }, figure, el('div', null, el('h2', null, outcome), ...details));

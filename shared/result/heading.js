/** The top of a round's result: what happened, how it scores, and the sum that gives its points. */

/** @import {Term} from '../protocol.js' */
/** @import {Recap, Reckoning} from './reckoning.js' */
import { icon } from '../art/icons.js';
import { el } from '../dom/dom.js';
import { listOf, t } from '../lang/index.js';
import { isFlourish } from '../room/moments.js';
import { explainBlock } from './block.js';
import { lowestWinsIn } from './goal.js';
import { describeEarlier, describeVerdict, nameOf, subjectOf } from './words.js';

/** @type {Record<string, string | undefined>} */
const SIGNS = { deducted: '−', unrounded: '=', points: '=', rounded: '≈' };
const MOST_NAMED = 2;

/** @type {(reckoning: Reckoning, recap: Recap) => HTMLElement} */
export function drawTop(reckoning, recap) {
  const { kind, call, sum, earlier, doubled, cutShort } = reckoning;
  const block = explainBlock(reckoning, recap);
  const rule = block || ruleOf(reckoning);
  // A house's sum can run to many terms, so it is set out line by line.
  const ledger = Boolean(recap.rules && recap.rules.block) || earlier.length > 0;
  const lines = [...sum.map(drawTerm), ...earlier.map(drawEarlier)];
  const story = el(
    'div',
    { class: 'result-story' },
    el('p', null, block ? t('board.story.stuck') : tell(reckoning), cutShort && ` ${t('board.story.cut_short')}`),
    rule && el('p', { class: 'result-rule' }, rule),
  );
  return el(
    'div',
    { class: 'result-top' },
    el('div', { class: `result-heading result-${kind}` }, el('h2', null, t(`board.title.${call}`)), story),
    lines.length > 0 && el('p', { class: `result-sum${ledger ? ' result-ledger' : ''}` }, lines),
    lowestWinsIn(recap) && drawLowestWins(),
    doubled && el('p', { class: 'result-double' }, t('board.double')),
  );
}

export const drawLowestWins = () => el('p', { class: 'result-lowest' }, icon('trophy'), t('board.lowest_wins'));

/** @param {Reckoning['verdict']} verdict */
export function drawVerdict(verdict) {
  if (!verdict) return null;
  const [title, meaning] = describeVerdict(verdict);
  return el('p', { class: 'result-verdict', 'data-verdict': verdict }, el('b', null, title), ' ', el('span', null, meaning));
}

/** @param {Reckoning} reckoning */
function ruleOf({ call, everyoneScores, charged, rivalsPay, rows }) {
  if (isFlourish(call)) return t(`moment.means.${call}`);
  if (everyoneScores) return t(charged ? 'board.how.against' : 'board.how.beaten');
  if (rivalsPay) return t('board.how.rivals');
  return rows.every(({ revealed }) => revealed.counted) && t('board.how.all');
}

/** @param {Reckoning} reckoning */
function tell({ kind, winner, out, scored, teams, everyoneScores }) {
  if (kind === 'abandoned') return t('board.story.abandoned');
  if (kind === 'domino' && out.length > MOST_NAMED) return t('board.story.many_out', { count: out.length });
  if (kind === 'domino') return t('board.story.domino', { name: listOf(out.map(nameOf)), count: out.length });
  if (everyoneScores || !winner) return t(scored || everyoneScores ? 'board.story.stuck' : 'board.story.tied');
  const team = teams.find(({ members }) => members.includes(winner));
  // An earlier match's rules are not known, and by some the heavier side can take a block.
  if (kind === 'blocked' && team && teams.some((other) => other !== team && other.pips <= team.pips)) {
    return t('board.story.stuck');
  }
  return t(`board.story.${kind}`, subjectOf(team ? team.members : [winner]));
}

/** @type {(term: Term, index: number, terms: Term[]) => HTMLElement} */
function drawTerm({ name, value }, index, terms) {
  const total = index === terms.length - 1;
  return el(
    'span',
    { class: `result-term ${total ? 'result-total' : `result-${name}`}` },
    index > 0 && el('span', { class: 'result-sign' }, SIGNS[name] || '+'),
    el(
      'span',
      { class: 'result-figure' },
      el('b', null, total ? t('board.plus', { points: value }) : value),
      el('span', null, t(`board.sum.${name}`, { count: value })),
    ),
  );
}

/** @param {Reckoning['earlier'][number]} bonus */
function drawEarlier(bonus) {
  const figure = [el('b', null, t('board.plus', bonus)), el('span', null, describeEarlier(bonus))];
  return el('span', { class: 'result-term result-earlier' }, el('span', { class: 'result-figure' }, figure));
}

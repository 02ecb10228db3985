/** The sheet as it is kept on paper: a column for each side, with its total running down it. */

/** @import {Sheet, SheetRow, SheetSide} from '../protocol.js' */
/** @import {Reader} from './parts.js' */
import { el } from '../dom/dom.js';
import { t } from '../lang/index.js';
import { nameplate, roundName, spoken } from './parts.js';

/**
 * @param {Pick<Sheet, 'rounds' | 'sides'>} sheet
 * @param {Reader} reader Their pair is "us", and comes first.
 */
export function paperSheet({ rounds, sides: bySeat }, reader) {
  const { own } = reader;
  const ours = bySeat.length === 2 ? bySeat.find(({ members }) => members.some(({ id }) => id === own)) : undefined;
  const sides = ours ? [ours, ...bySeat.filter((side) => side !== ours)] : bySeat;
  const totals = sides.map((side) => runningTotals(rounds, side));
  const lastWipe = rounds.map(({ wiped }) => Boolean(wiped)).lastIndexOf(true);

  const heads = sides.map((side) =>
    el(
      'th',
      { scope: 'col', class: 'sheet-side' },
      ours && el('b', { class: 'paper-whose' }, t(side === ours ? 'panels.sheet.us' : 'panels.sheet.them')),
      nameplate(side),
    ),
  );
  const body = el('tbody');
  rounds.forEach((round, index) => {
    const cells = sides.map(({ side }, column) => entry(round, side, totals[column][index], index <= lastWipe));
    body.append(row(roundName(round, round.number, reader), cells));
    if (round.wiped) {
      body.append(el('tr', {}, el('td', { class: 'paper-wipe', colspan: sides.length + 1 }, t('panels.sheet.wiped'))));
    }
  });
  if (sides.some((side) => side.in_play)) {
    const cells = sides.map(({ in_play: gain, total }) => el('td', {}, gain ? figures(gain, total) : nothing()));
    body.append(row(t('panels.sheet.now'), cells));
  }
  const sums = sides.map(({ total }) => el('td', { class: 'sheet-total' }, total));
  body.append(row(t('panels.sheet.total'), sums, 'sheet-total'));
  return el(
    'table',
    { class: `sheet-paper${sides.length > 2 ? ' paper-singles' : ''}` },
    el('thead', {}, el('tr', {}, el('th', { scope: 'col', class: 'sheet-corner' }, spoken(t('panels.sheet.round'))), heads)),
    body,
  );
}

/**
 * After each round, and before any wipe that it caused.
 * @type {(rounds: readonly SheetRow[], side: SheetSide) => number[]}
 */
function runningTotals(rounds, { side, members }) {
  let carried = 0;
  return rounds.map(({ scores, gains, wiped }) => {
    // A very long match has lost its first rows, so a recorded total counts before a sum of gains.
    const member = !wiped && members.find(({ id }) => id in scores);
    const total = member ? scores[member.id] : carried + (gains[side] || 0);
    carried = wiped ? 0 : total;
    return total;
  });
}

/** @type {(label: string | ReturnType<typeof roundName>, cells: HTMLElement[], kind?: string) => HTMLElement} */
const row = (label, cells, kind = 'sheet-round') => el('tr', {}, el('th', { scope: 'row', class: kind }, label), cells);

const nothing = () => [el('span', { class: 'sheet-nil', 'aria-hidden': true }, '–'), spoken('0')];

/** @type {(gain: number, total: number) => HTMLElement} */
const figures = (gain, total) =>
  el('p', { class: 'paper-figures' }, el('span', {}, t('board.plus', { points: gain })), ' ', el('b', {}, total));

/** @type {(round: SheetRow, side: number, total: number, struck: boolean) => HTMLElement} */
function entry({ gains, bonuses = {}, kind, winning_side: winner }, side, total, struck) {
  if (gains[side] === undefined) return el('td', {}, spoken(t('panels.sheet.not_dealt')));
  if (!gains[side] && side !== winner) return el('td', {}, nothing());
  const notes = (bonuses[side] || []).map(({ name, value }) => `${t(`board.sum.${name}`, { count: value })}\u00a0${value}`);
  if (kind === 'blocked' && side === winner) notes.unshift(t('panels.sheet.blocked'));
  return el(
    'td',
    { class: struck && 'paper-struck' },
    figures(gains[side], total),
    notes.map((note) => el('p', { class: 'paper-note' }, note)),
    side === winner && spoken(t('panels.sheet.won')),
  );
}

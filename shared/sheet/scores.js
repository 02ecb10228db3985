/** A match's scores, round by round. */

/** @import {RoomView, Sheet, SheetRow, SheetSide} from '../protocol.js' */
/** @import {Reader} from './parts.js' */
import { el, loadStyles } from '../dom/dom.js';
import { t } from '../lang/index.js';
import { describeGoal, gameOf } from '../room/game.js';
import { byRank } from '../room/players.js';
import { paperSheet } from './paper.js';
import { nameplate, roundName, spoken } from './parts.js';

/** More sides than this don't fit across a phone, so the sheet is turned on its side. */
const MOST_COLUMNS = 4;
/** Nor do columns that add up to more letters than this, unless names are broken in mid-word. */
const MOST_LETTERS_ACROSS = 24;

/** A sheet of engines keeps its rows for longer on a screen this wide, where its dialog is too. */
const WIDE = { pixels: 940, times: 2.5 };

export const sheetStyles = loadStyles(new URL('sheet.css', import.meta.url).href);

/**
 * @typedef {Pick<Sheet, 'rounds' | 'sides' | 'engines'>} Scores
 * @typedef {Pick<RoomView, 'rules' | 'round' | 'doubled'>} Match
 */

/** @type {(sheet: Scores, match: Match, reader?: Reader) => (HTMLElement | false | null)[]} */
export const drawSheet = (sheet, match, reader = {}) => [goal(sheet, match), scores(sheet, match, reader), lateNote(sheet)];

/** @param {Match} match */
export const sheetKind = ({ rules }) => `sheet-panel sheet-of-${gameOf(rules).layout}`;

/** @param {Match} match */
export const isOnPaper = ({ rules }) => gameOf(rules).seats !== null;

/**
 * @param {Scores} sheet
 * @param {Match} room
 * @param {Reader} reader
 */
function scores(sheet, room, reader) {
  const { rounds, sides: bySeat, engines } = sheet;
  const scoredNow = bySeat.some((side) => side.in_play);
  if (!rounds.length && !scoredNow) return el('p', { class: 'sheet-note' }, t('panels.sheet.empty'));
  if (isOnPaper(room)) return paperSheet(sheet, reader);
  const columns = bySeat.length / (engines && innerWidth >= WIDE.pixels ? WIDE.times : 1);
  const turned = columns > MOST_COLUMNS || columns * longestWord(bySeat) > MOST_LETTERS_ACROSS;
  const sides = turned ? byRank(bySeat) : bySeat;
  const [sideScope, roundScope] = turned ? ['row', 'col'] : ['col', 'row'];
  const late = bySeat.some((side) => side.late_start);
  // Turned, the rounds to come would push those that are played off a phone.
  const toCome = engines && !turned ? engines.slice(rounds.length) : [];
  /** @param {SheetRow} round */
  function nameOf({ number }) {
    if (engines) return engine(engines[number - 1]);
    return room.doubled && number === room.round ? doubled(number) : number;
  }
  const names = [
    ...(late ? [t('panels.sheet.start')] : []),
    ...rounds.map((round) => roundName(round, nameOf(round), reader)),
    ...toCome.map(engine),
    ...(scoredNow ? [t('panels.sheet.now')] : []),
  ];

  const labels = [
    el('th', { scope: 'col', class: 'sheet-corner' }, t(engines ? 'panels.sheet.engine' : 'panels.sheet.round')),
    ...names.map((name) => el('th', { scope: roundScope, class: 'sheet-round' }, name)),
    el('th', { scope: roundScope, class: 'sheet-total' }, t('panels.sheet.total')),
  ];
  const bySide = sides.map((side) => [
    el('th', { scope: sideScope, class: 'sheet-side' }, nameplate(side)),
    ...(late ? [el('td', { class: !side.late_start && 'sheet-nil' }, side.late_start || 0)] : []),
    ...rounds.map((round) =>
      engines && hasMissed(side, round)
        ? missedCell(round.gains[side.side])
        : cell(round.gains[side.side], round.winning_side === side.side),
    ),
    ...toCome.map(() => el('td')),
    ...(scoredNow ? [cell(side.in_play, false)] : []),
    el('td', { class: `sheet-total ${side.rank === 1 ? 'sheet-best' : ''}` }, side.total),
  ]);
  const grid = [labels, ...bySide];
  const [head, ...rest] = turned ? grid : labels.map((_, row) => grid.map((cells) => cells[row]));
  return el(
    'table',
    { class: turned ? 'sheet-turned' : 'sheet-upright' },
    el('thead', {}, el('tr', {}, ...head)),
    el('tbody', {}, ...rest.map((cells) => el('tr', {}, ...cells))),
  );
}

/** @param {readonly SheetSide[]} sides */
function longestWord(sides) {
  const names = sides.map(({ members }) => members.map(({ name }) => name).join(' '));
  return Math.max(...names.join(' ').split(' ').map((word) => word.length));
}

/** @param {number} number */
const doubled = (number) => [
  number,
  ' ',
  el('b', { class: 'sheet-doubled', 'aria-hidden': true }, '×2'),
  spoken(t('panels.sheet.doubled')),
];

/** @param {number} number */
const engine = (number) => el('b', { class: 'sheet-engine' }, el('span', {}, number), spoken('-'), el('span', {}, number));

/** @type {(side: SheetSide, round: SheetRow) => boolean} Whether it was charged for a round that it was not in. */
const hasMissed = ({ side }, { gains, scores: seated }) => side in gains && !(side in seated);

/** @type {(sheet: Scores, match: Match) => HTMLElement | null} */
function goal({ sides, rounds, engines }, { rules }) {
  if (!gameOf(rules).lowest_wins) return null;
  const anyMissed = engines && sides.some((side) => rounds.some((round) => hasMissed(side, round)));
  const aim = el('b', { class: 'sheet-goal' }, describeGoal(rules, 'about'));
  return el('p', { class: 'sheet-note' }, aim, anyMissed && ` *\u00a0${t('board.reason.missed')}.`);
}

/** @param {Scores} sheet */
const lateNote = ({ sides }) =>
  sides.some((side) => side.late_start) && el('p', { class: 'sheet-note' }, t('panels.sheet.late'));

/** @param {number} gain */
const missedCell = (gain) => el('td', {}, `+${gain}*`, spoken(t('panels.sheet.not_dealt')));

/**
 * @param {number | undefined} gain
 * @param {boolean} won
 */
function cell(gain, won) {
  if (gain === undefined) return el('td', {}, spoken(t('panels.sheet.not_dealt')));
  if (!won) return el('td', { class: gain ? '' : 'sheet-nil' }, gain ? `+${gain}` : '0');
  return el('td', {}, el('b', { class: 'sheet-won' }, gain ? `+${gain}` : '0'), spoken(t('panels.sheet.won')));
}

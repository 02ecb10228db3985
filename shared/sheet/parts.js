/** What both kinds of score sheet are made of. */

/** @import {SheetRow, SheetSide} from '../protocol.js' */
import { character } from '../art/characters.js';
import { icon } from '../art/icons.js';
import { el } from '../dom/dom.js';
import { t } from '../lang/index.js';
import { subjectOf } from '../result/words.js';

const MOST_FACES = 2;

/** @param {string} text */
export const spoken = (text) => el('span', { class: 'visually-hidden' }, text);

/** @typedef {{own?: number, replay?: (round: SheetRow) => void}} Reader `own` is the player whose screen it is. */

/**
 * A round's name, which opens its replay if it has one.
 * @param {SheetRow} round
 * @param {Node | number | (Node | string | number)[]} name
 * @param {Reader} reader
 */
export function roundName(round, name, { replay }) {
  if (!replay || round.record === undefined) return name;
  // Without its record, a redraw would take it for the same round of the match before.
  const naming = { 'aria-label': t('panels.sheet.replay', { round: round.number }), 'data-record': round.record };
  return el('button', { class: 'sheet-replay', ...naming, onclick: () => replay(round) }, icon('play'), name);
}

/** @param {SheetSide} side */
export function nameplate({ members }) {
  const faces = members.slice(0, MOST_FACES).map(({ badge }) => character(badge));
  return el(
    'div',
    {},
    el('span', { class: 'sheet-faces' }, faces),
    el('span', { class: 'sheet-name' }, subjectOf(members).name),
  );
}

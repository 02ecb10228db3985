/** The standings of one period. */

/** @import {Ranked} from './ranking.js' */
import { character } from '../art/characters.js';
import { icon } from '../art/icons.js';
import { el, verbatim } from '../dom/dom.js';
import { t } from '../lang/index.js';
import { spoken } from '../sheet/parts.js';

/**
 * @param {Ranked[]} rows
 * @param {((row: Ranked) => void) | false} [onRemove] Gives each row a button.
 */
export function standingsTable(rows, onRemove) {
  const heads = el(
    'tr',
    {},
    el('th', { scope: 'col' }, spoken(t('history.rank'))),
    el('th', { scope: 'col' }, spoken(t('history.name'))),
    el('th', { scope: 'col' }, t('history.won')),
    el('th', { scope: 'col' }, t('history.played')),
    onRemove && el('td'),
  );

  /** @param {Ranked} row */
  function line(row) {
    const { name, badge, rank, won, played } = row;
    const leads = rank === 1 && won > 0;
    const label = t('history.remove.named', { name });
    return el(
      'tr',
      { class: leads && 'leads' },
      el('td', { class: 'rank' }, rank),
      el('th', { scope: 'row' }, el('div', {}, character(badge, leads ? 'winning' : 'calm'), verbatim(name))),
      el('td', { class: 'won' }, won),
      el('td', { class: 'played' }, played),
      onRemove &&
        el('td', {}, el('button', { class: 'take-off', 'aria-label': label, onclick: () => onRemove(row) }, icon('close'))),
    );
  }

  return el('table', { class: 'league' }, el('thead', {}, heads), el('tbody', {}, rows.map(line)));
}

/** A tab of standings: the top of the table and whoever is here, and the rest on request. */

/** @import {Regular, RoomView} from '../protocol.js' */
/** @import {Period, Ranked} from './ranking.js' */
import { el, redraw } from '../dom/dom.js';
import { t } from '../lang/index.js';
import { createButtons } from '../panels/controls.js';
import { sameName } from '../room/players.js';
import { ranked } from './ranking.js';
import { standingsTable } from './standings.js';

const AT_FIRST = 8;

/**
 * @param {Period} period
 * @param {() => void} onChange
 * @param {((row: Ranked) => void) | false} onRemove
 */
export function createStandingsTab(period, onChange, onRemove) {
  const wanted = { everyone: false, removing: false };
  const table = el('div');
  const buttons = createButtons('history-more');

  /** @param {keyof typeof wanted} wish */
  const flip = (wish) => () => {
    wanted[wish] = !wanted[wish];
    onChange();
  };

  /** @type {(regulars: Regular[], room: RoomView) => void} */
  function show(regulars, { players }) {
    const rows = ranked(regulars, period);
    const few = rows.filter((row, at) => at < AT_FIRST || players.some(({ name }) => sameName(name, row.name)));
    const shown = wanted.everyone ? rows : few;
    const empty = el('p', { class: 'history-empty' }, t(`history.empty.${period}`));
    redraw(table, rows.length ? standingsTable(shown, wanted.removing && onRemove) : empty);
    buttons.show([
      few.length < rows.length && {
        key: 'everyone',
        text: wanted.everyone ? t('history.fewer') : t('history.everyone', { total: rows.length }),
        run: flip('everyone'),
      },
      onRemove && rows.length > 0 && {
        key: 'removing',
        text: t(wanted.removing ? 'history.remove.done' : 'history.remove.start'),
        look: 'quiet',
        run: flip('removing'),
      },
    ]);
  }

  return { element: el('div', {}, table, buttons.element), show };
}

/** A room's standings and earlier matches. */

/** @import {MatchResult, Regular, RoomView} from '../protocol.js' */
/** @import {Panel} from '../panels/dialog.js' */
/** @import {Ask} from './parts.js' */
/** @import {Period, Ranked} from './ranking.js' */
import { icon } from '../art/icons.js';
import { el, redraw, setText } from '../dom/dom.js';
import { errorText, t } from '../lang/index.js';
import { createButtons, createTabs } from '../panels/controls.js';
import { confirm, keepFocus, openDialog } from '../panels/dialog.js';
import { dayOf } from './dates.js';
import { followStandings, refreshStandings } from './follow.js';
import { openMatch } from './match.js';
import { createMatchesTab, matchesTable } from './matches.js';
import { historyStyles, letterhead, printAction } from './parts.js';
import { openPrintout } from './printout.js';
import { hasPast, ranked } from './ranking.js';
import { spreadsheetUrl } from './requests.js';
import { createStandingsTab } from './standings-tab.js';
import { standingsTable } from './standings.js';

/**
 * @param {RoomView} room
 * @param {object} options
 * @param {Ask} options.ask
 * @param {() => void} options.onClose
 * @param {(() => void) | false} options.onKeep For the host.
 * @param {boolean} options.hasKey Whether this screen came in with the room's key.
 * @returns {Panel}
 */
export function openHistory(room, { ask, onClose, onKeep, hasKey }) {
  const { code } = room;
  /** @type {Regular[] | null} */
  let regulars = null;
  /** @type {{close(): void} | undefined} */
  let sheet;
  const printout = openPrintout();
  const problem = el('p', { class: 'history-problem', role: 'alert' });
  const tonight = createStandingsTab('tonight', draw, false);
  const allTime = createStandingsTab('all_time', draw, hasKey && takeOff);
  const matches = createMatchesTab(code, draw, (match) => (sheet = openMatch(match, room)));
  const pages = { tonight: tonight.element, all_time: allTime.element, matches: matches.element };
  const tabs = createTabs(pages, room.tally ? 'tonight' : 'all_time');
  const keepNote = el('p', { class: 'note' });
  const keepButton = createButtons('history-more');
  const keeping = el('div', { class: 'history-keep' }, keepNote, keepButton.element);
  const foot = createButtons('');
  const download = el('a', { class: 'button', href: spreadsheetUrl(code), download: true });

  const standings = followStandings((answer, error) => {
    regulars = answer || regulars;
    setText(problem, error ? errorText(error) : '');
    if (answer) matches.load();
    draw();
  });

  /** @param {Ranked} regular */
  async function takeOff({ id, name }) {
    const [title, text] = [t('history.remove.title', { name }), t('history.remove.text')];
    if (!(await confirm({ title, text, action: t('history.remove.action') }))) return;
    const answer = await ask({ type: 'forget', regular: id });
    if (answer && answer.type !== 'error') refreshStandings(code);
    else setText(problem, errorText(answer || { reason: 'offline' }));
  }

  function draw() {
    tabs.show((name) => t(`history.tab.${name}`));
    for (const tab of [tonight, allTime]) if (regulars) tab.show(regulars, room);
    matches.show();
    keeping.hidden = Boolean(room.name) || !onKeep || !regulars;
    setText(keepNote, t('history.keep.offer'));
    keepButton.show([onKeep && { key: 'keep', symbol: 'calendar', text: t('history.keep.title'), run: onKeep }]);
    foot.show([printAction()]);
    redraw(download, icon('download'), el('span', {}, t('history.spreadsheet')));
    if (regulars) printout.show(letterhead(room, dayOf(Date.now() / 1000)), onPaper(regulars, matches.loaded()));
    keepFocus();
  }

  const dialog = openDialog({
    title: () => t('board.standings'),
    bar: tabs.bar,
    body: el('div', {}, problem, tabs.body, keeping),
    kind: 'dialog-tabbed history',
    styles: historyStyles,
    draw,
    onClose() {
      if (sheet) sheet.close();
      standings.stop();
      printout.close();
      onClose();
    },
  });
  dialog.element.append(el('div', { class: 'history-foot' }, foot.element, download));
  standings.follow(room);

  return {
    close: dialog.close,
    update(latest) {
      const wasKept = room.name;
      room = latest;
      standings.follow(room);
      if (room.name !== wasKept) draw();
    },
  };
}

/** @type {(regulars: Regular[], matches: MatchResult[]) => HTMLElement[]} */
function onPaper(regulars, matches) {
  /** @type {Period[]} */
  const periods = hasPast(regulars) ? ['tonight', 'all_time'] : ['tonight'];
  /** @type {(title: string, table: HTMLElement) => HTMLElement} */
  const section = (title, table) => el('section', {}, el('h2', {}, title), table);
  const tables = periods
    .map((period) => ({ period, rows: ranked(regulars, period) }))
    .filter(({ rows }) => rows.length)
    .map(({ period, rows }) => section(t(`history.tab.${period}`), standingsTable(rows)));
  return matches.length ? [...tables, section(t('history.latest'), matchesTable(matches))] : tables;
}

/** One earlier match, with its score sheet. */

/** @import {MatchResult, RoomView} from '../protocol.js' */
import { el, redraw } from '../dom/dom.js';
import { createButtons } from '../panels/controls.js';
import { openDialog } from '../panels/dialog.js';
import { drawSheet, sheetKind, sheetStyles } from '../sheet/scores.js';
import { dayOf, timeOf } from './dates.js';
import { gameName, wonBy } from './matches.js';
import { letterhead, printAction } from './parts.js';
import { openPrintout } from './printout.js';

/** @type {(match: MatchResult, room: RoomView) => {close(): void}} */
export function openMatch(match, room) {
  const { rules, ended, engines, doubled } = match;
  const printout = openPrintout();
  const summary = el('p', { class: 'match-summary' });
  const body = el('div', { class: 'sheet' });
  const buttons = createButtons('history-foot');
  const played = { rules, round: rules.rounds || 0, doubled };
  const sheet = () => drawSheet({ ...match, engines: engines && engines.length ? engines : undefined }, played);

  function draw() {
    const when = `${dayOf(ended)} · ${timeOf(ended)}`;
    redraw(summary, el('b', {}, wonBy(match)), ' ', el('small', {}, when));
    redraw(body, sheet());
    buttons.show([printAction()]);
    printout.show(
      letterhead(room, `${gameName(match)} · ${when}`),
      el('h2', {}, wonBy(match)),
      el('div', { class: 'sheet' }, sheet()),
    );
  }

  const title = () => gameName(match);
  const dialog = openDialog({ title, bar: summary, body, kind: sheetKind(played), styles: sheetStyles, draw, onClose: printout.close });
  dialog.element.append(buttons.element);
  return dialog;
}

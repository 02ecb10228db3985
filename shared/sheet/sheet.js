/** The dialog with the match's score sheet and the night's tally. */

/** @import {RoomView, ServerMessage, Sheet, SheetRow, Winner} from '../protocol.js' */
import { character } from '../art/characters.js';
import { icon } from '../art/icons.js';
import { el, redraw, verbatim } from '../dom/dom.js';
import { t } from '../lang/index.js';
import { keepFocus, openDialog } from '../panels/dialog.js';
import { drawSheet, isOnPaper, sheetKind, sheetStyles } from './scores.js';

/**
 * @param {RoomView} room
 * @param {(message: {type: 'get_sheet'}) => Promise<ServerMessage | null>} ask
 * @param {() => void} onClose
 * @param {{own?: number, onReplay?: (round: SheetRow, match: RoomView) => void}} [options]
 */
export function openSheet(room, ask, onClose, { own, onReplay } = {}) {
  /** @type {Sheet | null} */
  let sheet = null;
  /** The room as it was for that sheet. */
  let match = room;
  let isEarlier = false;
  let askedAt = '';
  const body = el('div', { class: 'sheet' });

  function draw() {
    const note = isEarlier && el('p', { class: 'sheet-note' }, t('history.last_match'));
    if (!sheet) return;
    const replay = onReplay && ((/** @type {SheetRow} */ round) => onReplay(round, match));
    const hasReplays = replay && sheet.rounds.some(({ record }) => record !== undefined);
    const offer = hasReplays && el('p', { class: 'sheet-note' }, t('panels.sheet.replays'));
    const hadFocus = body.contains(document.activeElement);
    redraw(body, note, offer, drawSheet(sheet, match, { own, replay }), tally(sheet.tally));
    if (hadFocus) keepFocus();
  }

  /** @param {Sheet} latest A finished match stays to be read until the next has a round to show. */
  function take(latest) {
    isEarlier = sheet !== null && match.phase === 'match_over' && !latest.rounds.length;
    if (!isEarlier) [sheet, match] = [latest, room];
  }

  async function fetchSheet() {
    askedAt = stageOf(room);
    const answer = await ask({ type: 'get_sheet' });
    if (answer && answer.type === 'sheet') take(answer);
    else if (sheet) askedAt = '';
    else dialog.close();
    draw();
  }

  const ready = Promise.all([sheetStyles, fetchSheet()]);
  const title = () => t('panels.sheet.title');
  const dialog = openDialog({ title, body, kind: sheetKind(room), styles: ready, draw, onClose });
  // The latest rounds are the ones to see first.
  ready.then(() =>
    body.scrollIntoView(isOnPaper(room) ? { block: 'end', inline: 'start' } : { block: 'start', inline: 'end' }),
  );

  return {
    close: dialog.close,
    /** @param {RoomView} latest */
    update(latest) {
      if (latest === room) return;
      room = latest;
      if (stageOf(room) !== askedAt) fetchSheet();
    },
  };
}

/**
 * Changes whenever the sheet may have.
 * @param {RoomView} room
 */
const stageOf = ({ phase, round, players }) =>
  JSON.stringify([phase, round, players.map(({ name, score, left }) => [name, score, left])]);

/** @param {readonly Winner[]} winners */
function tally(winners) {
  if (winners.length === 0) return null;
  const entries = winners.map(({ name, badge: index, wins }) =>
    el('li', {}, character(index), verbatim(name, 'sheet-name'), ' ', icon('trophy'), el('b', {}, `${wins}`)),
  );
  return el(
    'div',
    { class: 'sheet-tally' },
    el('h3', {}, t('panels.sheet.tally')),
    el('ol', {}, ...entries),
  );
}

/** Refusals, questions and news, with the train in them named. */

/** @import {Entry, Play, Tile, Train} from '../../shared/protocol.js' */
/** @import {Notice, Text} from '../state/session.js' */
/** @import {InRoom} from '../state/situation.js' */
import { tileName } from '../../shared/domino-renderer.js';
import { eitherOf, t } from '../../shared/lang/index.js';
import { sentences } from '../../shared/narration/narration.js';
import { trainAt, trainOf, trainsOpenTo } from '../../shared/trains/access.js';
import { whereIs } from '../../shared/trains/telling.js';
import { isOnRun } from './position.js';

/** @type {(session: InRoom, end: string | null) => string} */
export const whereAt = (session, end) => whereIs(session, /** @type {Train} */ (trainAt(session.room, end)));

/** @type {(session: InRoom, double: Train) => Text} */
export const coverFirst = (session, double) => ({
  key: 'controller.train.why.cover',
  params: { number: double.number, where: whereIs(session, double) },
});

/**
 * On turn, why a tile can't be laid.
 * @type {(session: InRoom, tile: Tile) => Text}
 */
export function whyNotTile(session, tile) {
  const { room } = session;
  const double = trainAt(room, room.must_cover);
  if (double) return coverFirst(session, double);
  const open = trainsOpenTo(room, Number(room.turn));
  if (isOnRun(session)) return { key: 'controller.train.why.own_first', params: { number: open[0].number } };
  const shut = (room.trains || []).find(({ number }) => tile.includes(number));
  if (shut) return { key: 'controller.train.why.unmarked', params: { tile: tileName(tile), where: whereIs(session, shut) } };
  const numbers = eitherOf([...new Set(open.map(({ number }) => String(number)))]);
  return { key: 'controller.train.why.no_fit', params: { tile: tileName(tile), numbers } };
}

/**
 * @param {InRoom} session
 * @param {Play} play
 * @param {'middle' | 'breaks'} harm
 */
export function questionAbout(session, { tile, end }, harm) {
  const forced = session.you !== null && session.you.plays.length === 1;
  return {
    title: t('controller.train.ask.title'),
    text: sentences(
      t(`controller.train.ask.${harm}`, { tile: tileName(tile), where: whereAt(session, end) }),
      forced && t('controller.hint_reason.only_play'),
    ),
    action: t('controller.train.ask.lay'),
  };
}

/**
 * The session's notice, if there is more to say than was known without these texts.
 * @param {InRoom} session
 * @returns {Notice | undefined}
 */
export function fullerNotice(session) {
  const { notice, room } = session;
  if (!notice || !room || !room.trains) return undefined;
  if ('news' in notice) return notice.missed && { news: [...notice.news, ...newsOfTrains(session, notice.missed)] };
  const double = 'reason' in notice && notice.reason === 'cover_the_double' && trainAt(room, String(notice.params.end));
  return double ? coverFirst(session, double) : undefined;
}

/** @type {(session: InRoom, missed: readonly Entry[]) => Text[]} */
function newsOfTrains(session, missed) {
  /** @type {Text[]} */
  const news = [];
  /** @type {Set<Train>} */
  const marked = new Set();
  for (const entry of missed) {
    const train = trainOf(session.room, entry.player);
    if (entry.kind === 'play' && entry.auto) {
      const params = { tile: tileName(entry.tile), where: whereAt(session, entry.end) };
      news.push({ key: 'controller.train.missed.laid', params });
    } else if (['skip', 'pass'].includes(entry.kind) && train && train.marked) {
      marked.add(train);
    }
  }
  // A stand-in may have laid a whole run, and a banner is small.
  const laid = news.length === 1 ? news : [];
  return [...laid, ...[...marked].map((train) => ({ key: 'say.train.marked', params: { where: whereIs(session, train) } }))];
}

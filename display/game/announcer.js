/** What is called out across the table in mid-round: a last lap, a double round, a bonus, a hand-over. */

/** @import {RoomView} from '../../shared/protocol.js' */
import { el, setText } from '../../shared/dom/dom.js';
import { listOf, t } from '../../shared/lang/index.js';
import { calmed, flash } from '../../shared/motion/motion.js';
import { BONUS_MS, DEAL_MS, SLAM_MS } from '../../shared/motion/timing.js';
import { bonusOf, doubleIsNews } from '../../shared/room/moments.js';
import { playerOf } from '../../shared/room/players.js';

/**
 * @typedef {'last_lap' | 'double'} Occasion
 * @typedef {{kind: string, name?: string, count?: number}} Call
 */

/** Long enough for the tile that went out, or the deal, to be seen first. */
const WAIT_MS = { last_lap: SLAM_MS + 350, double: DEAL_MS + 100 };
const SHOWN_MS = 1700;
/** With a name and a figure there is more to read. */
const NEWS_SHOWN_MS = 2300;
const SWEEP = [
  { offset: 0, opacity: 0, transform: 'translateX(-30%) rotate(-3deg) scale(0.7)' },
  { offset: 0.1, opacity: 1, transform: 'translateX(0) rotate(-3deg) scale(1.08)' },
  { offset: 0.17, opacity: 1, transform: 'translateX(0) rotate(-3deg) scale(1)' },
  { offset: 0.9, opacity: 1, transform: 'translateX(0) rotate(-3deg) scale(1)' },
  { offset: 1, opacity: 0, transform: 'translateX(30%) rotate(-3deg) scale(0.9)' },
];

/** @param {(occasion: Occasion) => void} onCalled The moment for its sound. A step makes its own. */
export function createAnnouncer(onCalled) {
  const element = el('div', { class: 'announcer', 'aria-hidden': 'true' });
  // Play goes on under the sign, so its count follows.
  const turnsLeft = el('strong');
  /** @type {RoomView | undefined} */
  let before;
  /** @type {Animation | undefined} */
  let shown;
  let timer = 0;

  /** @type {(call: Call, duration: number) => void} */
  function showSign(call, duration) {
    const sign = el(
      'p',
      { class: 'announcement', 'data-occasion': call.kind },
      el('b', {}, t(`display.call.${call.kind}`)),
      el('span', {}, t(`display.call.${call.kind}.means`, call)),
      call.kind === 'last_lap' && turnsLeft,
    );
    shown = flash(element, sign, calmed(SWEEP), { duration });
  }

  /** @type {(kind: Occasion, room: RoomView) => void} */
  function announce(kind, { players }) {
    const out = players.filter(({ seated, tiles }) => seated && !tiles).map(({ name }) => name);
    showSign({ kind, name: listOf(out), count: out.length }, out.length ? NEWS_SHOWN_MS : SHOWN_MS);
    onCalled(kind);
  }

  /** @param {RoomView} room */
  function follow(room) {
    const occasion = before && occasionBetween(before, room);
    const news = before && before.step !== room.step && newsOf(room);
    const lapEnded = before && before.last_lap && !room.last_lap;
    before = room;
    if (room.last_lap) setText(turnsLeft, t('display.game.turns_left', { count: room.last_lap.length }));
    if (occasion || news || lapEnded || room.phase !== 'playing') {
      clearTimeout(timer);
      if (shown) shown.cancel();
    }
    if (occasion) timer = window.setTimeout(() => announce(occasion, room), WAIT_MS[occasion]);
    else if (news) timer = window.setTimeout(() => showSign(news, NEWS_SHOWN_MS), BONUS_MS);
  }

  return { element, follow };
}

/** @type {(room: RoomView) => Call | null} */
function newsOf(room) {
  const { last, phase } = room;
  if (!last || phase !== 'playing') return null;
  const bonus = bonusOf(last);
  const earner = bonus && playerOf(room, bonus.player);
  if (bonus && earner) return { kind: bonus.name, name: earner.name, count: bonus.points };
  const opener = last.kind === 'hand_over' && playerOf(room, last.to);
  return opener ? { kind: last.kind, name: opener.name } : null;
}

/** @type {(before: RoomView, room: RoomView) => Occasion | null} */
function occasionBetween(before, room) {
  if (room.last_lap && !before.last_lap) return 'last_lap';
  return room.phase === 'playing' && doubleIsNews(room) && !doubleIsNews(before) ? 'double' : null;
}

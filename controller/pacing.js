/** The changes that the page makes by itself, a moment after something else. */

/** @import {Store} from './state/store.js' */
/** @import {Session} from './state/session.js' */
import { LAST_TILE_MS } from '../shared/timing.js';
import { isMyTurn, screenOf } from './state/situation.js';
import { closeGaps } from './state/slots.js';

const CLOSE_GAPS_MS = 500;
const NOTICE_MS = 4500;

/** @param {Store} store */
export function createPacing(store) {
  const gaps = delayed(CLOSE_GAPS_MS, () => store.set({ slots: closeGaps(store.get().slots) }));
  const result = delayed(LAST_TILE_MS, () => store.set({ afterRound: 'result' }));
  const notice = delayed(NOTICE_MS, () => store.set({ notice: null }));

  /**
   * @param {Session} session
   * @param {Session} before
   */
  function show(session, before) {
    const { room, slots, afterRound } = session;
    // Never on turn, when a finger may be on its way to a tile.
    gaps(!isMyTurn(session) && slots.some(({ empty }) => empty));
    result(room && room.result && afterRound === 'landing');
    const stays = ['door', 'waiting'].includes(screenOf(session));
    if (session.notice !== before.notice) notice(false);
    notice(session.notice && !stays);
  }

  return { show };
}

/**
 * @param {number} ms
 * @param {() => void} act
 * @returns {(wanted: unknown) => void} Acts once it has been wanted for that long without a break.
 */
function delayed(ms, act) {
  let timer = 0;
  return (wanted) => {
    if (!wanted) {
      clearTimeout(timer);
      timer = 0;
    } else if (!timer) {
      timer = window.setTimeout(act, ms);
    }
  };
}

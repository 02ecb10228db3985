/** All that a person can do on the room page. Each changes the session at once, then tells the server. */

/** @import {Move, Play} from '../../shared/protocol.js' */
/** @import {Pref} from '../state/prefs.js' */
/** @import {Joining} from '../state/session.js' */
/** @import {InRoom} from '../state/situation.js' */
/** @import {Slot} from '../state/slots.js' */
/** @import {Store} from '../state/store.js' */
/** @import {Conversation} from './conversation.js' */
import { canPickAhead, waysAhead } from '../state/ahead.js';
import { prefs, setPref } from '../state/prefs.js';
import { whyNot } from '../state/reasons.js';
import { toggleBigScreen } from '../state/room-kind.js';
import { chosenPlays, isShared, playsOf, resting } from '../state/situation.js';
import { arrangementOf, moveSlot } from '../state/slots.js';

/** @typedef {ReturnType<typeof createActions>} Actions */

/**
 * @param {Store} store
 * @param {Conversation} conversation
 */
export function createActions(store, conversation) {
  const current = () => /** @type {InRoom} */ (store.get());
  const { send } = conversation;

  /**
   * @param {Move} move
   * @param {string | null} slot
   * @param {boolean} keepsTurn Otherwise a shared phone is covered at once.
   */
  function makeMove(move, slot = null, keepsTurn = move.type === 'draw') {
    const { you, pending, uncovered } = current();
    if (!you || pending) return;
    conversation.sendIfOpen(move);
    store.set({
      pending: { move, player: you.id, slot },
      ahead: null,
      chosen: null,
      hint: null,
      notice: null,
      uncovered: keepsTurn ? uncovered : null,
    });
  }

  /**
   * @param {Play} play
   * @param {string | null} slot
   */
  const playTile = ({ tile, end }, slot, keepsTurn = false) =>
    makeMove({ type: 'play', step: current().room.step, tile, end }, slot, keepsTurn);

  return {
    current,
    send,
    ask: conversation.ask,
    claim: conversation.claim,
    bringBack: conversation.bringBack,
    takeOver: conversation.takeOver,
    replaceName: conversation.replaceName,
    followReactions: conversation.followReactions,
    change: store.set,
    follow: store.follow,
    playTile,

    /** @param {Joining} joining */
    join(joining) {
      if (current().joining) return;
      store.set({ joining, namesake: null, notice: null });
      conversation.sendIfOpen({ type: 'join', ...joining });
    },

    endBreak() {
      const player = resting(current());
      if (player) send({ type: 'sit_out', player: player.id, out: false });
    },

    /** @param {Slot} slot */
    tapTile({ key, tile }) {
      const session = current();
      if (session.pending) return;
      // Even once the turn has come: the finger may have set out before it did.
      if (session.ahead === key) return store.set({ ahead: null });
      if (canPickAhead(session)) return store.set({ ahead: key, notice: null });
      const plays = playsOf(session, tile);
      const again = session.chosen === key;
      if (!plays.length) store.set({ ahead: null, chosen: null, notice: whyNot(session, tile) });
      else if (plays.length === 1 && (again || !prefs.confirm)) playTile(plays[0], key);
      else store.set({ ahead: null, chosen: again ? null : key, notice: null });
    },

    /** With "Tap again to confirm", picking ahead was only the first tap. */
    playAhead() {
      const session = current();
      if (prefs.confirm) store.set({ ahead: null, chosen: session.ahead });
      else playTile(waysAhead(session)[0], session.ahead);
    },

    /** @type {(key: string, index: number) => void} */
    arrange(key, index) {
      const { you, arranged, slots: before } = current();
      if (!you) return;
      const slots = moveSlot(before, key, index);
      store.set({ slots, arranged: { ...arranged, [you.id]: arrangementOf(slots, you.hand) } });
    },

    /** @param {Play['end']} end */
    pickEnd(end) {
      const play = chosenPlays(current()).find((option) => option.end === end);
      if (play) playTile(play, current().chosen);
    },

    putBack: () => store.set({ ahead: null, chosen: null }),

    draw() {
      const session = current();
      if (session.you && session.you.can_draw) makeMove({ type: 'draw', step: session.room.step });
      else store.set({ notice: whyNot(session) });
    },

    pass: () => makeMove({ type: 'pass', step: current().room.step }),

    handOver: () => makeMove({ type: 'hand_over', step: current().room.step }),

    /** @param {number | null} player Null covers the hand again. */
    uncover(player) {
      if (!isShared(current())) return;
      // A notice may name a tile.
      store.set({ notice: null });
      const sent = send({ type: 'uncover', player });
      store.set({ uncovered: sent ? player : null });
    },

    toggleBigScreen() {
      toggleBigScreen(current().room);
      store.set({});
    },

    /** @param {Pref} name */
    toggle(name, on = !prefs[name]) {
      setPref(name, on);
      store.set({});
    },
  };
}

/** The page's side of the connection: who it says it is, and what it says again after a drop. */

/** @import {ClientMessage, Reaction, ServerError, ServerMessage, Snapshot} from '../../shared/protocol.js' */
/** @import {createSettingUp} from '../one-device/setting-up.js' */
/** @import {Session} from '../state/session.js' */
/** @import {Store} from '../state/store.js' */
import { remember } from '../../shared/browser/storage.js';
import { connect } from '../../shared/net/connection.js';
import { keepUp } from '../../shared/net/keep-up.js';
import { receive, withStatus } from '../state/session.js';
import { isBarred, placesOf } from '../state/situation.js';
import { openTicket } from '../state/ticket.js';
import { onDemand } from '../widgets/on-demand.js';

const withSettingUp = onDemand(() => import('../one-device/setting-up.js'));
const withBookmarks = onDemand(() => import('../state/bookmarks.js'));

const RETRY_MS = 2000;
const TURNED_AWAY = ['unknown_token', 'place_moved'];

/** @typedef {ReturnType<typeof openConversation>} Conversation */

/**
 * @param {string} code
 * @param {Store} store
 */
export function openConversation(code, store) {
  const ticket = openTicket(code);
  let greeted = false;
  let joinsAtOnce = false;
  /** Whether someone has tapped to play here, wherever the place is now. */
  let insisting = false;
  /** @type {ReturnType<typeof createSettingUp> | undefined} */
  let setUp;
  /** @type {((reaction: Reaction) => void)[]} A reaction changes no session. */
  const onReaction = [];
  const snapshots = keepUp(take);
  store.set({ joining: ticket.opener() });
  const connection = connect(code, { greeting, onMessage, onStatus });
  store.set({ watching: ticket.wasWatching(), arranged: ticket.arranged(), plans: ticket.plans(), lastPlace: ticket.lastPlace() });
  store.follow((session, before) => {
    const { room, watching, arranged, plans, lastPlace } = session;
    const barred = isBarred(session);
    if (room && (!before.room || barred !== isBarred(before))) ticket.noteBarred(barred ? lastPlace : null);
    if (watching !== before.watching) ticket.noteWatching(watching);
    if (arranged !== before.arranged) ticket.noteArranged(arranged);
    if (plans !== before.plans) ticket.notePlans(plans);
  });
  // Only a game on one device has a hash, which holds its plan.
  if (location.hash) {
    store.set({ settingUp: true });
    withSettingUp(({ createSettingUp }) => {
      setUp = createSettingUp(store, sendIfOpen);
      if (greeted) setUp.goOn(true);
    });
  }

  /** @returns {ClientMessage} */
  function greeting() {
    const { joining } = store.get();
    const token = ticket.token();
    greeted = false;
    joinsAtOnce = token !== '' || joining !== null;
    if (joining) return withSecrets({ type: 'join', ...joining });
    if (!token) return { type: 'watch' };
    return withSecrets({ type: 'join', token, take_back: false, since: ticket.lastSeen().step });
  }

  /** @type {(message: ClientMessage) => ClientMessage} */
  function withSecrets(plain) {
    const message = plain.type === 'join' ? { ...plain, key: ticket.key() } : plain;
    const asksForPlace = message.type === 'claim' || (message.type === 'join' && !message.token);
    return asksForPlace ? { ...message, new_token: ticket.tokenToOffer() } : message;
  }

  /** @param {Session['status']} status */
  function onStatus(status) {
    snapshots.catchUp();
    if (status === 'gone') forgetPlace();
    store.set(withStatus(store.get(), status));
  }

  /** @param {ServerMessage} message */
  function onMessage(message) {
    if (message.type === 'reaction') return onReaction.forEach((listener) => listener(message));
    if (message.type === 'snapshot') snapshots.show(message);
    if (message.type !== 'snapshot' || isAwaited(message)) snapshots.catchUp();
    if (message.type !== 'snapshot') take(message);
  }

  /**
   * A turn, or the answer to a move, is never held back.
   * @param {Snapshot} snapshot
   */
  function isAwaited(snapshot) {
    const { turn } = snapshot.room;
    return turn === null || placesOf(snapshot).includes(turn) || store.get().pending !== null;
  }

  /** @param {ServerMessage} message */
  function take(message) {
    const before = store.get();
    if (message.type === 'error' && TURNED_AWAY.includes(message.code)) return turnedAway(message);
    if (message.type === 'welcome') ticket.noteWelcome();
    if (message.type === 'welcome' && before.joining) remember('name', before.joining.name);
    const session = receive(before, message);
    if (message.type === 'snapshot') keepHistory(message, session, before);
    store.set(session);
    if (message.type === 'snapshot') onSnapshot(message);
    if (message.type === 'error') onError(message);
  }

  /** @param {ServerError} error */
  function turnedAway({ code: cause, params }) {
    const canTakeBack = cause === 'place_moved';
    const player = canTakeBack ? Number(params.player) : ticket.lastSeen().player;
    store.set({ former: player === null ? null : { player, canTakeBack }, pending: null });
    watchInstead();
  }

  function watchInstead() {
    joinsAtOnce = false;
    connection.send({ type: 'watch' });
  }

  /** @type {(snapshot: Snapshot, session: Session, before: Session) => void} */
  function keepHistory({ room, you }, session, before) {
    if (!you && (before.you || before.former) && !session.former) forgetPlace();
    if (you) ticket.note(room, you);
    if (you && !(before.settingUp && room.phase === 'lobby')) {
      withBookmarks(({ noteProgress }) => noteProgress(room, you));
    }
  }

  /** @param {Snapshot} snapshot */
  function onSnapshot({ you }) {
    const { pending, claiming } = store.get();
    if (!greeted && pending) {
      // The server takes no move from a covered hand. The page's own cover stays on meanwhile.
      if (you && you.covered) connection.send({ type: 'uncover', player: pending.player });
      connection.send(pending.move);
    }
    if (!greeted && claiming !== null) claim(claiming);
    if (insisting) bringBack();
    if (setUp) setUp.goOn(!greeted);
    insisting = false;
    greeted = true;
  }

  /** @param {ServerError} error */
  function onError(error) {
    const cause = error.code;
    const automatic = store.get().settingUp || (!greeted && ticket.token());
    if (cause === 'removed') forgetPlace();
    if (automatic && (cause === 'not_saved' || cause === 'limit')) {
      setTimeout(connection.reconnect, RETRY_MS);
    } else if (!greeted && joinsAtOnce) {
      watchInstead();
    } else if (setUp) {
      setUp.refused(error);
    }
  }

  function forgetPlace() {
    ticket.tearUp();
    withBookmarks(({ forgetGame }) => forgetGame(code));
  }

  /** @param {number | null} player Null withdraws the claim. */
  function claim(player) {
    store.set({ claiming: player, namesake: null, notice: null });
    sendIfOpen({ type: 'claim', player, move: true });
  }

  /** Takes the former place back, or else asks for it. */
  function bringBack() {
    const { former } = store.get();
    if (former && former.canTakeBack) send({ type: 'join', token: ticket.token() });
    else if (former) claim(former.player);
  }

  function takeOver() {
    insisting = true;
    connection.reconnect();
  }

  const noSignal = () => store.set({ notice: { key: 'controller.no_signal' } });

  /** For what the session keeps, to be said again when the connection is back. */
  function sendIfOpen(/** @type {ClientMessage} */ message) {
    return connection.send(withSecrets(message));
  }

  /** @param {ClientMessage} message */
  function send(message) {
    const sent = sendIfOpen(message);
    if (!sent) noSignal();
    return sent;
  }

  /** @type {typeof connection.ask} */
  async function ask(message) {
    const answer = await connection.ask(message);
    if (!answer) noSignal();
    return answer;
  }

  return {
    send,
    sendIfOpen,
    ask,
    claim,
    bringBack,
    takeOver,
    followReactions: (/** @type {(typeof onReaction)[0]} */ listener) => onReaction.push(listener),
    replaceName: (/** @type {string} */ name) => setUp && setUp.replaceName(name),
  };
}

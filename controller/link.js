/** The page's side of the connection: who it says it is, and what it says again after a drop. */

/** @import {ClientMessage, ServerError, ServerMessage, Snapshot} from '../shared/protocol.js' */
/** @import {createSettingUp} from './setting-up.js' */
/** @import {Session} from './state/session.js' */
/** @import {Store} from './state/store.js' */
import { connect } from '../shared/net/connection.js';
import { forget, recall, remember } from '../shared/storage.js';
import { later } from './later.js';
import { forgetGame, noteProgress } from './state/history.js';
import { receive, withStatus } from './state/session.js';

const RETRY_MS = 2000;

/** @typedef {ReturnType<typeof openLink>} Link */

/**
 * @param {string} code
 * @param {Store} store
 */
export function openLink(code, store) {
  const tokenKey = `token:${code}`;
  let token = recall(tokenKey, '');
  let greeted = false;
  let joinsAtOnce = false;
  /** @type {ReturnType<typeof createSettingUp> | undefined} */
  let setUp;
  const connection = connect(code, { greeting, onMessage, onStatus });
  // Only a game on one device has a hash, which holds its plan.
  if (location.hash) {
    store.set({ settingUp: true });
    later.settingUp(({ createSettingUp }) => {
      setUp = createSettingUp(store, connection.send);
      if (greeted) setUp.goOn(true);
    });
  }

  /** @returns {ClientMessage} */
  function greeting() {
    const { joining } = store.get();
    greeted = false;
    joinsAtOnce = token !== '' || joining !== null;
    if (token) return { type: 'join', token };
    return joining === null ? { type: 'watch' } : { type: 'join', name: joining };
  }

  /** @param {Session['status']} status */
  function onStatus(status) {
    if (status === 'gone') forgetPlace();
    store.set(withStatus(store.get(), status));
  }

  /** @param {ServerMessage} message */
  function onMessage(message) {
    if (message.type === 'welcome') {
      token = message.token;
      remember(tokenKey, token);
      if (store.get().joining) remember('name', store.get().joining);
    }
    if (message.type === 'snapshot') keepHistory(message);
    store.set(receive(store.get(), message));
    if (message.type === 'snapshot') onSnapshot(message);
    if (message.type === 'error') onError(message);
  }

  /** @param {Snapshot} snapshot */
  function keepHistory({ room, you }) {
    if (!you && store.get().you) forgetPlace();
    if (you && !(store.get().settingUp && room.phase === 'lobby')) noteProgress(room, you);
  }

  /** @param {Snapshot} snapshot */
  function onSnapshot({ you }) {
    const { pending } = store.get();
    if (!greeted && pending) {
      // The server takes no move from a covered hand. The page's own cover stays on meanwhile.
      if (you && you.covered) connection.send({ type: 'uncover', player: pending.player });
      connection.send(pending.move);
    }
    if (setUp) setUp.goOn(!greeted);
    greeted = true;
  }

  /** @param {ServerError} error */
  function onError(error) {
    const cause = error.code;
    const automatic = store.get().settingUp || (!greeted && token);
    if (cause === 'unknown_token' || cause === 'removed') forgetPlace();
    if (automatic && (cause === 'not_saved' || cause === 'limit')) {
      setTimeout(connection.reconnect, RETRY_MS);
    } else if (!greeted && joinsAtOnce) {
      joinsAtOnce = false;
      connection.send({ type: 'watch' });
    } else if (setUp) {
      setUp.refused(error);
    }
  }

  function forgetPlace() {
    // Another tab may have stored a newer token since.
    if (recall(tokenKey, '') === token) forget(tokenKey);
    token = '';
    forgetGame(code);
  }

  const noSignal = () => store.set({ notice: { key: 'controller.no_signal' } });

  /** @param {ClientMessage} message */
  function send(message) {
    const sent = connection.send(message);
    if (!sent) noSignal();
    return sent;
  }

  /** @type {typeof connection.ask} */
  async function ask(message, type) {
    const answer = await connection.ask(message, type);
    if (!answer) noSignal();
    return answer;
  }

  return {
    send,
    ask,
    // A join and a move are kept in the session, and said again when the connection is back.
    sendIfOpen: connection.send,
    reconnect: connection.reconnect,
    replaceName: (/** @type {string} */ name) => setUp && setUp.replaceName(name),
  };
}

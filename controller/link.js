/** The page's side of the connection: who it says it is, and what it says again after a drop. */

/** @import {ClientMessage, ServerError, ServerMessage, Snapshot} from '../shared/protocol.js' */
/** @import {Session} from './state/session.js' */
/** @import {Store} from './state/store.js' */
import { t } from '../shared/lang/index.js';
import { connect } from '../shared/net/connection.js';
import { forget, recall, remember } from '../shared/storage.js';
import { forgetGame, noteProgress } from './state/history.js';
import { receive, withStatus } from './state/session.js';
import { nextStep, planApplies, planFromHash } from './state/setup.js';

const RETRY_MS = 2000;

/** @typedef {ReturnType<typeof openLink>} Link */

/**
 * @param {string} code
 * @param {Store} store
 */
export function openLink(code, store) {
  const tokenKey = `token:${code}`;
  let token = recall(tokenKey, '');
  let plan = planFromHash(location.hash);
  let lastStep = '';
  let greeted = false;
  let joinsAtOnce = false;
  /** @type {{types: string[], resolve(message: ServerMessage | null): void}[]} */
  let askers = [];

  store.set({ settingUp: plan !== null });
  const connection = connect(code, { greeting, onMessage, onStatus });

  /** @returns {ClientMessage} */
  function greeting() {
    const { joining } = store.get();
    greeted = false;
    joinsAtOnce = token !== '' || joining !== null;
    lastStep = '';
    if (token) return { type: 'join', token };
    return joining === null ? { type: 'watch' } : { type: 'join', name: joining };
  }

  /** @param {Session['status']} status */
  function onStatus(status) {
    if (status === 'gone') forgetPlace();
    askers.forEach(({ resolve }) => resolve(null));
    askers = [];
    store.set(withStatus(store.get(), status));
  }

  /** @param {ServerMessage} message */
  function onMessage(message) {
    if (message.type === 'welcome') {
      token = message.token;
      remember(tokenKey, token);
    }
    if (message.type === 'snapshot') keepHistory(message);
    store.set(receive(store.get(), message));
    if (message.type === 'snapshot') onSnapshot(message);
    if (message.type === 'error') onError(message);
    askers.forEach(({ types, resolve }) => types.includes(message.type) && resolve(message));
    askers = askers.filter(({ types }) => !types.includes(message.type));
  }

  /** @param {Snapshot} snapshot */
  function keepHistory({ room, you }) {
    if (!you && store.get().you) forgetPlace();
    if (you && !(plan && room.phase === 'lobby')) noteProgress(room, you);
  }

  /** @param {Snapshot} snapshot */
  function onSnapshot({ room, you }) {
    const { pending } = store.get();
    if (!greeted && pending) {
      // The server takes no move from a covered hand. The page's own cover stays on meanwhile.
      if (you && you.covered) connection.send({ type: 'uncover', player: pending.player });
      connection.send(pending.move);
    }
    greeted = true;
    if (!plan) return;
    if (!planApplies(plan, room, you)) return dropPlan();
    const step = nextStep(plan, room, you);
    // Other snapshots may come before a step's own, and it must not be taken twice.
    const mark = JSON.stringify([step, room.players.length]);
    if (step && mark !== lastStep) connection.send(step);
    lastStep = mark;
  }

  /** @param {ServerError} error */
  function onError({ code: cause, reason }) {
    const { room, you } = store.get();
    if (cause === 'unknown_token' || cause === 'removed') forgetPlace();
    if (plan && room && reason.startsWith('name_')) {
      const index = you ? (you.places || [you.id]).length : 0;
      plan.names[index] = t('home.default_name', { number: index + 1 });
      onSnapshot({ type: 'snapshot', room, you });
    } else if ((plan || (!greeted && token)) && (cause === 'not_saved' || cause === 'limit')) {
      setTimeout(connection.reconnect, RETRY_MS);
    } else if (!greeted && joinsAtOnce) {
      joinsAtOnce = false;
      connection.send({ type: 'watch' });
    } else if (plan) {
      dropPlan();
    }
  }

  function dropPlan() {
    plan = null;
    history.replaceState(null, '', location.pathname);
    store.set({ settingUp: false });
  }

  function forgetPlace() {
    // Another tab may have stored a newer token since.
    if (recall(tokenKey, '') === token) forget(tokenKey);
    token = '';
    forgetGame(code);
  }

  /** @param {ClientMessage} message */
  function send(message) {
    const sent = connection.send(message);
    if (!sent) store.set({ notice: { key: 'controller.no_signal' } });
    return sent;
  }

  /**
   * Messages carry no number, so the answer is the next one of the type expected, or an error.
   * @param {ClientMessage} message
   * @param {ServerMessage['type']} type
   * @returns {Promise<ServerMessage | null>} Null when there is no connection.
   */
  function ask(message, type) {
    if (!send(message)) return Promise.resolve(null);
    return new Promise((resolve) => askers.push({ types: [type, 'error'], resolve }));
  }

  // A join and a move are kept in the session, and said again when the connection is back.
  return { send, sendIfOpen: connection.send, reconnect: connection.reconnect, ask };
}

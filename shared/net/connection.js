/** @import {ClientMessage, ServerMessage} from '../protocol.js' */
/** @import {Opener, Transport} from './transports.js' */
import { GONE, OUTDATED, REPLACED, openLongPoll, openSocket } from './transports.js';

/** @typedef {'connecting' | 'open' | 'reconnecting' | 'replaced' | 'gone'} Status */

const SOCKET_OPENS_MS = 2500;
const ANSWER_MS = 6000;
const ANSWER_ON_WAKING_MS = 500;
const PING_EVERY_MS = 2500;
const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 2000;
const RELOAD_AGAIN_MS = 30000;

/**
 * Keeps a page connected to a room, by a WebSocket or else by plain HTTP.
 * @param {string} room
 * @param {object} page
 * @param {() => ClientMessage} page.greeting The first message of each connection.
 * @param {(message: ServerMessage) => void} page.onMessage
 * @param {(status: Status) => void} page.onStatus
 */
export function connect(room, { greeting, onMessage, onStatus }) {
  /** @type {Status} */
  let status = 'connecting';
  /** @type {Transport | null} */
  let transport = null;
  /** @type {Opener} */
  let opener = openSocket;
  let socketWorked = false;
  let accepted = false;
  let stopped = false;
  let failures = 0;
  let timer = 0;
  let pongsDue = 0;
  /** @type {{type: string, resolve(answer: ServerMessage | null): void}[]} */
  let askers = [];

  /**
   * One thing is awaited at a time: an opening, an answer, the next ping or the next try.
   * @param {number} ms
   * @param {() => void} action
   */
  function after(ms, action) {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  /** @param {Status} next */
  function report(next) {
    if (next !== status) onStatus((status = next));
  }

  function hangUp() {
    clearTimeout(timer);
    if (transport) transport.close();
    transport = null;
    pongsDue = 0;
    askers.splice(0).forEach(({ resolve }) => resolve(null));
  }

  function dial() {
    hangUp();
    // Whatever an earlier transport still says is ignored.
    const mine = opener(room, {
      opened: () => transport === mine && opened(),
      heard: (message) => transport === mine && heard(message),
      closed: (code) => transport === mine && closed(code),
    });
    transport = mine;
    after(opener === openSocket ? SOCKET_OPENS_MS : ANSWER_MS, closed);
  }

  function opened() {
    if (opener === openLongPoll && socketWorked) {
      // More likely the server has just come back than that sockets have stopped working.
      socketWorked = false;
      opener = openSocket;
      dial();
      return;
    }
    socketWorked = opener === openSocket;
    after(ANSWER_MS, closed);
    write(greeting());
    report('open');
  }

  /** @param {ServerMessage} message */
  function heard(message) {
    after(PING_EVERY_MS, () => ping(ANSWER_MS));
    if (message.type !== 'error') {
      accepted = true;
      failures = 0;
    } else if (message.code === 'outdated') return;
    if (message.type !== 'pong') onMessage(message);
    answer(message);
  }

  /** @param {ServerMessage} message */
  function answer(message) {
    // A ping may be among what was refused as too fast.
    if (message.type === 'error' && message.reason === 'too_fast') pongsDue = 0;
    if (message.type === 'pong' && pongsDue > 0 && --pongsDue > 0) return;
    const answered = askers.filter(({ type }) => message.type === type || message.type === 'error');
    askers = askers.filter((asker) => !answered.includes(asker));
    answered.forEach(({ resolve }) => resolve(message));
  }

  /** @param {number} deadline */
  function ping(deadline) {
    pongsDue += 1;
    write({ type: 'ping' });
    after(deadline, closed);
  }

  /** @param {number} [code] */
  function closed(code) {
    hangUp();
    if (code === REPLACED || code === GONE) {
      stopped = true;
      report(code === GONE ? 'gone' : 'replaced');
      return;
    }
    if (code === OUTDATED) {
      if (accepted || !justReloaded()) location.reload();
      after(RELOAD_AGAIN_MS, dial);
      report('reconnecting');
      return;
    }
    if (status !== 'open') opener = opener === openSocket ? openLongPoll : openSocket;
    // Random, so that a restarted server isn't met by everyone at once.
    const pause = Math.min(FIRST_PAUSE_MS * 1.5 ** failures++, LONGEST_PAUSE_MS);
    after(pause * (0.5 + Math.random() / 2), dial);
    if (status === 'open' || failures > 1) report('reconnecting');
  }

  /** A sleeping phone's connection dies without a word, so it gets only a moment to answer. */
  function wake() {
    if (stopped || document.hidden) return;
    failures = 0;
    if (status === 'open') ping(ANSWER_ON_WAKING_MS);
    else if (status === 'reconnecting') dial();
  }

  /** @param {ClientMessage} message */
  function write(message) {
    if (transport) transport.send(JSON.stringify(message));
  }

  /** @param {ClientMessage} message @returns {boolean} False if there is no connection. */
  function send(message) {
    if (stopped || status !== 'open') return false;
    write(message);
    return true;
  }

  /**
   * Messages carry no number, but the server takes them in order. So the answer is the next one of
   * the type expected, or an error. A command has none of its own, and is followed by a ping.
   * @param {ClientMessage} message
   * @param {'sheet' | 'pong'} [type]
   * @returns {Promise<ServerMessage | null>} Null when there is no connection, or it is lost.
   */
  function ask(message, type = 'pong') {
    if (!send(message)) return Promise.resolve(null);
    if (type === 'pong') ping(ANSWER_MS);
    return new Promise((resolve) => askers.push({ type, resolve }));
  }

  document.addEventListener('visibilitychange', wake);
  addEventListener('online', wake);
  addEventListener('pageshow', wake);
  dial();
  Promise.resolve().then(() => onStatus(status));

  return {
    send,
    ask,
    reconnect() {
      stopped = false;
      dial();
      report('connecting');
    },
  };
}

/** If a reload brought the same old page, as a cache may, another at once would only loop. */
function justReloaded() {
  return performance.navigation.type === 1 && performance.now() < RELOAD_AGAIN_MS;
}

/** @import {Phase, Rules, ServerError} from '../protocol.js' */
import { patience } from './distance.js';

/** @typedef {{code: string, key: string}} RoomKey */
/**
 * @typedef {object} RoomInfo
 * @property {string} code
 * @property {string | null} name A kept room's.
 * @property {boolean} saved Whether it would outlast a restart.
 * @property {Phase} phase
 * @property {string[]} players
 * @property {Rules} rules
 * @property {number} rounds_played
 * @property {boolean} paused
 * @property {string[]} join_urls
 * @property {string[]} [unlikely_urls]
 * @property {'no_network' | 'loopback' | null} [obstacle] Why there are no `join_urls`.
 */

const TIME_OUT_MS = 8000;

// Worked out at once, since a page may change its address later.
const root = new URL(document.documentElement.dataset.root || './', location.href);

/** Guests come over the internet, so advice on Wi-Fi would mislead. */
export const IS_PUBLIC = document.documentElement.dataset.reach === 'public';

/** @param {string} path */
export function appUrl(path) {
  return new URL(path, root).href;
}

/** This page's address, from the app's root on. */
export function appPath() {
  return location.pathname.slice(root.pathname.length);
}

/** The code in this page's address, if it has one. The server has put its spelling right. */
export function roomCode() {
  const match = /^r\/([^/]+)/.exec(appPath());
  return match && match[1];
}

/**
 * Shows another address without going there. The state stays, since storage.js may need it.
 * @param {string} url
 */
export function showAddress(url) {
  history.replaceState(history.state, '', url);
}

/**
 * @param {string} password Empty if none is known.
 * @param {'' | '?one_device' | '?apart'} [kind]
 * @param {Partial<Rules>} [rules]
 * @returns {Promise<RoomKey>}
 */
export function openRoom(password, kind = '', rules = {}) {
  // With none, the header is left to the browser, which may need it for a proxy's own password.
  const headers = password ? { Authorization: `Bearer ${encodeURIComponent(password)}` } : undefined;
  return request(`rooms${kind}`, { method: 'POST', headers, body: JSON.stringify(rules) });
}

/** @param {string} name @returns {Promise<{name: string}>} Rejects as a room would. */
export function checkName(name) {
  return post('name', { name });
}

/** @param {string} pass @returns {Promise<RoomKey | null>} */
export function resumeRoom(pass) {
  return post('resume', { pass }).catch(nullIfMissing);
}

/** @param {string} code @returns {Promise<RoomInfo | null>} */
export function roomInfo(code) {
  return request(`r/${code}/info`).catch(nullIfMissing);
}

/** @type {(path: string, body: object) => Promise<any>} */
export const post = (path, body) => request(path, { method: 'POST', body: JSON.stringify(body) });

/** @param {ServerError} error */
function nullIfMissing(error) {
  if (error.code === 'no_such_room') return null;
  throw error;
}

/**
 * Gives a route's JSON, or null if it has none yet. Rejects with the server's error, or with the reason `offline`.
 * @param {string} path
 * @param {RequestInit} [options]
 * @returns {Promise<any>}
 */
export async function request(path, options) {
  const timeOut = new AbortController();
  const timer = setTimeout(() => timeOut.abort(), TIME_OUT_MS + patience());
  let refusal;
  try {
    const response = await fetch(appUrl(path), { cache: 'no-store', signal: timeOut.signal, ...options });
    const body = [202, 204].includes(response.status) ? null : await response.json();
    if (response.ok) return body;
    if (body.type === 'error') refusal = body;
  } catch (error) {
    // No answer, or a proxy's own error page.
  } finally {
    clearTimeout(timer);
  }
  throw refusal || { type: 'error', code: 'offline', reason: 'offline', message: '', params: {} };
}

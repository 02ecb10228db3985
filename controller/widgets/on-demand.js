/** Parts of the page that are not needed to join, and are fetched when they are wanted. */

import { reportFailedImport } from '../../shared/browser/failed-import.js';
import { loadAllTexts } from '../../shared/lang/index.js';

const RELOAD_MS = 3000;

/** @type {(() => void)[]} */
const fetchers = [];
let failed = false;
let fetchingAhead = false;

/**
 * @template T
 * @param {() => Promise<T>} fetchPart
 * @param {{ahead?: boolean}} [options] A part that only some games need is not fetched ahead.
 * @returns {(use: (part: T) => unknown) => void}
 */
export function onDemand(fetchPart, { ahead = true } = {}) {
  /** @param {(part: T) => unknown} use */
  const withPart = (use = () => {}) =>
    void Promise.all([fetchPart(), loadAllTexts()]).then(([part]) => use(part), noteFailure);
  if (ahead) fetchers.push(withPart);
  if (ahead && fetchingAhead) withPart();
  return withPart;
}

/** @param {unknown} error */
function noteFailure(error) {
  // The watchdog fetches a garbled file afresh, which a reload alone would not.
  if (error instanceof SyntaxError) reportFailedImport();
  else if (error instanceof TypeError) failed = true;
  // Only a failed fetch is a TypeError. A fault in the part itself must not be hidden.
  else throw error;
}

/** So that each is there when wanted, even if the signal has gone by then. */
export function fetchAhead() {
  if (!fetchingAhead) fetchers.forEach((fetchPart) => fetchPart());
  fetchingAhead = true;
}

/**
 * Browsers remember a failed import for as long as the page lives, so only a reload cures one.
 * @param {() => boolean} isSafe Whether the page would come back, and with nothing lost.
 */
export function reloadAfterFailure(isSafe) {
  setInterval(() => failed && isSafe() && location.reload(), RELOAD_MS);
}

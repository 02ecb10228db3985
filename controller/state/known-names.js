/** The names that have played on this device, to be tapped and not typed again. */

import { recall, remember } from '../../shared/browser/storage.js';
import { sameName } from '../../shared/room/players.js';

const MOST_KNOWN = 12;

/** @returns {string[]} The latest first. */
export const knownNames = () => recall('names', []);

/** @param {string[]} names */
export function noteNames(names) {
  const earlier = knownNames().filter((known) => !names.some((name) => sameName(name, known)));
  remember('names', [...names, ...earlier].slice(0, MOST_KNOWN));
}

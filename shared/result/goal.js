/** Which way a match is won. */

/** @import {Recap} from './reckoning.js' */
import { gameOf } from '../room/game.js';
import { isCharged } from './reckoning.js';

/**
 * An earlier match's rules are not known, so there it goes by what was counted.
 * @param {Recap} recap
 */
export const lowestWinsIn = ({ rules, result }) => (rules ? gameOf(rules).lowest_wins : isCharged(result));

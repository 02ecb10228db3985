/** What a first round of trains teaches. */

/** @import {Lesson} from '../game/lessons.js' */
import { doubleFor } from '../../shared/trains/access.js';
import { heldSlots, isOnRun } from './position.js';

/** @type {Lesson[]} */
export const TRAIN_LESSONS = [
  { name: 'train_plan', when: (moment) => heldSlots(moment).length },
  { name: 'train_run', when: isOnRun },
  { name: 'train_double', when: ({ room, you }) => doubleFor(room, you.id) },
  { name: 'train_draw', when: ({ you }) => you.can_draw },
  { name: 'train_turn', when: (moment) => !isOnRun(moment) },
  { name: 'train_marker', when: ({ room: { trains = [] } }) => trains.some(({ marked }) => marked) },
];

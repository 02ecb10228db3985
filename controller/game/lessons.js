/** What a first round teaches. To teach something new, add a line here and its text. */

/** @import {GameFacts, YouView} from '../../shared/protocol.js' */
/** @import {InRoom} from '../state/situation.js' */
import { recall, remember } from '../../shared/browser/storage.js';
import { listOf, t } from '../../shared/lang/index.js';
import { describeGoal, gameOf } from '../../shared/room/game.js';
import { canPickAhead } from '../state/ahead.js';
import { isCovered, isMyTurn, me, partnersOf } from '../state/situation.js';

/**
 * @typedef {InRoom & {you: YouView, game: GameFacts}} Moment
 * @typedef {object} Lesson
 * @property {string} name Without `words`, it also names its text.
 * @property {(moment: Moment) => unknown} [when] It stays up a while, so its text must stay true.
 * @property {(moment: Moment) => string} [words]
 */

const EXPLAINED_SCORING = ['rivals_pips', 'hands_beaten', 'team_pips', 'one_point', 'last_tile'];

/** @type {Lesson[]} Of those that are due, the first is taught. A layout's own come after these. */
const FIRST_LESSONS = [
  { name: 'goal', words: (moment) => t(`controller.lesson.goal.${goalOf(moment)}`) },
  { name: 'match', words: ({ room }) => describeGoal(room.rules, 'about') },
];

/** @type {Lesson[]} */
export const LINE_LESSONS = [
  { name: 'partners', when: (moment) => partnersOf(moment).length, words: nameThePartners },
  { name: 'anticlockwise', when: ({ game }) => !game.clockwise },
  { name: 'six_love', when: ({ room }) => room.rules.six_love },
  { name: 'ends_score', when: ({ game }) => game.ends_score },
  { name: 'last_lap', when: ({ room }) => room.last_lap },
  { name: 'draw', when: ({ you }) => you.can_draw },
  { name: 'pass', when: ({ you, game }) => you.can_pass && game.draws },
  { name: 'pass_at_once', when: ({ you, game }) => you.can_pass && !game.draws },
  { name: 'fit', when: ({ room }) => room.line },
  { name: 'spinner', when: ({ room, game }) => game.spinner && 'up' in room.ends },
  { name: 'ahead', when: (moment) => moment.room.line && canPickAhead(moment) },
  { name: 'arrange', when: (moment) => moment.room.line && isIdle(moment) && moment.you.hand.length > 2 },
];

/** @param {Moment} moment */
function goalOf({ room, game: { scoring, lowest_wins: lowestWins } }) {
  if (room.rules.counts === 'all') return 'all_pips';
  if (EXPLAINED_SCORING.includes(scoring)) return scoring;
  return lowestWins ? 'lowest' : 'other';
}

/** @param {Moment} moment */
function nameThePartners(moment) {
  const partners = partnersOf(moment);
  const names = listOf(partners.map(({ name }) => name));
  return partners.length === 1 ? t('controller.lesson.partner', { names }) : t('controller.lesson.team');
}

/** @param {Moment} moment */
const isIdle = (moment) => !isMyTurn(moment) && !isCovered(moment);

/** @returns {Record<string, string[] | true>} By game: the lessons given, or true for no more. */
const taught = () => recall('taught', {});

/** @type {(game: string, given: string[] | true) => void} */
const note = (game, given) => remember('taught', { ...taught(), [game]: given });

/**
 * @param {InRoom} session
 * @param {Lesson[]} lessons
 * @returns {{words: () => string, done: () => void} | undefined}
 */
export function lessonDue(session, lessons) {
  const { room, you } = session;
  const { game } = room.rules;
  const given = taught()[game] || [];
  const player = me(session);
  if (given === true || !you || !player || !player.seated) return undefined;
  const moment = { ...session, you, game: gameOf(room.rules) };
  const lesson = [...FIRST_LESSONS, ...lessons].find(({ name, when }) => !given.includes(name) && (!when || when(moment)));
  if (!lesson) return undefined;
  return {
    words: () => (lesson.words ? lesson.words(moment) : t(`controller.lesson.${lesson.name}`)),
    done: () => taught()[game] === true || note(game, [...given, lesson.name]),
  };
}

/**
 * The teaching of a game ends with the first round in which there was any.
 * @param {InRoom} session
 */
export function endLessons({ room }) {
  const played = room.result && room.result.kind !== 'abandoned';
  if (played && Array.isArray(taught()[room.rules.game])) note(room.rules.game, true);
}

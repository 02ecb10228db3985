/** The work of a review: fetches rounds, and has their choices judged one at a time. No DOM. */

/** @import {Judgement, Played, Replay, ServerError} from '../../shared/protocol.js' */
/** @import {Round} from '../../shared/replay/panel.js' */
import { fetchReplay, fetchVerdict } from '../../shared/replay/requests.js';

/**
 * @typedef {{at: number, play: Played, verdict: Judgement | null}} Choice
 * @typedef {{round: Round, replay: Replay | null, choices: Choice[], isLost: boolean}} Chapter
 * @typedef {ReturnType<typeof createStudy>} Study
 */

/**
 * @param {string} code
 * @param {readonly Round[]} rounds
 * @param {readonly number[]} players Whose choices to judge.
 */
export function createStudy(code, rounds, players) {
  /** @type {Chapter[]} */
  const chapters = rounds.map((round) => ({ round, replay: null, choices: [], isLost: false }));
  /** @type {Set<() => void>} */
  const followers = new Set();
  /** @type {ServerError | null} */
  let failure = null;
  let isWorking = false;

  /** @param {Chapter} chapter */
  async function read(chapter) {
    const replay = chapter.replay || (await fetchReplay(code, Number(chapter.round.record)));
    if (chapter.replay) return chapter.replay;
    replay.frames.forEach(({ is_choice: isChoice, room: { last } }, at) => {
      if (isChoice && last && last.kind === 'play' && players.includes(last.player)) {
        chapter.choices.push({ at, play: last, verdict: null });
      }
    });
    chapter.replay = replay;
    return replay;
  }

  /** @param {Chapter} chapter */
  async function advance(chapter) {
    const choice = chapter.choices.find(({ verdict }) => !verdict);
    try {
      if (choice) choice.verdict = await fetchVerdict(code, Number(chapter.round.record), choice.at);
      else await read(chapter);
    } catch (caught) {
      const error = /** @type {ServerError} */ (caught);
      if (error.reason === 'no_such_record') chapter.isLost = true;
      else failure = error;
    }
  }

  /** It stops when nobody follows it, so a closed review costs the server nothing more. */
  async function work() {
    if (isWorking) return;
    [isWorking, failure] = [true, null];
    for (let next = unfinished(); next && followers.size && !failure; next = unfinished()) {
      await advance(next);
      followers.forEach((follower) => follower());
    }
    isWorking = false;
  }

  const unfinished = () => chapters.find((chapter) => shareDone(chapter) < 1);

  return {
    chapters,
    players,
    read,
    work,
    failure: () => failure,
    /** From 0 to 1. */
    progress: () => chapters.reduce((sum, chapter) => sum + shareDone(chapter), 0) / Math.max(1, chapters.length),
    isDone: () => !unfinished(),
    /** @type {(follower: () => void) => () => void} Gives the way to stop following. */
    follow(follower) {
      followers.add(follower);
      return () => followers.delete(follower);
    },
  };
}

/** @param {Chapter} chapter */
function shareDone({ replay, choices, isLost }) {
  if (isLost) return 1;
  return replay ? (1 + choices.filter(({ verdict }) => verdict).length) / (1 + choices.length) : 0;
}

/** @param {Choice} choice */
export const isFlagged = ({ verdict }) => Boolean(verdict && verdict.better);

/** @param {Choice} choice */
export const kindOf = (choice) => (isFlagged(choice) ? 'tip' : choice.verdict ? 'sound' : 'open');

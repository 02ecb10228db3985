/** Which room this screen shows: a kept one, an unfinished game, the lobby it had, or a new one. */

/** @import {RoomInfo} from '../../shared/net/routes.js' */
/** @import {ServerError} from '../../shared/protocol.js' */
import { keyOf, recall, remember, rememberKey } from '../../shared/browser/storage.js';
import { errorText, listOf, t } from '../../shared/lang/index.js';
import { appUrl, openRoom, resumeRoom, roomInfo, showAddress } from '../../shared/net/routes.js';
import { withPassword } from '../../shared/panels/password.js';
import { keptRoomsFor } from '../history/kept.js';
import { pickRoom } from '../history/pick-room.js';
import { hostPass, passInAddress } from '../hosting/pass.js';
import { ask } from './splash.js';

/** @typedef {{code: string, key: string | null}} Room Without its key a room is only watched. */
/** @typedef {{room: Room, info: RoomInfo}} Found */

const LAST_ROOM = 'table';
/** A match that was stopped for the day, and then passed over for a new game. */
const PUT_BY = 'table:put-by';
const RETRY_MS = 5000;

/**
 * @param {string} code
 * @returns {Room}
 */
export function storedRoom(code) {
  return { code, key: keyOf(code) };
}

/** @returns {Promise<Room>} */
export async function findRoom() {
  const pass = takePass();
  ask({ title: t('display.connecting') });
  const [kept, ...earlier] = await persist(() => Promise.all([keptRoomsFor(pass || hostPass()), latestRoom(pass), roomPutBy()]));
  const [latest, putBy] = earlier.map((found) => (found && kept.some(({ code }) => code === found.room.code) ? null : found));
  const lobby = latest && latest.info.phase === 'lobby' ? latest.room : null;
  const offers = latest && !lobby ? [latest] : [];
  if (putBy && !offers.some(({ room }) => room.code === putBy.room.code)) offers.push(putBy);
  const wish = kept.length ? await pickRoom(kept, offers.length > 0) : 'unfinished';
  const chosen = wish === 'unfinished' ? await offer(offers) : null;
  const passedOver = offers.find((found) => found !== chosen && isStopped(found.info));
  if (passedOver) {
    rememberKey(passedOver.room.code, passedOver.room.key);
    remember(PUT_BY, passedOver.room.code);
  }
  if (typeof wish === 'object') return { code: wish.code, key: await persist(async () => wish.getKey()) };
  return chosen ? chosen.room : lobby || persist(() => withPassword(openRoom));
}

/**
 * Keeps the key and takes the room's own address, so that a reload comes back to it.
 * @param {Room} room
 */
export function settleIn({ code, key }) {
  if (key) {
    rememberKey(code, key);
    remember(LAST_ROOM, code);
  }
  // The icons' relative addresses would lead nowhere from the new address.
  for (const link of document.querySelectorAll('link')) {
    if (link.rel.endsWith('icon')) link.setAttribute('href', link.href);
  }
  showAddress(appUrl(`r/${code}/table`));
}

/** The pass is a secret, and the address bar is on a screen that everyone can see. */
function takePass() {
  const pass = passInAddress();
  showAddress(location.pathname);
  return pass;
}

/** @param {string | null} pass */
async function latestRoom(pass) {
  const lastCode = recall(LAST_ROOM, '');
  const room = (pass && (await resumeRoom(pass))) || (lastCode && storedRoom(lastCode));
  return room ? lookUp(room) : null;
}

async function roomPutBy() {
  const code = recall(PUT_BY, '');
  const found = code ? await lookUp(storedRoom(code)) : null;
  return found && isStopped(found.info) ? found : null;
}

/** @type {(room: Room) => Promise<Found | null>} */
async function lookUp(room) {
  const info = await roomInfo(room.code).catch(unlessDamaged);
  return info && { room, info };
}

/** @param {RoomInfo} info */
const isStopped = ({ phase, paused }) => phase === 'round_over' && paused;

/**
 * A saved room that can't be read must not stand in the way of a new one.
 * @param {ServerError} error
 */
function unlessDamaged(error) {
  if (error.code !== 'damaged_room') throw error;
  return null;
}

/** @type {(offers: Found[]) => Promise<Found | null>} Null for a new game. */
async function offer([first, ...earlier]) {
  if (!first) return null;
  const { info } = first;
  const answer = await ask({
    title: t(isStopped(info) ? 'stopping.offer.title' : 'display.resume.title'),
    text: `${describeProgress(info)}: ${listOf(info.players)}`,
    answers: [t('display.resume.go_on'), t('display.new_game'), ...earlier.map(() => t('stopping.offer.earlier'))],
  });
  if (answer === 0) return first;
  return answer === 1 ? null : offer(earlier);
}

/** @param {RoomInfo} info */
function describeProgress({ phase, rules: { game: name, rounds }, rounds_played: round }) {
  const game = t(`rules.game.${name}`);
  if (phase !== 'round_over' || !round) return game;
  return rounds ? t('stopping.offer.after_of', { game, round, rounds }) : t('stopping.offer.after', { game, round });
}

/**
 * Says why a request failed, and repeats it until it works. A password is asked for again only on request.
 * @template T
 * @param {() => Promise<T>} request
 * @returns {Promise<T>}
 */
async function persist(request) {
  for (;;) {
    try {
      return await request();
    } catch (error) {
      const refusal = /** @type {ServerError} */ (error);
      const text = errorText(refusal);
      await new Promise((resolve) => {
        ask({ title: t('display.failed.title'), text, answers: [t('display.failed.retry')] }).then(resolve);
        if (refusal.code !== 'password') setTimeout(resolve, RETRY_MS);
      });
    }
  }
}

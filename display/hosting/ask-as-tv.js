/** A TV at the short address: it shows a number, and waits for the host's table to allow it. */

/** @import {RoomKey} from '../../shared/net/routes.js' */
/** @import {ServerError} from '../../shared/protocol.js' */
import { newSecret } from '../../shared/browser/secret.js';
import { forget, recall, remember } from '../../shared/browser/storage.js';
import { el } from '../../shared/dom/dom.js';
import { errorText, t } from '../../shared/lang/index.js';
import { appPath, post } from '../../shared/net/routes.js';
import { ask } from '../opening/splash.js';
import { showCard } from './card.js';

const ASK_EVERY_MS = 1000;
const TICKET = 'tv-ticket';

export const isTvAddress = () => /(^|\/)tv$/.test(appPath());

/** @returns {Promise<RoomKey>} */
export async function askAsTv() {
  let shown = '';
  for (;;) {
    const ticket = recall(TICKET, '') || newSecret();
    remember(TICKET, ticket);
    const { room, refused, number, error } = await post(appPath(), { ticket }).catch((error) => ({ error }));
    if (room || refused) forget(TICKET);
    if (room) return room;
    const news = error ? error.reason : `${number} ${refused}`;
    if (refused) await askAgain(t('hosting.tv.refused'), t('hosting.tv.refused_text'));
    else if (error && error.code === 'no_such_room') await askAgain(t('hosting.tv.lost'), t('hosting.tv.lost_text'));
    else {
      if (news !== shown) showWait(number, error);
      await new Promise((resolve) => setTimeout(resolve, ASK_EVERY_MS));
    }
    shown = news;
  }
}

/** @type {(title: string, text: string) => Promise<number>} */
const askAgain = (title, text) => ask({ title, text, answers: [t('hosting.tv.again')] });

/**
 * @param {number} number
 * @param {ServerError} [error]
 */
function showWait(number, error) {
  if (error) return void ask({ title: t('display.connecting'), text: errorText(error) });
  const digits = Array.from(String(number), (digit) => el('span', {}, digit));
  showCard(
    el('h1', { tabindex: -1 }, t('hosting.tv.waiting')),
    el('p', { class: 'tv-number', translate: 'no' }, digits),
    el('p', {}, t('hosting.tv.waiting_text')),
  );
}

/** @import {ClaimView, ClientMessage, RoomView} from '../protocol.js' */
import { badge } from '../badges.js';
import { el, loadStyles, syncKeyed } from '../dom.js';
import { currentLanguage, onLanguageChange, t } from '../lang/index.js';
import { playerOf } from '../players.js';

/**
 * A banner for each request to take over a place. The narrator does the announcing.
 * @param {HTMLElement} element
 * @param {(message: ClientMessage) => unknown} send
 */
export function createClaims(element, send) {
  loadStyles(new URL('claims.css', import.meta.url).href);
  let redraw = () => {};
  onLanguageChange(() => redraw());

  /**
   * @param {ClaimView} claim
   * @param {string} name
   */
  function answers(claim, name) {
    /** @param {'allow' | 'deny'} answer */
    const button = (answer) =>
      el(
        'button',
        {
          class: answer === 'allow' ? 'button primary' : 'button',
          'aria-label': t(`panels.claim.${answer}_for`, { name }),
          onclick: () =>
            send({ type: 'answer_claim', claim: claim.id, approve: answer === 'allow' }),
        },
        t(`panels.claim.${answer}`),
      );
    return el('div', { class: 'claim-answers' }, button('deny'), button('allow'));
  }

  /**
   * @param {RoomView} room
   * @param {readonly number[]} [answerableIds]
   */
  function show(room, answerableIds = []) {
    redraw = () => show(room, answerableIds);
    const banners = [];
    for (const claim of room.claims || []) {
      const player = playerOf(room, claim.player);
      if (player) banners.push({ claim, player, answerable: answerableIds.includes(claim.id) });
    }
    syncKeyed(
      element,
      banners,
      ({ claim, player, answerable }) =>
        [claim.id, player.name, answerable, currentLanguage()].join(),
      ({ claim, player, answerable }) => {
        const { name } = player;
        const text = t(answerable ? 'panels.claim.question' : 'say.claim', { name });
        return el(
          'div',
          { class: 'claim' },
          el('p', {}, badge(player.badge), el('span', {}, text)),
          answerable && answers(claim, name),
        );
      },
    );
  }

  return { show };
}

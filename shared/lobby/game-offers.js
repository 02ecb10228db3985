/** Whole games that are one tap away: the one for a big table, and a quick one. */

/** @import {Rules} from '../protocol.js' */
/** @import {Company} from './match-length.js' */
import { icon } from '../art/icons.js';
import { el, redraw } from '../dom/dom.js';
import { t } from '../lang/index.js';
import { GAME_NAMES, gameOf } from '../room/game.js';
import { describeLength } from './match-length.js';

const FEWEST_IN_A_CROWD = 6;
const [FULL] = GAME_NAMES.map((game) => gameOf({ game }))
  .filter(({ card }) => card.for_crowds)
  .map(({ defaults }) => defaults);
const QUICK = { ...FULL, rounds: 1 };

/**
 * An offer that has been taken stays where it is, so that a remote keeps its place.
 * @param {(rules: Rules) => void} onPick
 */
export function createGameOffers(onPick) {
  const [full, quick] = [FULL, QUICK].map((offered) =>
    el('button', { type: 'button', class: 'button game-offer', onclick: () => onPick(offered) }),
  );

  /** @type {(rules: Rules, company: Company) => void} */
  function show(rules, company) {
    /** @type {(button: HTMLElement, offered: Rules, text: string) => void} */
    function offer(button, offered, text) {
      const taken = rules.game === offered.game && rules.rounds === offered.rounds;
      const length = el('small', {}, taken && icon('check'), describeLength(offered, company));
      button.setAttribute('aria-pressed', String(taken));
      redraw(button, el('span', {}, text), ' ', length);
    }

    const players = company.people + company.computers;
    const { suits, for_crowds: forCrowds } = gameOf(rules).card;
    const game = t(`rules.game.${FULL.game}`);
    full.hidden = players < FEWEST_IN_A_CROWD || (players <= suits[1] && !forCrowds);
    // Alone under another game's card, it would pass for a short match of that game.
    offer(quick, QUICK, t(full.hidden ? 'rules.offer.quick_alone' : 'rules.offer.quick', { game }));
    offer(full, FULL, t(forCrowds ? 'rules.offer.full' : 'rules.offer.big_table', { game }));
    full.classList.toggle('recommended', !forCrowds);
  }

  return { element: el('div', { class: 'game-offers' }, full, quick), show };
}

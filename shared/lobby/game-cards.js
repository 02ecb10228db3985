/** The games, as illustrated cards of which one is picked. */

/** @import {Rules} from '../protocol.js' */
/** @import {Company} from './match-length.js' */
import { gamePicture } from '../art/game-pictures.js';
import { icon } from '../art/icons.js';
import { el, redraw, setText } from '../dom/dom.js';
import { t } from '../lang/index.js';
import { newId } from '../panels/controls.js';
import { GAME_NAMES, gameOf, withChange } from '../room/game.js';
import { describeLength } from './match-length.js';

/** @param {(game: string) => void} onPick */
export function createGameCards(onPick) {
  const cards = GAME_NAMES.map((game) => createCard(game, onPick));
  const element = el('div', { class: 'game-cards', role: 'radiogroup' }, cards.map((card) => card.element));

  /** @type {(rules: Rules, company: Company) => void} */
  function show(rules, company) {
    element.setAttribute('aria-label', t('rules.game'));
    for (const card of cards) card.show(rules, company);
  }

  return { element, show };
}

/**
 * @param {string} game
 * @param {(game: string) => void} onPick
 */
function createCard(game, onPick) {
  const name = el('b', { id: newId() });
  const line = el('span', { class: 'game-card-line', id: newId() });
  const facts = el('span', { class: 'game-card-facts', id: newId() });
  const element = el(
    'button',
    {
      type: 'button',
      class: 'game-card',
      role: 'radio',
      'aria-labelledby': name.id,
      'aria-describedby': `${line.id} ${facts.id}`,
      onclick: () => onPick(game),
    },
    el('span', { class: 'game-card-picture' }, gamePicture(game), icon('check')),
    el('span', { class: 'game-card-words' }, name, line),
    facts,
  );

  /** @type {(rules: Rules, company: Company) => void} */
  function show(rules, company) {
    const [fewest, most] = gameOf({ game }).card.suits;
    const suits = t(fewest === most ? 'rules.suits.exactly' : 'rules.suits.between', { fewest, most });
    const length = describeLength(withChange(rules, { game }), company);
    element.setAttribute('aria-checked', String(game === rules.game));
    setText(name, t(`rules.game.${game}`));
    setText(line, t(`rules.about.${game}`));
    redraw(facts, el('span', {}, suits), ' ', length ? el('span', {}, icon('clock'), length) : null);
  }

  return { element, show };
}

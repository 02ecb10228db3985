/** A game's options, folded away until they are wanted. */

/** @import {GameFacts, Rules} from '../protocol.js' */
/** @import {Company} from './match-length.js' */
import { icon } from '../art/icons.js';
import { el, setText } from '../dom/dom.js';
import { t } from '../lang/index.js';
import { createChoice, createSwitch } from '../panels/controls.js';
import { describeGoal, gameOf, isHouseGame } from '../room/game.js';
import { describeLength } from './match-length.js';
import { describeRules } from './rules-summary.js';

/**
 * @typedef {object} Option
 * @property {keyof Rules} name Its heading is the text rules.option.NAME.
 * @property {(game: GameFacts) => (string | number)[]} [values] Without any, it is a switch.
 *   A word has the texts rules.value.NAME.WORD and rules.note.NAME.WORD. Numbers and switches
 *   have rules.note.NAME, which is given the `{value}`.
 * @property {boolean} [setsLength] Each value shows its minutes, and the note is the match's goal.
 * @property {Partial<Rules>} [alone] With no partners it has to be this, and is not shown.
 */

/** In a race this short a round is worth a point or so, and so is a bonus. */
const SHORT_RACE = 10;

/** @param {GameFacts} game */
const bonusPoints = ({ defaults }) => (defaults.target < SHORT_RACE ? [0, 1, 2] : [0, 10, 25, 30, 50, 100]);

/** @type {(game: GameFacts) => number[]} Trains can go on until every double has been the engine. */
const roundCounts = ({ layout, top }) => (layout === 'trains' ? [1, 3, 5, 9, top + 1] : [1, 2, 4, 6, 8, 12]);

/** @type {Option[]} A game shows those that are among its `options`. */
const OPTIONS = [
  { name: 'target', values: (game) => game.targets, setsLength: true },
  { name: 'rounds', values: roundCounts, setsLength: true },
  { name: 'first_turn', values: () => ['run', 'one'] },
  { name: 'double_blank', values: () => [0, 25, 50] },
  { name: 'six_love' },
  { name: 'opening', values: () => ['highest', 'winner', 'rotate'] },
  { name: 'partners' },
  { name: 'counts', values: () => ['rivals', 'all'] },
  {
    name: 'block',
    values: () => ['lighter_team', 'lightest_player', 'blocker_or_next'],
    alone: { block: 'lightest_player' },
  },
  { name: 'capicua', values: bonusPoints },
  { name: 'chuchazo', values: bonusPoints },
  { name: 'pase_corrido', values: bonusPoints },
  { name: 'pase_de_salida', values: bonusPoints, alone: { pase_de_salida: 0 } },
  { name: 'premios' },
];

/** @type {(option: Option, rules: Rules) => boolean} */
const isOffered = ({ name, alone }, rules) => gameOf(rules).options.includes(name) && (rules.partners || !alone);

/** @param {(change: Partial<Rules>) => void} onChange */
export function createHouseRules(onChange) {
  const title = el('b');
  const inForce = el('span', { class: 'note' });
  const homesDiffer = el('p', { class: 'note homes-differ' });
  const rows = OPTIONS.map((option) => (option.values ? choiceFor : switchFor)(option, change));
  /** @type {Rules} */
  let shown;
  const element = el(
    'details',
    { class: 'house-rules' },
    el('summary', {}, el('span', {}, title, ' ', inForce), icon('down')),
    homesDiffer,
    el('div', { class: 'house-options' }, rows.map((row) => row.element)),
  );
  element.addEventListener('toggle', () => element.open && element.scrollIntoView({ block: 'nearest' }));

  /** @param {Partial<Rules>} wanted */
  function change(wanted) {
    const parted = wanted.partners === false ? OPTIONS.filter((option) => isOffered(option, shown)) : [];
    onChange(Object.assign({}, wanted, ...parted.map(({ alone }) => alone)));
  }

  /** @type {(rules: Rules, company: Company) => void} */
  function show(rules, company) {
    shown = rules;
    homesDiffer.hidden = !isHouseGame(rules);
    setText(homesDiffer, t('rules.homes_differ'));
    setText(title, t('rules.house'));
    setText(inForce, describeRules(rules).slice(1).join(' · '));
    OPTIONS.forEach((option, index) => {
      const row = rows[index];
      row.element.hidden = !isOffered(option, rules);
      if (!row.element.hidden) row.show(rules, company);
    });
  }

  return { element, show };
}

/** @typedef {{element: HTMLElement, show: (rules: Rules, company: Company) => void}} Row */

/** @type {(option: Option, onChange: (change: Partial<Rules>) => void) => Row} */
function switchFor({ name }, onChange) {
  const { element, show } = createSwitch((on) => onChange({ [name]: on }));
  return {
    element,
    show(rules) {
      const note = t(name === 'partners' && gameOf(rules).seats ? 'rules.note.pairs' : `rules.note.${name}`);
      show({ name: t(`rules.option.${name}`), on: Boolean(rules[name]), note });
    },
  };
}

/** @type {(option: Option, onChange: (change: Partial<Rules>) => void) => Row} */
function choiceFor({ name, values = () => [], setsLength }, onChange) {
  const choice = createChoice((value) => onChange({ [name]: value }));

  /** @type {(rules: Rules, value: string | number) => string} */
  function noteOn(rules, value) {
    if (setsLength) return describeGoal(rules, 'about');
    return typeof value === 'string' ? t(`rules.note.${name}.${value}`) : t(`rules.note.${name}`, { value });
  }

  return {
    element: choice.element,
    show(rules, company) {
      const game = gameOf(rules);
      const [picked, usual] = /** @type {(string | number)[]} */ ([rules[name], game.defaults[name]]);
      // The game's own value, or one that a program has set, may not be on offer.
      const offered = Array.from(new Set([...values(game), usual, picked]));
      if (typeof picked === 'number') offered.sort((a, b) => Number(a) - Number(b));
      const options = offered.map((value) => ({
        value,
        text: typeof value === 'string' ? t(`rules.value.${name}.${value}`) : String(value || t('rules.off')),
        detail: setsLength ? describeLength({ ...rules, [name]: value }, company, 'bare') : '',
      }));
      choice.show({ name: t(`rules.option.${name}`), options, picked, note: noteOn(rules, picked) });
    },
  };
}

/** Setting up a game against the computer. */

/** @import {Level, Rules} from '../../shared/protocol.js' */
import { recall, remember } from '../../shared/browser/storage.js';
import { el } from '../../shared/dom/dom.js';
import { t } from '../../shared/lang/index.js';
import { createChoice, createSwitch } from '../../shared/panels/controls.js';
import { gameOf } from '../../shared/room/game.js';
import { recordAgainst } from '../state/bookmarks.js';
import { nameBox } from '../widgets/widgets.js';
import { keptChoices, openNewGame } from './new-game.js';

const RIVALS = [1, 2, 3];
const AT_A_TABLE_OF_FOUR = 3;

/** @param {Rules} rules */
const takesFour = (rules) => rules.partners || gameOf(rules).seats !== null;

export function openComputerGame() {
  const usual = { level: /** @type {Level} */ ('medium'), rivals: 1, fast: false };
  const { choices, choose } = keptChoices('computer-game', usual, () => draw());
  const levels = createChoice((/** @type {Level} */ level) => choose({ level }));
  const rivals = createChoice((/** @type {number} */ count) => choose({ rivals: count }));
  const pace = createSwitch((fast) => choose({ fast }));
  levels.element.classList.add('levels');
  const box = nameBox(recall('name', ''));
  box.placeholder = t('home.default_name', { number: 1 });
  const caption = el('span', { class: 'setting-name' }, t('controller.your_name'));
  const name = el('label', { class: 'setting own-name' }, caption, box);

  /** @param {Level} level */
  function levelOption(level) {
    const { wins, losses } = recordAgainst(level);
    return { value: level, text: t(`level.${level}`), detail: `${wins}–${losses}` };
  }

  /**
   * A game with fewer levels gives its strongest for any that it lacks.
   * @param {Rules} rules
   */
  function levelFor(rules) {
    const offered = gameOf(rules).levels;
    return offered.includes(choices.level) ? choices.level : offered[offered.length - 1];
  }

  /** @param {Rules} rules */
  const computersFor = (rules) => (takesFour(rules) ? AT_A_TABLE_OF_FOUR : choices.rivals);

  const draw = openNewGame({
    name: 'computer',
    controls: [levels.element, rivals.element, name, pace.element],
    company: (rules) => ({ people: 1, computers: computersFor(rules), fast: choices.fast }),
    show(rules) {
      const level = levelFor(rules);
      const note = t('controller.record', { level: t(`level.${level}`), ...recordAgainst(level) });
      levels.show({ name: t('home.level'), options: gameOf(rules).levels.map(levelOption), picked: level, note });
      const options = RIVALS.map((value) => ({ value, text: String(value) }));
      rivals.show({ name: t('home.rivals'), options, picked: choices.rivals, note: '' });
      rivals.element.hidden = takesFour(rules);
      pace.show({ name: t('home.fast'), note: t('home.fast_note'), on: choices.fast });
    },
    nameBoxes: () => [box],
    plan(rules, names) {
      if (box.value.trim()) remember('name', names[0]);
      const computers = Array(computersFor(rules)).fill(levelFor(rules));
      return { names, computers, fast: choices.fast };
    },
  });
}

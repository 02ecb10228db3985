/** @import {Rules} from '../protocol.js' */
/** @import {Company} from './match-length.js' */
import { el, loadStyles } from '../dom/dom.js';
import { controlStyles } from '../panels/controls.js';
import { createGameCards } from './game-cards.js';
import { createHouseRules } from './house-rules.js';

export const pickerStyles = controlStyles.then(() => loadStyles(new URL('rules-picker.css', import.meta.url)));

/**
 * It keeps no rules of its own: `onChange` gets the one that was changed, and `show` draws them.
 * @param {(change: Partial<Rules>) => void} onChange
 */
export function createRulesPicker(onChange) {
  const parts = [createGameCards((game) => onChange({ game })), createHouseRules(onChange)];
  return {
    element: el('div', { class: 'rules-picker' }, parts.map(({ element }) => element)),
    /** @type {(rules: Rules, company: Company) => void} */
    show: (rules, company) => parts.forEach((part) => part.show(rules, company)),
  };
}

/** @import {RoomView, Rules} from '../protocol.js' */
import { t } from '../lang/index.js';
import { describeGoal, gameOf } from '../room/game.js';

/**
 * The rules in a few words each.
 * @param {Rules} rules
 */
export function describeRules(rules) {
  return [
    t(`rules.game.${rules.game}`),
    describeGoal(rules, 'chip'),
    t(`rules.chip.${rules.opening}`),
    ...(rules.partners ? [t('rules.option.partners')] : []),
    ...(!rules.partners && gameOf(rules).seats ? [t('rules.cut_throat')] : []),
    ...(rules.first_turn === 'one' ? [t('rules.chip.one_tile')] : []),
    ...(rules.double_blank ? [t('rules.chip.double_blank', { points: rules.double_blank })] : []),
    ...(rules.six_love ? [t('rules.option.six_love')] : []),
  ];
}

/**
 * What changes at the next match, if anything.
 * @param {RoomView} room
 */
export function describeNextRules({ rules, next_rules: next }) {
  if (!next) return '';
  const [now, then] = [rules, next].map(describeRules);
  const added = then.filter((rule) => !now.includes(rule));
  const single = added.length === 1 && then.length >= now.length;
  return single ? t('rules.next.one', { rule: added[0] }) : t('rules.next.several');
}

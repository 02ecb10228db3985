/** The host's first tab: the rules. */

/** @import {RoomView} from '../protocol.js' */
/** @import {Host} from './host.js' */
import { el, setText } from '../dom/dom.js';
import { t } from '../lang/index.js';
import { chooseRules } from '../lobby/game-choice.js';
import { companyIn } from '../lobby/match-length.js';
import { createRulesPicker } from '../lobby/rules-picker.js';

/** @param {Host} host */
export function createGameTab(host) {
  const later = el('h3', { class: 'host-later' });
  const picker = createRulesPicker((change) => chooseRules(room, host.send, change));
  /** @type {RoomView} */
  let room;

  /** @param {RoomView} latest */
  function show(latest) {
    room = latest;
    later.hidden = room.phase === 'lobby';
    setText(later, t('host.from_next_match'));
    picker.show(room.next_rules || room.rules, companyIn(room));
  }

  return { element: el('div', {}, later, picker.element), show };
}

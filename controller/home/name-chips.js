/** The names that this device has used, to be tapped into a game or out of it. */

import { el, verbatim } from '../../shared/dom/dom.js';
import { t } from '../../shared/lang/index.js';
import { sameName } from '../../shared/room/players.js';
import { knownNames } from '../state/known-names.js';

/**
 * A name goes to the first empty box, or to one more. With no more to be had, it takes the last.
 * @param {{count: number, names: string[]}} choices Only the first `count` names play.
 * @param {string} name
 */
export function withNameToggled({ count, names: before }, name) {
  const names = before.map((each) => (sameName(each, name) ? '' : each));
  if (before.slice(0, count).some((each) => sameName(each, name))) return { count, names };
  const empty = names.slice(0, count).findIndex((each) => !each.trim());
  const at = empty >= 0 ? empty : Math.min(count, names.length - 1);
  names[at] = name;
  return { count: Math.max(count, at + 1), names };
}

/** @param {(name: string) => void} onTap */
export function createNameChips(onTap) {
  const known = knownNames();
  const chips = known.map((name) => el('button', { type: 'button', onclick: () => onTap(name) }, verbatim(name)));
  const element = el('div', { class: 'name-chips', role: 'group', 'aria-label': t('history.names'), hidden: true }, chips);

  /** @param {string[]} playing Until a name is missing from these, there is nothing to offer. */
  function show(playing) {
    const pressed = known.map((name) => playing.some((each) => sameName(each, name)));
    chips.forEach((chip, at) => chip.setAttribute('aria-pressed', String(pressed[at])));
    if (pressed.includes(false)) element.hidden = false;
  }

  return { element, show };
}

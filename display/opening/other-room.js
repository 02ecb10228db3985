/** For a big screen that came for a party which is already on: to play in it, or to show it. */

import { el, setText } from '../../shared/dom/dom.js';
import { t } from '../../shared/lang/index.js';
import { codeBox, goToRoom } from '../../shared/net/typed-code.js';
import { openDialog } from '../../shared/panels/dialog.js';
import { label } from '../widgets/controls.js';

/** Those that server/codes.py makes codes of. */
const LETTERS = 'BCDFGHJKMNPRSTWXZ';

export function otherRoom() {
  const box = Object.assign(codeBox(), { id: 'code' });
  const problem = el('p', { class: 'code-problem', role: 'alert' });
  const showTable = () => (box.value.trim() ? go(box.value, '/table', problem) : spellCode());
  box.addEventListener('input', () => setText(problem, ''));

  /** @param {Event} event */
  function join(event) {
    event.preventDefault();
    go(box.value, '', problem);
  }

  return el(
    'form',
    { class: 'other-room', onsubmit: join },
    el('label', { for: box.id }, label('display.other_room.code')),
    box,
    el('button', { class: 'button' }, label('controller.join')),
    el('button', { class: 'button', type: 'button', onclick: showTable }, label('display.other_room.show')),
    problem,
  );
}

/** A remote has only arrows and OK, so each letter is a button. */
function spellCode() {
  const code = el('output', { class: 'spelt-code field', translate: 'no' });
  const problem = el('p', { class: 'code-problem', role: 'alert' });
  const erase = () => spell(code.value.slice(0, -1));
  const show = el(
    'button',
    { class: 'button primary', onclick: () => go(code.value, '/table', problem) },
    t('display.other_room.show'),
  );
  const keys = Array.from(LETTERS, (letter) =>
    el('button', { class: 'button', translate: 'no', onclick: () => spell(code.value + letter) }, letter),
  );
  keys.push(el('button', { class: 'button', 'aria-label': t('display.other_room.erase'), onclick: erase }, '←'));

  /** @param {string} letters */
  function spell(letters) {
    code.value = letters;
    setText(problem, '');
  }

  /** @param {KeyboardEvent} event */
  function type({ key, ctrlKey, metaKey }) {
    if (key === 'Backspace') erase();
    if (!/^[a-z]$/i.test(key) || ctrlKey || metaKey) return;
    spell(code.value + key.toUpperCase());
    show.focus();
  }

  const letters = el('div', { class: 'letter-keys' }, keys);
  const body = el('div', { class: 'spelling', onkeydown: type }, code, letters, show, problem);
  openDialog({ title: t('display.other_room.title'), body });
}

/**
 * @param {string} typed
 * @param {'' | '/table'} page
 * @param {HTMLElement} problem
 */
async function go(typed, page, problem) {
  setText(problem, '');
  setText(problem, await goToRoom(typed, page));
}

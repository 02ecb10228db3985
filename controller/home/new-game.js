/** What the two games on one device have in common: their dialog, their rules, and the start. */

/** @import {Company} from '../../shared/lobby/match-length.js' */
/** @import {Rules, ServerError} from '../../shared/protocol.js' */
/** @import {Plan} from '../one-device/plan.js' */
import { recall, remember, rememberKey } from '../../shared/browser/storage.js';
import { el, setText } from '../../shared/dom/dom.js';
import { errorText, t } from '../../shared/lang/index.js';
import { keptRules } from '../../shared/lobby/game-choice.js';
import { createGameOffers } from '../../shared/lobby/game-offers.js';
import { createRulesPicker, pickerStyles } from '../../shared/lobby/rules-picker.js';
import { appUrl, checkName, openRoom } from '../../shared/net/routes.js';
import { openDialog } from '../../shared/panels/dialog.js';
import { withPassword } from '../../shared/panels/password.js';
import { USUAL_RULES, gameOf, withChange } from '../../shared/room/game.js';
import { planToHash } from '../one-device/plan.js';
import { bookmarkGame } from '../state/bookmarks.js';
import { form, say } from '../widgets/widgets.js';

/**
 * @typedef {object} Mode
 * @property {'computer' | 'passed'} name
 * @property {HTMLElement[]} controls
 * @property {(rules: Rules) => void} show
 * @property {(rules: Rules) => Company} company
 * @property {() => HTMLInputElement[]} nameBoxes One for each person.
 * @property {(rules: Rules, names: string[]) => Plan} plan
 */

/**
 * Choices that are kept for next time.
 * @template {object} Choices
 * @param {string} key
 * @param {Choices} defaults
 * @param {() => void} onChange
 */
export function keptChoices(key, defaults, onChange) {
  /** @type {Choices} */
  const choices = { ...defaults, ...recall(key, {}) };
  /** @param {Partial<Choices>} change */
  function choose(change) {
    remember(key, Object.assign(choices, change));
    onChange();
  }
  return { choices, choose };
}

/**
 * The names as the server will have them. It rejects at the first that won't do, and points it out.
 * @param {HTMLInputElement[]} boxes An empty one stands for its player's number.
 */
async function namesIn(boxes) {
  /** @type {string[]} */
  const names = [];
  for (const box of boxes) {
    const typed = box.value.trim() || t('home.default_name', { number: names.length + 1 });
    try {
      names.push((await checkName(typed)).name);
    } catch (error) {
      if (/** @type {ServerError} */ (error).code === 'bad_message') pointOut(box);
      throw error;
    }
  }
  return names;
}

/** @param {HTMLInputElement} box */
function pointOut(box) {
  box.setAttribute('aria-invalid', 'true');
  box.addEventListener('input', () => box.removeAttribute('aria-invalid'), { once: true });
  box.focus();
}

/** @param {Mode} mode */
export function openNewGame(mode) {
  const key = `rules:${mode.name}`;
  /** @type {Rules} */
  let rules = keptRules(key) || { ...USUAL_RULES, opening: 'winner' };
  const offers = createGameOffers(choose);
  const picker = createRulesPicker(choose);
  const teams = el('p', { class: 'note teams-note' });
  const problem = el('p', { class: 'problem', role: 'alert' });
  const go = el('button', { class: 'button primary go' }, t('home.play'));
  let opening = false;

  /** @param {Partial<Rules>} change */
  function choose(change) {
    rules = withChange(rules, change);
    remember(key, rules);
    draw();
  }

  function draw() {
    mode.show(rules);
    for (const part of [offers, picker]) part.show(rules, mode.company(rules));
    say(teams, rules.partners ? t(`home.partners.${mode.name}`) : gameOf(rules).seats !== null && t('home.cut_throat'));
  }

  async function play() {
    if (opening) return;
    opening = true;
    setText(problem, '');
    try {
      const hash = planToHash(mode.plan(rules, await namesIn(mode.nameBoxes())));
      const { code, key: roomKey } = await withPassword((password) => openRoom(password, '?one_device', rules));
      rememberKey(code, roomKey);
      bookmarkGame({ code, hash }, 'own');
      location.assign(appUrl(`r/${code}${hash}`));
    } catch (error) {
      setText(problem, errorText(/** @type {ServerError} */ (error)));
      problem.scrollIntoView({ block: 'center' });
      opening = false;
    }
  }

  const choices = el('div', { class: 'choices' }, mode.controls, offers.element, picker.element, teams);
  const body = form(play, choices, problem, go);
  openDialog({
    title: t(`home.way.${mode.name}`),
    body,
    kind: 'new-game',
    styles: pickerStyles,
    draw,
  });
  go.focus({ preventScroll: true });
  return draw;
}

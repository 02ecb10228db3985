/** What a lobby says of the match to come. Each page styles it for its own screen. */

/** @import {RoomView, Rules} from '../protocol.js' */
import { gamePicture } from '../art/game-pictures.js';
import { el, redraw } from '../dom/dom.js';
import { t } from '../lang/index.js';
import { describeGoal, gameOf, isHouseGame, scoringOf } from '../room/game.js';
import { waitingIn } from '../room/queue.js';
import { companyIn, describeLength } from './match-length.js';

export function createGamePlan() {
  const picture = el('div', { class: 'plan-picture' });
  const words = el('div', { class: 'plan-words' });

  /** @param {RoomView} room */
  function show(room) {
    const { rules } = room;
    const aim = t(gameOf(rules).ends_score ? 'rules.aim.ends' : `rules.aim.${scoringOf(rules)}`);
    const notes = [queueNote(room), houseNote(rules)].filter(Boolean).join(' ');
    const length = describeLength(rules, companyIn(room));
    redraw(picture, gamePicture(rules.game), length ? el('p', { class: 'plan-length' }, length) : null);
    redraw(
      words,
      el('h2', {}, t(`rules.game.${rules.game}`)),
      el('p', {}, aim, ' ', el('b', {}, describeGoal(rules, 'about'))),
      notes ? el('p', { class: 'plan-notes' }, notes) : null,
    );
  }

  return { element: el('div', { class: 'plan' }, picture, words), show };
}

/** @param {RoomView} room */
function queueNote(room) {
  const rule = room.settings.all_rotate ? 'all_rotate' : 'winners_stay';
  return waitingIn(room).length > 0 && `${t(`host.switch.${rule}`)}.`;
}

/** @param {Rules} rules */
function houseNote(rules) {
  const { options, defaults } = gameOf(rules);
  const changed = /** @type {(keyof Rules)[]} */ (options).some((name) => rules[name] !== defaults[name]);
  return isHouseGame(rules) && t(changed ? 'rules.plan.changed' : 'rules.plan.usual');
}

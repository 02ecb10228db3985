/** "How to play" at a table of trains. It is fetched only there. */

/** @import {Rules} from '../protocol.js' */
import { badgeColour } from '../art/badges.js';
import { character } from '../art/characters.js';
import { icon } from '../art/icons.js';
import { el, loadStyles } from '../dom/dom.js';
import { loadTexts, t } from '../lang/index.js';
import { describeGoal, gameOf } from '../room/game.js';
import { drawMarker } from '../trains/pictures.js';
import { group, lying, passage, player, points, scene, sign, standing } from './parts.js';

export const ready = Promise.all([loadTexts('trains'), loadStyles(new URL('../trains/trains.css', import.meta.url))]);

/** @param {number} badge */
const owner = (badge) => el('span', { class: 'scene-player' }, character(badge));

/** @param {number} badge */
function marker(badge) {
  const node = el('span', { class: 'scene-marker' }, drawMarker());
  node.style.setProperty('--colour', badgeColour(badge));
  return node;
}

/** @param {string} text */
const penalty = (text) => el('b', { class: 'scene-points scene-against' }, text);

const SCENES = {
  build: () => [group(standing([12, 12]), lying([12, 5]), lying([5, 3], 'scene-fits')), owner(0)],
  turn: () => [group(lying([9, 4]), lying([4, 2], 'scene-fits')), marker(1), owner(1)],
  stuck: () => [standing(null), sign('→'), standing([2, 1], 'scene-dim'), sign('→'), marker(0)],
  double: () => [group(lying([2, 6]), standing([6, 6])), sign('←'), lying([6, 1], 'scene-fits')],
  count: () => [player(0, 'winning', icon('check')), points('0'), player(1, 'stuck', lying([6, 3])), penalty('+9')],
};

/** @type {(name: keyof typeof SCENES, ...sentences: (string | false)[]) => Element} */
const step = (name, ...sentences) =>
  el('li', {}, scene(SCENES[name]()), passage(t(`help.trains.step.${name}`), t(`help.trains.${name}`), ...sentences));

/** @param {Rules} rules */
export function steps(rules) {
  const { first_turn: firstTurn, double_blank: count = 0 } = rules;
  return [
    step('build', firstTurn === 'run' && t('help.trains.run')),
    step('turn'),
    step('stuck'),
    step('double'),
    step('count', Boolean(count) && t('help.trains.double_blank', { count: Number(count) }), describeGoal(rules, 'about')),
  ];
}

/** @param {Rules} rules */
export function questions(rules) {
  const { top } = gameOf(rules);
  const runs = rules.first_turn === 'run';
  return [
    passage(t('help.trains.q.engine'), t('help.trains.a.engine', { top })),
    passage(t('help.q.first'), t('help.trains.a.first')),
    passage(t('help.q.pass'), t('help.a.pass'), runs && t('help.trains.a.stop')),
    passage(t('help.trains.q.double'), t('help.trains.a.double'), runs && t('help.trains.a.double_on_run')),
    passage(t('help.trains.q.end'), t(runs ? 'help.trains.a.end_after_runs' : 'help.trains.a.end')),
    passage(t('help.trains.q.missed'), t('help.trains.a.missed')),
  ];
}

export const tips = () =>
  ['plan', 'spares', 'heavy', 'doubles'].map((tip) =>
    el('li', {}, passage(t(`help.trains.tip.${tip}`), t(`help.trains.why.${tip}`))),
  );

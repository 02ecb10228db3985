/** "How to play" at a table with a line. */

/** @import {Rules} from '../protocol.js' */
/** @import {TableRules} from './help.js' */
import { teamMark } from '../art/badges.js';
import { icon } from '../art/icons.js';
import { el } from '../dom/dom.js';
import { t } from '../lang/index.js';
import { describeGoal, gameOf, isHouseGame, scoringOf } from '../room/game.js';
import { group, lying, passage, player, points, scene, sign, standing } from './parts.js';

const SCENES = {
  match: () => [group(lying([2, 6]), standing([6, 6]), lying([6, 3])), lying([3, 5], 'scene-fits')],
  draw: () => [
    group(standing(null), standing(null), standing(null)),
    sign('→'),
    standing([5, 1], 'scene-fits'),
  ],
  block: () => [
    lying([6, 3]),
    group(standing([4, 4], 'scene-dim'), standing([5, 1], 'scene-dim'), standing([2, 0], 'scene-dim')),
  ],
  ends: () => [group(lying([6, 2]), lying([2, 4], 'scene-fits')), sign('6 + 4'), points('+10')],
  out: () => [group(standing([4, 1]), standing([6, 2]), standing([2, 0])), sign('='), points('+15')],
  beaten: () => [
    player(0, 'winning', lying([1, 0])),
    points('+2'),
    player(1, 'stuck', lying([4, 3])),
    player(2, 'stuck', lying([6, 5])),
  ],
  shed: () => [group(standing([4, 1]), standing([6, 2])), sign('→'), player(0, 'winning', icon('check'))],
  lap: () => [
    player(0, 'winning', icon('check')),
    sign('→'),
    player(1, 'thinking', lying([6, 4])),
    sign('→'),
    player(2, 'thinking', lying([4, 5])),
  ],
  rotate: () => [
    player(0, 'calm', sign('1')),
    sign('→'),
    player(1, 'calm', sign('2')),
    sign('→'),
    player(2, 'calm', sign('3')),
  ],
  extras: () => [player(0, 'winning', lying([3, 2], 'scene-fits')), points('+')],
  queue: () => [player(0, 'winning', icon('trophy')), player(1, 'stuck', sign('→')), player(4, 'calm', sign('←'))],
  rotation: () => [player(0, 'winning', sign('→')), player(1, 'stuck', sign('→')), player(4, 'calm', sign('←'))],
  partners: () => [0, 1, 2, 3].map((seat) => player(seat, 'calm', teamMark(seat % 2))),
};

/** @typedef {keyof typeof SCENES} SceneName */

/** @type {Record<string, SceneName | undefined>} By the game's `scoring`. */
const SCORING_SCENES = { rivals_pips: 'out', team_pips: 'out', hands_beaten: 'beaten' };
const EXTRAS = /** @type {const} */ (['capicua', 'chuchazo', 'pase_corrido', 'pase_de_salida', 'premios']);

/**
 * How a round is scored: as a step with its picture, and as the answers to two questions.
 * @param {Rules} rules
 * @returns {{scene: SceneName, step: string, scoring: string, blocked: string}}
 */
function scoringIn(rules) {
  const { scoring } = gameOf(rules);
  const kind = scoring === 'rivals_pips' ? `${scoring}_${rules.partners ? 'team' : 'alone'}` : scoringOf(rules);
  const { block } = rules;
  return {
    scene: SCORING_SCENES[scoring] || 'shed',
    step: t(`help.score.${kind}`),
    scoring: t(`help.a.scoring_${kind}`),
    blocked: block ? `${t('help.a.blocked')} ${t(`rules.note.block.${block}`)}` : t(`help.a.blocked_${kind}`),
  };
}

/** @param {TableRules} rules */
export function steps(rules) {
  const { opening, partners, stuck, queue } = rules;
  const game = gameOf(rules);
  const scoring = scoringIn(rules);
  const opener = t(`rules.note.opening.${opening}`);
  /** @type {(name: SceneName, ...sentences: (string | false)[]) => Element} */
  const step = (name, ...sentences) =>
    el('li', {}, scene(SCENES[name]()), passage(t(`help.step.${name}`), ...sentences));
  return [
    step('match', t('help.match'), !game.clockwise && t('help.anticlockwise'), opening !== 'rotate' && opener),
    step(stuck === 'draw' ? 'draw' : 'block', t(`help.${stuck}`)),
    game.ends_score && step('ends', t('help.ends')),
    partners && step('partners', t('help.partners')),
    game.last_lap && step('lap', t('help.lap')),
    step(scoring.scene, scoring.step, describeGoal(rules, 'about')),
    opening === 'rotate' && rules.rounds !== 1 && step('rotate', opener),
    extras(rules),
    queue && step(queue, t(`help.${queue}`), partners && t('help.pairs')),
  ];
}

/** @param {Rules} rules */
function extras(rules) {
  const lines = EXTRAS.filter((name) => rules[name]).map((name) => {
    const points = typeof rules[name] === 'number' ? ` +${rules[name]}` : '';
    return el('p', {}, el('b', {}, t(`rules.option.${name}`), points, '.'), ' ', t(`rules.note.${name}`));
  });
  const words = el('div', {}, el('h3', {}, t('help.step.extras')), lines);
  return lines.length > 0 && el('li', {}, scene(SCENES.extras()), words);
}

/** @param {TableRules} rules */
export function questions(rules) {
  const { top, hand_size: count, draws, spinner, seats, hands_over: handsOver, ends_score: endsScore } = gameOf(rules);
  const { scoring, blocked } = scoringIn(rules);
  const tiles = ((top + 1) * (top + 2)) / 2;
  return [
    passage(
      t('help.q.first'),
      t(`help.a.first_${rules.opening}`),
      Boolean(rules.six_love) && rules.opening !== 'highest' && t('help.a.after_wipe'),
      t('help.a.no_double'),
      handsOver && rules.partners && rules.opening !== 'highest' && t('help.a.hand_over'),
    ),
    passage(t('help.q.boneyard'), t(draws ? 'help.a.boneyard' : 'help.a.no_boneyard', { count })),
    passage(t('help.q.pass'), t('help.a.pass')),
    passage(t('help.q.scoring'), scoring, endsScore && t('help.a.rounding')),
    endsScore && passage(t('help.q.ends'), t('help.a.ends')),
    spinner && passage(t('help.q.spinner'), t('help.a.spinner')),
    passage(t('help.q.blocked'), blocked),
    !seats && !rules.queue && passage(t('help.q.sets'), t('help.a.sets', { tiles, players: Math.floor(tiles / count) })),
    passage(t('help.q.history'), t('help.a.history')),
  ];
}

/** @param {TableRules} rules */
export function tips(rules) {
  const count = gameOf(rules).top + 1;
  const watch = rules.stuck === 'draw' ? 'draws' : 'passes';
  const weight = isHouseGame(rules) && !rules.counts ? 'light' : 'heavy';
  return [weight, 'doubles', 'variety', watch, 'count'].map((tip) =>
    el('li', {}, passage(t(`help.tip.${tip}`), t(`help.why.${tip}`, { count }))),
  );
}

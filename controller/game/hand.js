/** The tiles in hand, each a button. */

/** @import {Actions} from '../room/actions.js' */
/** @import {Session} from '../state/session.js' */
/** @import {InRoom} from '../state/situation.js' */
/** @import {Slot} from '../state/slots.js' */
import { icon } from '../../shared/art/icons.js';
import { el, setText, syncKeyed } from '../../shared/dom/dom.js';
import { drawTile, tileName } from '../../shared/domino-renderer.js';
import { t } from '../../shared/lang/index.js';
import { END_ORDER } from '../../shared/room/ends.js';
import { gameOf } from '../../shared/room/game.js';
import { prefs } from '../state/prefs.js';
import { chosenPlays, isCovered, playsOf, turnsToGo } from '../state/situation.js';
import { sameTile } from '../state/slots.js';
import { drawFrom, say } from '../widgets/widgets.js';
import { createArranging } from './arranging.js';
import { fitHand } from './fit.js';
import { animateHand, placesIn } from './hand-motion.js';
import { markOverflow } from './overflow.js';
import { stepThrough } from './tile-keys.js';

/**
 * @param {Actions} actions
 * @param {Element} boneyard
 */
export function createHand(actions, boneyard) {
  const rack = el('div', { class: 'rack', role: 'group', 'data-repeats': true, onkeydown: steer });
  const element = el('div', { class: 'hand' }, rack);
  const arranging = createArranging(actions, rack, element);
  const howToArrange = el('span', { id: 'how-to-arrange', hidden: true });
  rack.setAttribute('aria-describedby', howToArrange.id);
  element.append(howToArrange);
  const signs = el(
    'div',
    { class: 'more-tiles' },
    el('span', { class: 'more-above' }, icon('up')),
    el('span', { class: 'more-below' }, icon('down')),
  );
  const showOverflow = markOverflow(element);
  const tiles = () => Array.from(rack.querySelectorAll('button'));
  const firstThatFits = () => tiles().find((node) => node.classList.contains('fits'));
  /** @param {KeyboardEvent} event */
  function steer(event) {
    stepThrough(event, tiles(), firstThatFits, arranging.nudge);
  }

  /**
   * @param {Slot} slot
   * @returns {HTMLElement}
   */
  function createSlot(slot) {
    const attributes = { 'data-slot': slot.key };
    if (slot.empty) return el('div', { class: 'slot', ...attributes });
    const picture = drawTile(slot.tile, { upright: true });
    const face = el('span', { class: 'face' }, picture, el('b'), el('span', { class: 'pins' }));
    return el(
      'button',
      { class: 'slot', onclick: () => actions.tapTile(slot), ...attributes },
      face,
    );
  }

  /**
   * @param {InRoom} session
   * @param {Session} before
   */
  function show(session, before) {
    const slots = isCovered(session) ? [] : session.slots;
    const places = placesIn(rack);
    rack.setAttribute('aria-label', t('controller.your_tiles'));
    setText(howToArrange, t('controller.how_to_arrange'));
    element.hidden = !slots.length;
    rack.classList.toggle('choosing', chosenPlays(session).length > 1);
    syncKeyed(
      rack,
      slots,
      ({ key, empty }) => `${key}${empty}`,
      createSlot,
      (node, slot) => slot.empty || showTile(node, slot, session),
    );
    const fit = fitHand(
      slots.length,
      { width: element.clientWidth, height: element.clientHeight },
      { large: prefs.large, points: gameOf(session.room.rules).ends_score },
    );
    for (const [name, value] of Object.entries(fit)) {
      rack.style.setProperty(`--${name}`, name === 'columns' ? String(value) : `${value}px`);
    }
    arranging.show();
    showOverflow();
    animateHand({ rack, boneyard, places, reordered: session.slots !== before.slots }, session, before);
  }

  return {
    element,
    beside: [signs, arranging.spoken],
    show,
    /** @param {string | null} key */
    slot: (key) => /** @type {HTMLElement | null} */ (rack.querySelector(`[data-slot="${key}"]`)),
    firstThatFits,
    steer,
  };
}

/**
 * @param {HTMLElement} node
 * @param {Slot} slot
 * @param {InRoom} session
 */
function showTile(node, { key, tile }, session) {
  const { room, pending, hint, chosen, ahead, you } = session;
  const plays = pending ? [] : playsOf(session, tile);
  const points = Math.max(0, ...plays.map((play) => play.points || 0));
  const onTurn = you !== null && you.id === room.turn;
  const waits = !onTurn && room.line !== null && turnsToGo(session) >= 0;
  const matched = waits ? END_ORDER.filter((end) => tile.some((half) => half === room.ends[end])) : [];
  const states = {
    fits: plays.length > 0,
    idle: !plays.length && !pending && onTurn,
    unmatched: waits && !matched.length,
    ahead: ahead === key,
    chosen: chosen === key,
    sent: pending !== null && pending.slot === key,
    hinted: hint !== null && sameTile(hint.tile, tile),
  };
  for (const [name, on] of Object.entries(states)) node.classList.toggle(name, on);
  const state =
    (states.chosen && 'chosen') ||
    (states.ahead && 'ahead') ||
    (points && 'scores') ||
    (states.fits && 'fits') ||
    (matched.length && 'matches');
  const name = tileName(tile);
  node.setAttribute(
    'aria-label',
    state ? t(`controller.tile.${state}`, { tile: name, count: points }) : name,
  );
  say(/** @type {HTMLElement} */ (node.querySelector('b')), points > 0 && `+${points}`);
  drawFrom(/** @type {HTMLElement} */ (node.querySelector('.pins')), [matched, states.ahead], () =>
    states.ahead ? [icon('check')] : matched.map((end) => el('i', { class: `end-${end}` })),
  );
}

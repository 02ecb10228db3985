/** The hand, as a planned train and its spares. */

/** @import {Actions} from '../room/actions.js' */
/** @import {Hand} from '../screens/game.js' */
/** @import {Slot} from '../state/slots.js' */
/** @import {Run} from './run.js' */
/** @import {Taps} from './taps.js' */
import { el, setLabel, setText, syncKeyed } from '../../shared/dom/dom.js';
import { watchSize } from '../../shared/dom/watch-size.js';
import { tileName } from '../../shared/domino-renderer.js';
import { t } from '../../shared/lang/index.js';
import { sentences } from '../../shared/narration/narration.js';
import { drawSign } from '../../shared/trains/pictures.js';
import { animateHand, placesIn } from '../game/hand-motion.js';
import { markOverflow } from '../game/overflow.js';
import { stepThrough } from '../game/tile-keys.js';
import { prefs } from '../state/prefs.js';
import { drawFrom, say } from '../widgets/widgets.js';
import { createChooser } from './chooser.js';
import { fitTray } from './fit.js';
import { breaksIn, endOf, placeIn } from './plan.js';
import { heldSlots, nextOfRun, planOf, sparesOf } from './position.js';
import { showTile } from './tile.js';
import { createTrayHead } from './tray-head.js';

/** What the pane's two parts take up besides their tiles, in pixels. */
const TRIM = { width: 4, height: 12 };

/** @type {(actions: Actions, taps: Taps, run: Run, boneyard: Element) => Hand} */
export function createTray(actions, taps, run, boneyard) {
  const head = createTrayHead(taps, run);
  const start = el('span', { class: 'plan-start', role: 'img' });
  const prompt = el('p', { class: 'plan-prompt' });
  const track = el('div', { class: 'planned', role: 'group' });
  const siding = el('div', { class: 'spares', role: 'group' });
  const pane = el('div', { class: 'tray-pane', onkeydown: steer }, track, siding);
  const chooser = createChooser(taps);
  const element = el('div', { class: 'tray' }, head.element, pane, chooser.element);
  const spoken = el('span', { class: 'visually-hidden', 'aria-live': 'polite' });
  const showOverflow = markOverflow(pane);
  /** @type {Map<string, HTMLElement>} A tile keeps its node as it moves between the two parts. */
  let nodes = new Map();
  const tiles = () => Array.from(pane.querySelectorAll('button'));
  const first = (/** @type {string} */ state) => tiles().find((node) => node.classList.contains(state));

  /** Someone who is planning by keys stays where they are, or their next Enter might lay the plan. */
  function firstThatFits() {
    const session = actions.current();
    const needsPlan = session.you !== null && session.you.plays.length > 0 && !nextOfRun(session);
    const focused = tiles().find((node) => node === document.activeElement);
    return focused || first('fits') || (needsPlan ? first('joins') : undefined);
  }

  /** @param {KeyboardEvent} event Left and Right go through the plan and on into the spares. */
  function steer(event) {
    stepThrough(event, tiles(), firstThatFits);
  }

  /** @type {(slot: Slot, event: MouseEvent) => void} */
  function tap(slot, event) {
    const { plans } = actions.current();
    taps.tapTile(slot);
    if (actions.current().plans === plans) return;
    const plan = planOf(actions.current());
    const added = placeIn(plan, slot.tile) >= 0;
    const count = breaksIn(plan);
    setText(spoken, sentences(
      t(added ? 'controller.train.added' : 'controller.train.removed', { tile: tileName(slot.tile) }),
      t('controller.train.plan_ends', { number: endOf(plan) }),
      count > 0 && t('controller.train.breaks', { count }),
    ));
    const byKey = event.detail === 0;
    const next = (byKey && added && first('joins')) || nodes.get(slot.key);
    if (next) next.focus({ preventScroll: !byKey });
  }

  /** @param {Slot} slot */
  const createTile = (slot) =>
    el('button', { class: 'wagon', 'data-slot': slot.key, onclick: (event) => tap(slot, event) }, el('span'));

  /** @type {(part: HTMLElement, children: HTMLElement[]) => void} */
  const arrange = (part, children) => syncKeyed(part, children, (node) => node, (node) => node);

  function fit() {
    const box = { width: pane.clientWidth - TRIM.width, height: pane.clientHeight - TRIM.height };
    for (const [name, pixels] of Object.entries(fitTray(nodes.size, box, prefs.large))) {
      pane.style.setProperty(`--${name}`, `${pixels}px`);
    }
    showOverflow();
    chooser.standBy(first('chosen'), element);
  }

  /** @type {Hand['show']} */
  function show(session, before) {
    const slots = heldSlots(session);
    const plan = planOf(session);
    const planning = taps.isPlanning(session);
    const places = placesIn(pane);
    element.hidden = !slots.length;
    element.classList.toggle('planning', planning);
    element.classList.toggle('choosing', session.chosen !== null);
    // It names a tile, and a shared phone may be changing hands.
    if (!slots.length) setText(spoken, '');
    head.show(session);
    chooser.show(session);
    setLabel(track, t('controller.train.plan'));
    setLabel(siding, t('controller.train.spares'));
    setLabel(start, t('controller.train.start', { number: plan.start }));
    drawFrom(start, plan.start, () => [drawSign(plan.start)]);
    say(prompt, !plan.tiles.length && t(planning ? 'controller.train.empty' : 'controller.train.empty_in_play'));

    nodes = new Map(slots.map((slot) => [slot.key, nodes.get(slot.key) || createTile(slot)]));
    const nodeOf = (/** @type {Slot} */ { key }) => /** @type {HTMLElement} */ (nodes.get(key));
    const spares = sparesOf(session);
    const planned = slots.filter((slot) => !spares.includes(slot));
    planned.sort((a, b) => placeIn(plan, a.tile) - placeIn(plan, b.tile));
    slots.forEach((slot) => showTile(nodeOf(slot), slot, { session, plan, planning }));
    arrange(track, [start, ...planned.map(nodeOf), prompt]);
    arrange(siding, spares.map(nodeOf));
    fit();
    const reordered = session.slots !== before.slots || session.plans !== before.plans;
    animateHand({ rack: pane, boneyard, places, reordered }, session, before);
  }

  watchSize(pane, fit);
  return { element, beside: [spoken], show, slot: (key) => nodes.get(String(key)) || null, firstThatFits, steer };
}

/**
 * How a round ended, and after the last how the match did. It is sized to its element: it fills a
 * TV's table, and scrolls on a phone.
 */

/** @import {Countdown, Result} from '../protocol.js' */
/** @import {Moment} from './race.js' */
/** @import {Recap} from './reckoning.js' */
import { el, fill, loadStyles, reducedMotion, setText } from '../dom/dom.js';
import { watchSize } from '../dom/watch-size.js';
import { currentLanguage, t } from '../lang/index.js';
import { holdCeremony } from './ceremony.js';
import { countIn } from './counting.js';
import { drawFinale } from './finale.js';
import { fitResult } from './fit.js';
import { lowestWinsIn } from './goal.js';
import { cardsAcross, drawHands } from './hands.js';
import { drawLowestWins, drawTop, drawVerdict } from './heading.js';
import { drawOwnRound } from './own.js';
import { programmeFor, raceCue } from './programme.js';
import { drawRace } from './race.js';
import { honoursOf } from './ranking.js';
import { reckon } from './reckoning.js';

/**
 * @typedef {Recap & {step: number, countdown?: Countdown | null}} Ended
 * @typedef {'round' | 'all'} Told How far the telling has got: a match's end waits for its last round.
 * @typedef {{node: HTMLElement, ems: number, label: string}} Sheet With the width that it would like,
 *   and the key of the button that leads to it.
 */

const EMS = { round: 42, card: 9.4, race: 38, finale: 48 };

/**
 * @param {HTMLElement} element If the page gives it a height, the result keeps within that.
 * @param {{withRace?: boolean}} [options] Without it beside the hands, the race is a sheet of its own.
 */
export function createResult(element, { withRace = true } = {}) {
  const root = el('div', { class: 'result', hidden: true });
  const race = el('div', { class: 'result-race' });
  const turnButton = el('button', { class: 'button quiet result-turn', onclick: () => turnOver(true) });
  const styled = Promise.all(
    ['result', 'race', 'finale'].map((name) => loadStyles(new URL(`${name}.css`, import.meta.url))),
  );
  let shown = { step: -1, signature: '' };
  /** @type {Sheet[]} The one in view, and the other if there are two. */
  let sheets = [];
  let stop = () => {};
  let paused = false;
  let raceTimer = 0;

  /**
   * @param {Omit<Ended, 'result'> & {result: Result | null, paused?: unknown}} room
   * @param {object} [options]
   * @param {boolean} [options.animate]
   * @param {number} [options.own] The player whose screen it is.
   * @param {(told: Told) => void} [options.onTold] It gets to `all` even if the telling is cut short.
   */
  function show(room, { animate = false, own, onTold = () => {} } = {}) {
    const { result, step } = room;
    paused = Boolean(room.paused);
    if (!result) return clear();
    const ended = { ...room, result };
    const people = reckon(ended).rows.map(({ player }) => [player.name, player.badge, player.score]);
    const signature = JSON.stringify([step, result, people, own, currentLanguage()]);
    if (signature === shown.signature) return;
    const fresh = step !== shown.step;
    clear();
    const mine = (shown = { step, signature });
    stop = () => onTold('all');
    styled.then(() => {
      if (shown !== mine) return;
      tell(ended, own, animate && fresh && !reducedMotion() && !document.hidden, onTold);
      if (animate && fresh) cueRace(ended);
    });
  }

  /** @type {(ended: Ended, own: number | undefined, animate: boolean, onTold: (told: Told) => void) => void} */
  function tell(ended, own, animate, onTold) {
    const { winners = [], countdown } = ended;
    const round = drawRound(ended, own, withRace && race);
    /** @param {Moment} moment */
    const showRace = (moment) => withRace && fill(race, drawRace(ended, moment, own));
    const matchOver = winners.length > 0;
    const programme = animate && programmeFor(honoursOf(ended).length, countdown ? countdown.seconds : undefined);

    let timer = 0;
    let stopCounting = () => {};
    stop = () => {
      stopCounting();
      clearTimeout(timer);
      onTold('all');
    };

    function showFinale() {
      const finale = { node: drawFinale(ended, own), ems: EMS.finale, label: 'board.see_podium' };
      showRace('after');
      const fitted = put(finale, round);
      if (!programme) return onTold('all');
      timer = window.setTimeout(() => onTold('all'), holdCeremony(finale.node, programme, fitted));
      onTold('round');
    }

    if (matchOver && !(programme && programme.round)) return showFinale();
    showRace(animate ? 'before' : 'after');
    if (withRace || matchOver) put(round);
    else put(round, drawRaceSheet(ended));
    if (!animate) return onTold('all');
    round.node.classList.add('result-counting');
    stopCounting = countIn(round.node, () => {
      round.node.classList.remove('result-counting');
      showRace('running');
      onTold(matchOver ? 'round' : 'all');
    });
    if (matchOver && programme) timer = window.setTimeout(showFinale, programme.round);
  }

  /** @param {Ended} ended */
  function cueRace({ winners = [], countdown }) {
    const cue = raceCue(countdown ? countdown.seconds : undefined);
    if (withRace || winners.length || !cue) return;
    // Whoever pauses wants longer with what is up.
    raceTimer = window.setTimeout(() => paused || turnOver(), cue);
  }

  /** @param {Sheet[]} wanted */
  function put(...wanted) {
    sheets = wanted;
    const { node } = sheets[0];
    if (sheets.length > 1) {
      setText(turnButton, t(sheets[1].label));
      // Beside a sum, a column of its own would leave the story too little width.
      const title = !withRace && node.querySelector('.result-sum') && node.querySelector('.result-heading h2');
      if (title) title.after(turnButton);
      else (node.querySelector('.finale-places') || node.querySelector('.result-top') || node).append(turnButton);
    }
    fill(root, node);
    const fitted = refit();
    if (!fitted && element.parentElement) element.parentElement.scrollTop = 0;
    return fitted;
  }

  /** @type {(withFocus?: boolean) => void} */
  function turnOver(withFocus = document.activeElement === turnButton) {
    clearTimeout(raceTimer);
    put(sheets[1], sheets[0]);
    if (withFocus) turnButton.focus({ preventScroll: true });
  }

  function clear() {
    stop();
    clearTimeout(raceTimer);
    stop = () => {};
    shown = { step: -1, signature: '' };
    sheets = [];
    root.hidden = true;
    fill(root);
  }

  const refit = () => sheets.length > 0 && fitResult(element, root, sheets[0].ems);

  element.appendChild(root);
  watchSize(element, refit);
  return { show };
}

/** @type {(recap: Recap, own: number | undefined, race: HTMLElement | false) => Sheet} */
function drawRound(recap, own, race) {
  const reckoning = reckon(recap);
  const parts = [
    drawOwnRound(reckoning, own),
    drawTop(reckoning, recap),
    drawVerdict(reckoning.verdict),
    race,
    drawHands(reckoning, own),
  ];
  return {
    node: el('div', { class: `result-sheet result-round${reckoning.charged ? ' against' : ''}` }, parts),
    ems: Math.max(EMS.round, EMS.card * cardsAcross(reckoning)),
    label: recap.winners && recap.winners.length ? 'board.see_round' : 'board.see_hands',
  };
}

/** @type {(recap: Recap) => Sheet} */
function drawRaceSheet(recap) {
  const label = 'board.standings';
  const heading = el('div', { class: 'result-heading' }, el('h2', null, t(label)));
  const top = el('div', { class: 'result-top' }, heading, lowestWinsIn(recap) && drawLowestWins());
  return { node: el('div', { class: 'result-sheet race-sheet' }, top, drawRace(recap, 'running')), ems: EMS.race, label };
}

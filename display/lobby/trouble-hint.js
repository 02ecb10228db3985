/** When nobody has got in for a while, the likeliest reason. It says so when someone does. */

/** @import {Desk} from '../hosting/desk.js' */
import { icon } from '../../shared/art/icons.js';
import { el, redraw } from '../../shared/dom/dom.js';
import { onLanguageChange, t } from '../../shared/lang/index.js';
import { IS_PUBLIC } from '../../shared/net/routes.js';
import { openDiagnosis } from '../hosting/diagnosis.js';
import { button } from '../widgets/controls.js';

const PATIENCE_MS = 60000;
const GOOD_NEWS_MS = 8000;

/** @typedef {'unneeded' | 'patient' | 'trouble' | 'solved'} State */
/** @typedef {ReturnType<typeof createTroubleHint>} TroubleHint */

/** @param {Desk} desk */
export function createTroubleHint(desk) {
  const words = el('div', { role: 'status' });
  const steps = button('list', 'hosting.trouble.steps', () => openDiagnosis(desk), 'primary');
  const element = el('div', { class: 'trouble', hidden: true }, words, steps);
  /** @type {State} */
  let state = 'unneeded';
  let arrivals = 0;
  let timer = 0;

  /** @param {State} next */
  function become(next) {
    state = next;
    clearTimeout(timer);
    if (state === 'patient') timer = window.setTimeout(() => become('trouble'), PATIENCE_MS);
    if (state === 'solved') timer = window.setTimeout(() => become('patient'), GOOD_NEWS_MS);
    draw();
  }

  function draw() {
    const report = desk.latest();
    const solved = state === 'solved';
    element.hidden = !report || !(solved || state === 'trouble');
    element.classList.toggle('solved', solved);
    steps.hidden = solved;
    if (!report || element.hidden) redraw(words);
    else if (solved) redraw(words, icon('check'), el('h2', {}, t('hosting.finding.solved')));
    else {
      const cause = t(`hosting.cause.${report.causes[0]}`);
      redraw(words, el('h2', {}, t('hosting.trouble.title')), el('p', {}, t('hosting.trouble.likeliest')), el('b', {}, cause));
    }
  }

  desk.follow((report) => {
    const someoneCame = report.arrivals > arrivals;
    arrivals = report.arrivals;
    if (someoneCame && state !== 'unneeded') become(state === 'patient' ? 'patient' : 'solved');
    else draw();
  });
  onLanguageChange(draw);

  /** @param {boolean} nobodyJoined */
  function follow(nobodyJoined) {
    // Guests of a public server take their time, and nothing there can be put right by the host.
    const watches = nobodyJoined && !IS_PUBLIC;
    if (watches === (state === 'unneeded')) become(watches ? 'patient' : 'unneeded');
  }

  return { element, follow };
}

/** The top bar's tools for putting an evening on. The lobby has room to spell them out. */

/** @import {IconName} from '../../shared/art/icons.js' */
/** @import {RoomView, ServerError} from '../../shared/protocol.js' */
/** @import {Invitation} from '../invitation.js' */
/** @import {Desk, Report} from './desk.js' */
import { icon } from '../../shared/art/icons.js';
import { el } from '../../shared/dom/dom.js';
import { t } from '../../shared/lang/index.js';
import { openDialog } from '../../shared/panels/dialog.js';
import { BIG_TABLE } from '../players.js';
import { button, tool } from '../widgets/controls.js';
import { openDiagnosis } from './diagnosis.js';
import { offerToEnd } from './ending.js';
import { openTvWays } from './tv-ways.js';

/**
 * @param {Desk} desk
 * @param {Invitation} invitation
 * @param {(error: ServerError) => void} onError
 */
export function createHostingTools(desk, invitation, onError) {
  /** @type {{symbol: IconName, key: string, applies: (report: Report) => unknown, open(): void}[]} */
  const jobs = [
    { symbol: 'tv', key: 'hosting.tv.title', applies: (report) => report.tv_path, open: () => openTvWays(desk, invitation) },
    { symbol: 'phone', key: 'hosting.trouble.tool', applies: () => true, open: () => openDiagnosis(desk) },
    { symbol: 'power', key: 'hosting.end.tool', applies: (report) => report.ending, open: () => offerToEnd(desk).catch(onError) },
  ];
  const [tv, trouble, end] = jobs;
  const spelt = [tv, trouble].map(({ symbol, key, open }) => button(symbol, key, open, 'tool spelt-out'));
  const power = tool(end.symbol, end.key, end.open);
  const more = tool('more', 'hosting.more', openMenu);
  let roomy = false;
  let timeToGo = false;
  let hosting = false;

  function offered() {
    const report = desk.latest();
    return jobs.filter(({ applies }) => hosting && report && applies(report));
  }

  function openMenu() {
    const items = offered().map(({ symbol, key, open }) => {
      const onclick = () => {
        dialog.close();
        open();
      };
      return el('button', { class: 'button', onclick }, icon(symbol), el('span', {}, t(key)));
    });
    const dialog = openDialog({ title: t('hosting.more'), body: el('div', { class: 'pick-one' }, items) });
  }

  function draw() {
    const now = offered();
    spelt.forEach((each, index) => (each.hidden = !roomy || !now.includes(jobs[index])));
    power.hidden = !now.includes(end) || !timeToGo;
    more.hidden = roomy || !now.length;
  }

  desk.follow(draw);
  return {
    first: spelt,
    last: [more, power],

    /**
     * @param {RoomView} room
     * @param {boolean} withControls
     */
    show({ phase, players }, withControls) {
      // A big table's teams are listed just under the bar.
      roomy = phase === 'lobby' && !(players.length > BIG_TABLE && players.some((each) => 'team' in each));
      timeToGo = phase === 'lobby' || phase === 'match_over';
      hosting = withControls;
      draw();
    },
  };
}

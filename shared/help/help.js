/** "How to play", for the rules in force. */

/** @import {RoomView, Rules} from '../protocol.js' */
import { el, fill, loadStyles } from '../dom/dom.js';
import { t } from '../lang/index.js';
import { controlStyles, createTabs } from '../panels/controls.js';
import { openDialog } from '../panels/dialog.js';
import { gameOf, isHouseGame } from '../room/game.js';
import { isParty } from '../room/players.js';
import * as line from './line.js';

const styles = Promise.all([controlStyles, loadStyles(new URL('help.css', import.meta.url).href)]);

/** @typedef {Rules & {stuck: 'draw' | 'block' | 'all_dealt', queue: 'queue' | 'rotation' | null}} TableRules */

/**
 * The rules, what a player who is stuck does at this table, and who gives up a seat.
 * @type {(room: RoomView) => TableRules}
 */
function rulesAt(room) {
  const { rules, all_dealt: allDealt, queue, settings } = room;
  const stuck = !gameOf(rules).draws ? 'block' : allDealt ? 'all_dealt' : 'draw';
  const turns = settings.all_rotate ? 'rotation' : 'queue';
  return { ...rules, stuck, queue: queue && isParty(room) ? turns : null };
}

/** @typedef {Record<'steps' | 'questions' | 'tips', (rules: TableRules) => (Element | false | null)[]>} Guide */

/** @type {(rules: Rules) => Promise<Guide>} */
async function guideFor(rules) {
  if (gameOf(rules).layout === 'line') return line;
  const trains = await import('./trains.js');
  await trains.ready;
  return trains;
}

/**
 * @param {RoomView} room
 * @param {() => void} onClose
 */
export function openHelp(room, onClose) {
  let rules = rulesAt(room);
  const pages = { rules: el('div'), questions: el('div'), tips: el('div') };
  const tabs = createTabs(pages, 'rules');
  /** @type {Guide | undefined} */
  let guide;

  async function fetchGuide() {
    const wanted = rules;
    guide = undefined;
    const found = await guideFor(wanted).catch(() => dialog.close());
    if (!found || wanted !== rules) return;
    guide = found;
    draw();
  }

  function draw() {
    tabs.show((name) => t(`help.tab.${name}`));
    if (!guide) return;
    const homesDiffer = isHouseGame(rules) && el('p', { class: 'note help-homes' }, t('help.homes_differ'));
    fill(pages.rules, homesDiffer, el('ol', { class: 'help-steps' }, ...guide.steps(rules)));
    fill(pages.questions, el('div', { class: 'help-questions' }, ...guide.questions(rules)));
    fill(pages.tips, el('ol', { class: 'help-tips' }, ...guide.tips(rules)));
  }

  const dialog = openDialog({
    title: () => t('help.title'),
    bar: tabs.bar,
    body: tabs.body,
    kind: 'dialog-tabbed help-panel',
    styles: Promise.all([styles, fetchGuide()]),
    draw,
    onClose,
  });

  return {
    close: dialog.close,
    /** @param {RoomView} now */
    update(now) {
      const latest = rulesAt(now);
      if (JSON.stringify(latest) === JSON.stringify(rules)) return;
      rules = latest;
      fetchGuide();
    },
  };
}

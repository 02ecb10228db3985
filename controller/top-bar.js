/** Who this phone is, their score, and the way to the table and the menu. */

/** @import {Actions} from './actions.js' */
/** @import {Session} from './state/session.js' */
import { el } from '../shared/dom.js';
import { icon } from '../shared/icons.js';
import { t } from '../shared/lang/index.js';
import { later } from './later.js';
import { prefs } from './state/prefs.js';
import { isShared, me, screenOf } from './state/situation.js';
import { drawFrom, nameTag } from './widgets.js';

/** @param {Actions} actions */
export function createTopBar(actions) {
  const who = el('p', { class: 'who' });
  const table = el('button', { class: 'tool', onclick: lookAtTable }, icon('eye'));
  const openMenu = () => later.menu((menu) => menu.openMenu(actions));
  const menu = el(
    'button',
    { class: 'tool', 'aria-haspopup': 'dialog', onclick: openMenu },
    icon('menu'),
  );
  const element = el('header', { class: 'top-bar' }, who, table, menu);

  function lookAtTable() {
    const { room, afterRound } = actions.current();
    if (room.settings.shared_screen) actions.toggle('table');
    else actions.change({ afterRound: afterRound === 'table' ? 'result' : 'table' });
  }

  /** @param {Session} session */
  function show(session) {
    const { room } = session;
    const screen = screenOf(session);
    element.hidden = screen === 'waiting';
    if (!room) return;
    const player = me(session);
    const target = screen !== 'lobby' && room.rules.target;
    const facts = player && [player.name, player.badge, player.team, player.score, target];
    drawFrom(who, facts, () => {
      if (!player)
        return [el('span', { class: 'name' }, t('controller.room', { code: room.code }))];
      return [...nameTag(player), target && scoreOutOf(player.score, target)];
    });

    const ownTable = !room.settings.shared_screen;
    table.hidden = ownTable
      ? !room.result
      : screen !== 'game' || !player || !player.seated || isShared(session);
    table.setAttribute(
      'aria-pressed',
      String(ownTable ? session.afterRound === 'table' : prefs.table),
    );
    table.setAttribute('aria-label', t('controller.show_table'));
    menu.setAttribute('aria-label', t('controller.menu'));
  }

  return { element, show };
}

/**
 * @param {number} score
 * @param {number} target
 */
const scoreOutOf = (score, target) =>
  el(
    'span',
    { class: 'own-score', role: 'img', 'aria-label': t('controller.score_of', { score, target }) },
    el('b', {}, String(score)),
    `/${target}`,
  );

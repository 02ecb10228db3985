/** The host's second tab: computers, seats, teams and the queue. */

/** @import {Action} from '../panels/controls.js' */
/** @import {PlayerView, RoomView} from '../protocol.js' */
/** @import {Host} from './host.js' */
import { el, setText, syncKeyed } from '../dom/dom.js';
import { t } from '../lang/index.js';
import { createTeamList } from '../lobby/team-list.js';
import { createButtons, newId } from '../panels/controls.js';
import { levelsIn } from '../room/game.js';
import { canAddComputer } from '../room/players.js';
import { waitingIn } from '../room/queue.js';
import { createQueueSwitches } from './queue.js';
import { createRemovedList } from './removed.js';
import { moved, sectionsOf, swapped } from './seat-order.js';
import { createSeat, showSeat } from './seat.js';

/** @param {Host} host */
export function createPlayersTab(host) {
  const addHeading = el('div', { class: 'setting-name' });
  const levels = createButtons('levels');
  const queueSwitches = createQueueSwitches(host);
  const removed = createRemovedList(host);
  const seatsHeading = el('div', { class: 'setting-name', id: newId() });
  const advice = el('p', { class: 'note', role: 'status' });
  const teams = createTeamList();
  const list = el('ol', { class: 'host-seats', 'aria-labelledby': seatsHeading.id });
  const menus = new WeakMap();
  /** @type {RoomView} */
  let room;
  /** @type {PlayerView[]} */
  let seats = [];
  /** @type {number | null} The player whose options are open. */
  let openId = null;
  /** Whether the host is picking someone to change teams with that player. */
  let swapping = false;

  /** @param {number} id */
  const seatOf = (id) => seats.findIndex((player) => player.id === id);
  /** @param {PlayerView} player */
  const isSwapTarget = (player) =>
    swapping && 'team' in player && seats.some(({ id, team }) => id === openId && team !== player.team);

  /** @param {number[] | null} players */
  const reorder = (players) => players && host.send({ type: 'reorder', players });

  /** @param {number} id */
  function pick(id) {
    if (openId !== null && isSwapTarget(seats[seatOf(id)])) {
      reorder(swapped(room, openId, id));
      openId = null;
    } else {
      openId = openId === id ? null : id;
    }
    swapping = false;
    show(room);
    if (openId === id) list.children[seatOf(id)].scrollIntoView({ block: 'nearest' });
  }

  /**
   * @param {'remove' | 'make_host'} type
   * @param {PlayerView} player
   */
  async function askFirst(type, { id, name, computer }) {
    const barring = type === 'remove' && !computer ? ` ${t('removed.warning')}` : '';
    const question = {
      title: t(`host.ask.${type}`, { name }),
      text: t(`host.warn.${type}`, { name }) + barring,
      action: t(`host.do.${type}`),
    };
    if (await host.ask(question, () => seatOf(id) >= 0)) host.send({ type, player: id });
  }

  /**
   * @param {PlayerView} player
   * @returns {(Action | false)[]}
   */
  function optionsFor(player) {
    const { id, name, computer } = player;
    const [earlier, later] = waitingIn(room).includes(player) ? ['forward', 'back'] : ['up', 'down'];
    /** @type {(way: 'up' | 'down', word: string, order: number[] | null) => Action} */
    const move = (way, word, order) => ({
      key: way,
      symbol: way,
      text: '',
      label: t(`host.do.${word}`, { name }),
      look: 'symbol-only',
      idle: !order,
      run: () => reorder(order),
    });
    const out = Boolean(player.sitting_out);
    const changeTeam = {
      key: 'swap',
      text: t(swapping ? 'panels.cancel' : 'host.do.swap'),
      run() {
        swapping = !swapping;
        show(room);
      },
    };
    if (swapping) return [changeTeam];
    return [
      move('up', earlier, moved(room, id, -1)),
      move('down', later, moved(room, id, 1)),
      canChangeTeam(player, room) && changeTeam,
      !computer &&
        (Boolean(room.queue) || out) && {
          key: 'bench',
          text: t(out ? 'host.do.unbench' : 'host.do.bench'),
          run: () => host.send({ type: 'bench', player: id, out: !out }),
        },
      !computer &&
        player.connected &&
        id !== room.host && {
          key: 'host',
          text: t('host.do.make_host'),
          run: () => askFirst('make_host', player),
        },
      {
        key: 'remove',
        text: t('host.do.remove'),
        look: 'risky',
        // A computer that has not played yet has nothing to lose.
        run: () =>
          computer && room.phase === 'lobby'
            ? host.send({ type: 'remove', player: id })
            : askFirst('remove', player),
      },
    ];
  }

  /** @param {RoomView} latest */
  function show(latest) {
    room = latest;
    seats = /** @type {PlayerView[]} */ ([]).concat(...sectionsOf(room));
    const opened = seats.find(({ id }) => id === openId);
    if (!opened || !canChangeTeam(opened, room)) swapping = false;
    const full = !canAddComputer(room);

    setText(addHeading, t(full ? 'host.table_full' : 'host.add_computer'));
    levels.show(
      levelsIn(room).map((level) => ({
        key: level,
        text: t(`level.${level}`),
        label: t('host.add_level', { level: t(`level.${level}`) }),
        idle: full,
        run: () => host.send({ type: 'add_computer', level }),
      })),
    );
    queueSwitches.show(room);
    removed.show(room);
    setText(seatsHeading, t(room.queue ? 'host.seats_and_queue' : 'host.seats'));
    setText(advice, opened && swapping ? t('host.swap_whom', { name: opened.name }) : adviceOn(room));
    teams.show(seats);
    syncKeyed(
      list,
      seats,
      ({ id }) => id,
      (player) => {
        const menu = createButtons('seat-options');
        const row = el('li', {}, createSeat(() => pick(player.id)), menu.element);
        menus.set(row, menu);
        return row;
      },
      (row, player) => {
        const open = player === opened;
        row.classList.toggle('open', open);
        showSeat(row.children[0], player, room, { open, swapTarget: isSwapTarget(player) });
        menus.get(row).show(open ? optionsFor(player) : []);
      },
    );
  }

  const element = el(
    'div',
    {},
    el('div', { class: 'setting' }, addHeading, levels.element),
    el('div', { class: 'setting' }, seatsHeading, advice, teams.element, list),
    removed.element,
    queueSwitches.elements,
  );
  return { element, show };
}

/**
 * @param {PlayerView} player
 * @param {RoomView} room
 */
function canChangeTeam(player, { phase, players }) {
  const rivals = players.filter((other) => 'team' in other && other.team !== player.team);
  return phase === 'lobby' && 'team' in player && rivals.length > 0;
}

/** @param {RoomView} room */
function adviceOn({ phase, rules, players, queue }) {
  if (players.length === 0) return t('host.seats.empty');
  if (queue) return t(phase === 'lobby' ? 'host.seats.first_four' : 'host.seats.queue');
  if (phase !== 'lobby') return t(rules.partners ? 'host.seats.fixed_teams' : 'host.seats.later');
  return t(rules.partners ? 'host.seats.teams' : 'host.seats.sofa');
}

/** The host's third tab: the match in play, and how the room is run. */

/** @import {RoomView, Settings} from '../protocol.js' */
/** @import {Host} from './host.js' */
import { el } from '../dom/dom.js';
import { t } from '../lang/index.js';
import { createButtons, createChoice, createSwitch } from '../panels/controls.js';
import { matchActions } from './match.js';

const TIMERS = [0, 15, 30, 60];
/** @type {Settings['absent'][]} */
const WHEN_ABSENT = ['skip', 'wait', 'computer'];
const SWITCHES = /** @type {const} */ (['forced_moves', 'reactions', 'locked', 'fast', 'deal_on_tap', 'hints', 'tracker']);

/** @param {Host} host */
export function createTableTab(host) {
  /** @param {Partial<Settings>} change */
  const set = (change) => host.send({ type: 'set_settings', ...change });
  const actions = createButtons('match-actions');
  const keeping = createButtons('setting');
  const absence = createChoice((/** @type {Settings['absent']} */ absent) => set({ absent }));
  const timer = createChoice((/** @type {number} */ seconds) => set({ turn_timer: seconds }));
  const switches = SWITCHES.map((name) => createSwitch((on) => set({ [name]: on })));

  /** @param {RoomView} room */
  function show(room) {
    const { settings } = room;
    actions.show(matchActions(room, host));
    const text = t(room.name ? 'history.keep.open' : 'history.keep.title');
    keeping.show([{ key: 'keep', symbol: 'calendar', text, run: host.keep }]);
    absence.show({
      name: t('host.absent'),
      options: WHEN_ABSENT.map((value) => ({ value, text: t(`host.absent.${value}`) })),
      picked: settings.absent,
      note: t(`host.about_absent.${settings.absent}`),
    });
    const limit = settings.turn_timer;
    // A program may have set a time that is not on offer here.
    const limits = TIMERS.includes(limit) ? TIMERS : [...TIMERS, limit].sort((a, b) => a - b);
    timer.show({
      name: t('host.timer'),
      options: limits.map((value) => ({
        value,
        text: value ? t('host.timer.seconds', { seconds: value }) : t('host.timer.off'),
      })),
      picked: limit,
      note: limit ? t('host.about_timer.on', { count: limit }) : t('host.about_timer.off'),
    });
    SWITCHES.forEach((name, index) =>
      switches[index].show({
        name: t(`host.switch.${name}`),
        on: settings[name],
        note: t(`host.about.${name}`),
      }),
    );
  }

  const [forcedMoves, ...others] = switches.map(({ element }) => element);
  const choices = el('div', {}, absence.element, timer.element, forcedMoves, keeping.element);
  const toggles = el('div', {}, others);
  const columns = el('div', { class: 'host-settings' }, choices, toggles);
  return { element: el('div', {}, actions.element, columns), show };
}

/** The host's switches for winners stay on, each shown only where it does something. */

/** @import {RoomView} from '../protocol.js' */
/** @import {Host} from './host.js' */
import { t } from '../lang/index.js';
import { createSwitch } from '../panels/controls.js';
import { gameOf, mayHaveQueue } from '../room/game.js';
import { isParty } from '../room/players.js';

const SWITCHES = /** @type {const} */ (['winners_stay', 'all_rotate']);

/** @param {Host} host */
export function createQueueSwitches(host) {
  const switches = SWITCHES.map((name) => createSwitch((on) => host.send({ type: 'set_settings', [name]: on })));

  /** @param {RoomView} room */
  function show(room) {
    const { settings, rules, next_rules: next = rules } = room;
    const optional = [rules, next].some(mayHaveQueue);
    const always = [rules, next].some((each) => gameOf(each).seats);
    const applies = { winners_stay: optional, all_rotate: always || (optional && settings.winners_stay) };
    SWITCHES.forEach((name, index) => {
      const { element, show: draw } = switches[index];
      element.hidden = !isParty(room) || !applies[name];
      draw({ name: t(`host.switch.${name}`), on: Boolean(settings[name]), note: t(`host.about.${name}`) });
    });
  }

  return { elements: switches.map(({ element }) => element), show };
}

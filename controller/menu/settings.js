/** This phone's own settings. */

/** @import {Actions} from '../room/actions.js' */
/** @import {Pref} from '../state/prefs.js' */
/** @import {InRoom} from '../state/situation.js' */
import { el } from '../../shared/dom/dom.js';
import { t } from '../../shared/lang/index.js';
import { showNumerals, showsNumerals } from '../../shared/numerals.js';
import { createSwitch } from '../../shared/panels/controls.js';
import { languagePicker } from '../../shared/panels/language.js';
import { prefs } from '../state/prefs.js';
import { hasBigScreen, isParty } from '../state/room-kind.js';
import { isHost } from '../state/situation.js';
import { openLiveDialog } from './live-dialog.js';

/** @type {Pref[]} */
const OFFERED = ['large', 'confirm', 'chime', 'sound'];

/** @param {Actions} actions */
export function openSettings(actions) {
  const switches = OFFERED.map((name) => ({
    name,
    control: createSwitch(() => actions.toggle(name)),
  }));
  const numerals = createSwitch((on) => {
    showNumerals(on);
    drawNumerals();
  });
  const pace = createSwitch((fast) => actions.send({ type: 'set_settings', fast }));
  const tracker = createSwitch((on) => actions.send({ type: 'set_settings', tracker: on }));
  const languages = el('div', { class: 'setting' }, languagePicker());
  const body = el(
    'div',
    {},
    numerals.element,
    switches.map(({ control }) => control.element),
    pace.element,
    tracker.element,
    languages,
  );

  function drawNumerals() {
    numerals.show({ name: t('numerals.name'), note: t('numerals.note'), on: showsNumerals() });
  }

  /** @param {InRoom} session */
  function show(session) {
    const { room } = session;
    drawNumerals();
    for (const { name, control } of switches) {
      control.show({
        name: t(`controller.pref.${name}`),
        note: t(`controller.pref_note.${name}`),
        on: Boolean(prefs[name]),
      });
      control.element.hidden = name === 'sound' && hasBigScreen(room);
    }
    pace.show({ name: t('home.fast'), note: t('home.fast_note'), on: room.settings.fast });
    pace.element.hidden =
      isParty(room) || !isHost(session) || !room.players.some(({ computer }) => computer);
    tracker.show({ name: t('host.switch.tracker'), note: t('host.about.tracker'), on: room.settings.tracker });
    tracker.element.hidden = isParty(room) || !isHost(session);
  }

  openLiveDialog(actions, { title: () => t('controller.menu.settings'), body, show });
}

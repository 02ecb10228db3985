/** The people on this phone: a new name, sitting out, leaving, and room for one more. */

/** @import {ClientMessage, PlayerView} from '../../shared/protocol.js' */
/** @import {Actions} from '../actions.js' */
/** @import {InRoom} from '../state/situation.js' */
import { el, setText, syncKeyed } from '../../shared/dom.js';
import { errorText, t } from '../../shared/lang/index.js';
import { appUrl } from '../../shared/net/routes.js';
import { createButtons, newId } from '../../shared/panels/controls.js';
import { confirm } from '../../shared/panels/dialog.js';
import { remember } from '../../shared/storage.js';
import { ignoreSecondTap } from '../second-tap.js';
import { isShared, placesOf } from '../state/situation.js';
import { drawFrom, form, nameBox, nameTag } from '../widgets.js';
import { openLiveDialog } from './live-dialog.js';

/** @param {InRoom} session */
const hasPlace = ({ you }) => you !== null;

/** @param {Actions} actions */
export function openPlaces(actions) {
  const list = el('div', { class: 'places' });
  /** @type {Map<number, ReturnType<typeof createPlace>>} */
  const places = new Map();

  /** @param {InRoom} session */
  function show(session) {
    const here = session.room.players.filter(({ id }) => placesOf(session).includes(id));
    const views = here.map((player) => {
      const place = places.get(player.id) || createPlace(actions);
      places.set(player.id, place);
      place.show(player);
      return place.element;
    });
    syncKeyed(
      list,
      views,
      (node) => node,
      (node) => node,
    );
  }

  openLiveDialog(actions, {
    title: () => t('controller.menu.places'),
    body: list,
    show,
    applies: hasPlace,
  });
}

/** @param {Actions} actions */
function createPlace(actions) {
  const title = el('h3', { id: newId() });
  const note = el('p', { class: 'note' });
  const buttons = createButtons('');
  const element = el(
    'div',
    { role: 'group', 'aria-labelledby': title.id },
    title,
    buttons.element,
    note,
  );

  /** @param {PlayerView} player */
  function show(player) {
    const { id, name, sitting_out: out } = player;
    drawFrom(title, [name, player.team], () => nameTag(player));
    setText(note, t(out ? 'controller.place.sitting_out' : 'controller.place.playing'));
    buttons.show([
      {
        key: 'rename',
        text: t('controller.place.rename'),
        run: () =>
          askName(actions, 'rename', name, (text) => ({ type: 'rename', player: id, name: text })),
      },
      {
        key: 'sit_out',
        text: t(out ? 'controller.place.come_back' : 'controller.place.sit_out'),
        run: () => actions.send({ type: 'sit_out', player: id, out: !out }),
      },
      {
        key: 'leave',
        text: t('controller.place.leave'),
        look: 'risky',
        run: () => leave(actions, player),
      },
    ]);
  }

  return { element, show };
}

/** @param {Actions} actions */
export const openAddPlayer = (actions) =>
  askName(actions, 'add', '', (name) => ({ type: 'add_player', name }));

/**
 * @param {Actions} actions
 * @param {PlayerView} player
 */
async function leave(actions, { id, name }) {
  ignoreSecondTap();
  const agreed = await confirm({
    title: t('controller.leave.title'),
    text: t('controller.leave.text', { name }),
    action: t('controller.place.leave'),
  });
  if (!agreed) return;
  await actions.ask({ type: 'leave', player: id });
  const { room, you } = actions.current();
  if (!you && !room.settings.shared_screen) location.assign(appUrl('play'));
}

/**
 * @param {Actions} actions
 * @param {'rename' | 'add'} purpose
 * @param {string} value
 * @param {(name: string) => ClientMessage} messageFor
 */
function askName(actions, purpose, value, messageFor) {
  const box = nameBox(value);
  box.setAttribute('aria-label', t('controller.place.name'));
  box.placeholder = t('controller.place.name');
  const problem = el('p', { class: 'problem', role: 'alert' });
  let asking = false;

  async function submit() {
    const name = box.value.trim();
    if (asking) return;
    asking = true;
    const answer = await actions.ask(messageFor(name));
    asking = false;
    if (!answer) return;
    if (answer.type === 'error') {
      actions.change({ notice: null });
      return setText(problem, errorText(answer));
    }
    if (!isShared(actions.current())) remember('name', name);
    dialog.close();
  }

  const note = purpose === 'add' && el('p', { class: 'note' }, t('controller.place.add_note'));
  const body = form(
    submit,
    note,
    box,
    problem,
    el('button', { class: 'button primary' }, t('controller.place.save')),
  );
  const dialog = openLiveDialog(actions, {
    title: () => t(`controller.place.${purpose}`),
    body,
    applies: hasPlace,
  });
  dialog.element.classList.add('typing');
  box.select();
}

/** The host's dialog for naming a room and keeping it, and afterwards for its card and its end. */

/** @import {RoomView} from '../protocol.js' */
/** @import {RoomInfo} from '../net/routes.js' */
/** @import {Panel} from '../panels/dialog.js' */
/** @import {Ask} from './parts.js' */
import { keyOf } from '../browser/storage.js';
import { el, redraw, setText } from '../dom/dom.js';
import { errorText, t } from '../lang/index.js';
import { IS_PUBLIC, roomInfo } from '../net/routes.js';
import { createButtons, newId } from '../panels/controls.js';
import { keepFocus, openDialog } from '../panels/dialog.js';
import { card, isByName, lastingUrl } from './card.js';
import { askToDelete } from './deleting.js';
import { historyStyles, letterhead, printAction } from './parts.js';
import { openPrintout } from './printout.js';

/**
 * @param {RoomView} room
 * @param {object} options
 * @param {Ask} options.ask
 * @param {() => void} options.onClose
 * @param {string} [options.address] The one that the TV shows.
 * @returns {Panel}
 */
export function openKeep(room, { ask, onClose, address = '' }) {
  const { code } = room;
  /** @type {RoomInfo | null} */
  let info = null;
  let asking = false;
  const printout = openPrintout();
  const box = el('input', { class: 'field', id: newId(), dir: 'auto', autocomplete: 'off', maxlength: 400, oninput: draw });
  // A remote can't type, so there is a name to accept.
  box.value = room.name || t('history.keep.usual_name');
  const label = el('label', { class: 'setting-name', for: box.id });
  const save = el('button', { class: 'button primary' });
  const problem = el('p', { class: 'history-problem', role: 'alert' });
  const terms = el('ul', { class: 'keep-terms' });
  const preview = el('div', { class: 'keep-card' });
  const buttons = createButtons('history-more');
  const whoDeletes = el('p', { class: 'note' });
  const form = el('form', { class: 'keep-name', onsubmit: keep }, label, box, save);
  const words = el('div', { class: 'keep-words' }, form, problem, terms, buttons.element, whoDeletes);
  const body = el('div', { class: 'keep' }, preview, words);

  /** @param {Event} event */
  async function keep(event) {
    event.preventDefault();
    if (asking) return;
    asking = true;
    const answer = await ask({ type: 'keep', name: box.value });
    asking = false;
    if (!answer || answer.type === 'error') return complain(answer || { reason: 'offline' });
    setText(problem, '');
    box.value = room.name || box.value;
    draw();
    uncoverCard();
  }

  /** @param {Parameters<typeof errorText>[0]} error */
  const complain = (error) => setText(problem, errorText(error));

  function draw() {
    const { name } = room;
    const [url, key] = [info && lastingUrl(info, address), keyOf(code)];
    const remove = () => name && key && askToDelete({ code, name }, () => key).catch(complain);
    setText(label, t('history.keep.name'));
    setText(save, t(name ? 'history.keep.rename' : 'history.keep.do'));
    save.hidden = box.value === name;
    redraw(terms, termsOf(info, url).map((term) => el('li', {}, term)));
    preview.hidden = !name || !url;
    const backdrop = body.closest('.keep-panel');
    if (backdrop) backdrop.classList.toggle('kept', !preview.hidden);
    if (!name || !url) {
      printout.show(letterhead(room, t('history.keep.offer')));
    } else {
      redraw(preview, card({ code, name }, url));
      printout.show(card({ code, name }, url), !IS_PUBLIC && el('p', { class: 'card-note' }, t('history.card.wifi')));
    }
    buttons.show([
      !preview.hidden && { ...printAction(t('history.card.print')), look: save.hidden ? 'primary' : '' },
      Boolean(name && key) && { key: 'delete', text: t('history.delete.start'), look: 'risky', run: remove },
    ]);
    whoDeletes.hidden = !name || Boolean(key);
    setText(whoDeletes, t('history.delete.who'));
    keepFocus();
  }

  const described = roomInfo(code).then((answer) => (info = answer), complain).then(draw);
  const dialog = openDialog({
    title: () => t('history.keep.title'),
    body,
    kind: 'keep-panel',
    styles: Promise.all([historyStyles, described]),
    draw,
    onClose() {
      printout.close();
      onClose();
    },
  });
  /** With the focus in the name, a phone's keyboard would cover the card. */
  const uncoverCard = () => /** @type {HTMLElement} */ (dialog.element.querySelector('.dialog-close')).focus();
  if (room.name) uncoverCard();

  return {
    close: dialog.close,
    update(latest) {
      const before = room.name;
      room = latest;
      if (room.name === before) return;
      box.value = room.name || '';
      draw();
    },
  };
}

/**
 * What keeping means on this server.
 * @param {RoomInfo | null} info
 * @param {string | null | undefined} url
 */
function termsOf(info, url) {
  const atHome = url && isByName(url) ? 'history.keep.term.home_name' : 'history.keep.term.home_address';
  return [
    t(info && !info.saved ? 'history.keep.term.unsaved' : 'history.keep.term.year'),
    t('history.keep.term.regulars'),
    ...(IS_PUBLIC ? [] : [t(atHome)]),
  ];
}

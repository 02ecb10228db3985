/** The people whom the host has removed, each with a way back in. */

/** @import {RoomView} from '../protocol.js' */
/** @import {Host} from './host.js' */
import { character } from '../art/characters.js';
import { el, setLabel, setText, syncKeyed, verbatim } from '../dom/dom.js';
import { t } from '../lang/index.js';
import { newId } from '../panels/controls.js';

/** @param {Host} host */
export function createRemovedList(host) {
  const heading = el('div', { class: 'setting-name', id: newId() });
  const note = el('p', { class: 'note' });
  const list = el('ul', { class: 'host-removed', 'aria-labelledby': heading.id });
  const element = el('div', { class: 'setting' }, heading, note, list);

  /** @param {RoomView} room */
  function show({ removed = [] }) {
    element.hidden = removed.length === 0;
    setText(heading, t('removed.list'));
    setText(note, t('removed.list_note'));
    syncKeyed(
      list,
      removed,
      ({ id }) => id,
      ({ id, name, badge }) => {
        const readmit = el('button', { class: 'button', onclick: () => host.send({ type: 'readmit', player: id }) });
        return el('li', {}, character(badge), verbatim(name, 'host-seat-name'), readmit);
      },
      ({ children: [, , readmit] }, { name }) => {
        setText(readmit, t('removed.readmit'));
        setLabel(readmit, t('removed.readmit_named', { name }));
      },
    );
  }

  return { element, show };
}

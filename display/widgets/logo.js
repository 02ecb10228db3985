import { el, verbatim } from '../../shared/dom/dom.js';
import { drawTile } from '../../shared/domino-renderer.js';

/** @param {string | null} [roomName] A kept room's, which stands in the game's place. */
export function logo(roomName) {
  return el(
    'span',
    { class: roomName ? 'logo named' : 'logo', translate: 'no' },
    el('span', { class: 'logo-tile' }, drawTile([1, 3], { upright: true })),
    el('span', { class: 'logo-tile' }, drawTile([3, 5], { upright: true })),
    roomName ? verbatim(roomName, 'logo-name room-name') : el('span', { class: 'logo-name' }, 'Domino ', el('b', {}, 'Party')),
  );
}

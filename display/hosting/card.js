/** @import {Child} from '../../shared/dom/dom.js' */
import { el } from '../../shared/dom/dom.js';
import { stage } from '../opening/splash.js';
import { logo } from '../widgets/logo.js';

/**
 * A splash with a picture. Its heading takes the focus, so that a screen reader reads it out.
 * @param {...Child} parts
 */
export function showCard(...parts) {
  const card = el('div', { class: 'splash-card felt pictured' }, ...parts);
  stage(el('main', { class: 'splash' }, logo(), card));
  /** @type {HTMLElement} */ (card.querySelector('h1')).focus();
}

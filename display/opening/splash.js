/** The whole screen, for when there is no room to show. */

import { el, fill } from '../../shared/dom/dom.js';
import { logo } from '../widgets/logo.js';
import { otherRoom } from './other-room.js';

/** @type {HTMLElement | undefined} Made once, so that what was typed outlasts a new question. */
let elsewhere;

/**
 * @param {{title: string, text?: string, answers?: string[]}} question
 * @returns {Promise<number>} The index of the answer given. The first is the usual one.
 */
export function ask({ title, text, answers = [] }) {
  return new Promise((resolve) => {
    const buttons = answers.map((answer, index) =>
      el('button', { class: index ? 'button' : 'button primary', onclick: () => resolve(index) }, answer),
    );
    const card = el(
      'div',
      { class: 'splash-card felt' },
      el('h1', {}, title),
      text && el('p', {}, text),
      buttons.length > 0 && el('div', { class: 'splash-answers' }, ...buttons),
    );
    elsewhere = elsewhere || otherRoom();
    stage(el('main', { class: 'splash' }, logo(), card, buttons.length > 0 && elsewhere));
    if (buttons.length) buttons[0].focus();
  });
}

/**
 * Puts a screen in the place of the one before.
 * @param {...Element} parts
 */
export function stage(...parts) {
  fill(/** @type {HTMLElement} */ (document.querySelector('.stage')), ...parts);
}

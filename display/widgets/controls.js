/** Text and controls that follow the language. */

/** @import {IconName} from '../../shared/art/icons.js' */
import { icon } from '../../shared/art/icons.js';
import { el, setText } from '../../shared/dom/dom.js';
import { onLanguageChange, t } from '../../shared/lang/index.js';

/**
 * For the lasting parts of the page: it is never let go.
 * @param {string} key
 */
export function label(key) {
  const node = el('span', {}, t(key));
  onLanguageChange(() => setText(node, t(key)));
  return node;
}

/**
 * @param {IconName} symbol
 * @param {string} key
 * @param {() => void} onclick
 */
export function button(symbol, key, onclick, kind = '') {
  return el('button', { class: `button ${kind}`, onclick }, icon(symbol), label(key));
}

/**
 * A button with only its symbol.
 * @param {IconName} symbol
 * @param {string} key
 * @param {() => void} onclick
 */
export function tool(symbol, key, onclick) {
  const node = el('button', { class: 'button tool', onclick }, icon(symbol));
  const name = () => {
    node.title = t(key);
    node.setAttribute('aria-label', t(key));
  };
  name();
  onLanguageChange(name);
  return node;
}

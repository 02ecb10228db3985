import { el, fill } from '../shared/dom.js';

/**
 * Replaces an element's content only if it differs, so that its animations don't start again.
 * @param {Element} parent
 * @param {...(Node | string | false | null | undefined)} children
 */
export function redraw(parent, ...children) {
  const wanted = el('div', {}, ...children);
  if (wanted.innerHTML !== parent.innerHTML) fill(parent, ...wanted.childNodes);
}

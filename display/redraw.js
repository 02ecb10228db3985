import { el, fill } from '../shared/dom.js';

/**
 * Replaces an element's content only if it differs, so that its animations don't start again.
 * @param {Element} parent
 * @param {...(Node | string | false | null | undefined)} children
 */
export function redraw(parent, ...children) {
  const wanted = Array.from(el('div', {}, ...children).childNodes);
  const shown = parent.childNodes;
  const same = wanted.length === shown.length && wanted.every((node, at) => node.isEqualNode(shown[at]));
  if (!same) fill(parent, wanted);
}

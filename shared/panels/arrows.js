/** Moving about with arrow keys alone, as a TV's remote must. */

/** @type {Record<string, {across: boolean, sign: number} | undefined>} */
const DIRECTIONS = {
  ArrowLeft: { across: true, sign: -1 },
  ArrowRight: { across: true, sign: 1 },
  ArrowUp: { across: false, sign: -1 },
  ArrowDown: { across: false, sign: 1 },
};
const SCROLL_SHARE = 0.6;

/**
 * With those of the element that it names in `aria-owns`.
 * @param {ParentNode} root
 * @returns {HTMLElement[]}
 */
export function controlsIn(root) {
  const owned = root instanceof Element && document.getElementById(root.getAttribute('aria-owns') || '');
  const found = /** @type {NodeListOf<HTMLElement>} */ (
    root.querySelectorAll('button, a[href], input, select, summary, [tabindex="0"]')
  );
  return Array.from(found).filter(
    (node) =>
      !node.matches(':disabled') &&
      node.getClientRects().length > 0 &&
      getComputedStyle(node).visibility === 'visible',
  ).concat(owned ? controlsIn(owned) : []);
}

/**
 * An open dialog takes the arrows first, and keeps them to itself.
 * @param {HTMLElement | Document} root
 */
export function followArrows(root) {
  document.addEventListener('keydown', (event) => steer(root, event));
}

/**
 * Moves the focus to the nearest control in the arrow's direction, or scrolls towards it.
 * @param {HTMLElement | Document} root
 * @param {KeyboardEvent} event
 * @returns {boolean} Whether the key was used.
 */
export function steer(root, event) {
  const direction = DIRECTIONS[event.key];
  const from = document.activeElement;
  if (!direction || event.defaultPrevented || event.altKey || event.metaKey) return false;
  const { across, sign } = direction;
  const slides = from instanceof HTMLInputElement && (from.type === 'range' || (from.selectionStart !== null && from.value));
  if (across && slides) return false;

  const controls = controlsIn(root).filter((node) => !node.hasAttribute('data-scrolls'));
  const current = controls.find((node) => node === from);
  const next = current ? nearest(current, controls, across, sign) : controls[0];
  const pane = root.querySelector('[data-scrolls]');
  // With nowhere to go, the browser may as well scroll the page.
  if (!next && !pane) return false;
  event.preventDefault();
  const scrolled = pane && scrollTowards(pane, current, next, across, sign);
  if (next && !scrolled) next.focus();
  return true;
}

/**
 * A box's edges along the way of travel (`near` < `far`), and to either side of it.
 * @param {Element} node
 * @param {boolean} across
 * @param {number} sign
 */
function span(node, across, sign) {
  const { left, right, top, bottom } = node.getBoundingClientRect();
  const [start, end, low, high] = across ? [left, right, top, bottom] : [top, bottom, left, right];
  return { near: sign > 0 ? start : -end, far: sign > 0 ? end : -start, low, high };
}

/**
 * @param {HTMLElement} current
 * @param {HTMLElement[]} controls
 * @param {boolean} across
 * @param {number} sign
 */
function nearest(current, controls, across, sign) {
  const from = span(current, across, sign);
  /** @param {HTMLElement[]} candidates */
  const best = (candidates) =>
    candidates
      .map((node) => ({ node, to: span(node, across, sign) }))
      .filter(({ to }) => to.near > (from.near + from.far) / 2)
      .map(({ node, to }) => {
        const aside = Math.max(0, to.low - from.high, from.low - to.high);
        const drift = Math.abs(to.low + to.high - from.low - from.high);
        // Up and down visit every row; left and right keep to theirs if they can.
        return { node, cost: to.near + aside * (across ? 20 : 0.05) + drift / 1000 };
      })
      .sort((a, b) => a.cost - b.cost)
      .map(({ node }) => node)[0];
  // What has scrolled out of a pane lies behind its neighbours, so the pane is searched first.
  const pane = current.closest('[data-scrolls]');
  const inside = pane && best(controls.filter((node) => pane.contains(node)));
  return inside || (pane && across ? undefined : best(controls));
}

/**
 * Scrolls when there is more to read before the next control.
 * @param {Element} pane
 * @param {HTMLElement | undefined} current
 * @param {HTMLElement | undefined} next
 * @param {boolean} across
 * @param {number} sign
 */
function scrollTowards(pane, current, next, across, sign) {
  const view = span(pane, across, sign);
  const stride = (view.far - view.near) * SCROLL_SHARE;
  if (next && pane.contains(next) && span(next, across, sign).far < view.far + stride) return false;
  if (across && next && current && !pane.contains(current)) return false;
  const position = across ? 'scrollLeft' : 'scrollTop';
  const before = pane[position];
  pane[position] += sign * stride;
  return Math.abs(pane[position] - before) >= 1;
}

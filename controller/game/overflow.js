/** Pixels that may be out of view without hiding anything. */
const SLACK = 4;

/**
 * Keeps the classes `more-before` and `more-after` on an element that scrolls one way.
 * @param {HTMLElement} element
 * @returns {() => void} To be called when its content or size has changed.
 */
export function markOverflow(element) {
  function mark() {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = element;
    const before = scrollLeft + scrollTop;
    const after = Math.max(scrollWidth - clientWidth, scrollHeight - clientHeight) - before;
    element.classList.toggle('more-before', before > SLACK);
    element.classList.toggle('more-after', after > SLACK);
  }
  element.addEventListener('scroll', mark);
  return mark;
}

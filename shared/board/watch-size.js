/** @type {(element: Element, onResize: () => void) => void} */
export function watchSize(element, onResize) {
  // A frame later, since a size that changes while it is being reported is an error.
  const soon = () => requestAnimationFrame(onResize);
  if (window.ResizeObserver) new ResizeObserver(soon).observe(element);
  else window.addEventListener('resize', soon);
}

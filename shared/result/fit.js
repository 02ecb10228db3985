/** Picks a result's arrangement and size of text for the room that it has. */

/** Widths in em. Below `narrow` everything is stacked, at the page's own size of text. */
const WIDTH = { narrow: 30, oneColumn: 30, twoColumns: 46 };
const SCALE = { least: 0.8, most: 1.7, step: 0.97 };
const MOST_STRETCH = { oneColumn: 1.55, twoColumns: 1.25 };

/**
 * @param {HTMLElement} element The page's.
 * @param {HTMLElement} root Fills it.
 * @param {HTMLElement} sheet As tall as its content.
 * @param {boolean} wantsColumns
 */
export function fitResult(element, root, sheet, wantsColumns) {
  // Without the result in it, the element shows whether it has a height of its own.
  root.style.cssText = 'position: absolute';
  const { width, height, em } = roomInside(element);
  root.style.cssText = `min-height: ${height}px`;
  root.hidden = false;

  const narrow = width < WIDTH.narrow * em;
  const columns = wantsColumns && width >= WIDTH.twoColumns * em * SCALE.least;
  root.classList.toggle('result-narrow', narrow);
  root.classList.toggle('result-columns', columns);
  if (narrow) return;

  /** @param {number} size */
  const heightAt = (size) => {
    root.style.fontSize = `${size}px`;
    return sheet.offsetHeight;
  };
  const least = em * SCALE.least;
  let size = Math.min(
    height ? em * SCALE.most : em,
    width / (columns ? WIDTH.twoColumns : WIDTH.oneColumn),
  );
  let needed = heightAt(size);
  // Smaller text may also wrap less, so the proportion is only a guide.
  while (height && needed > height && size > least) {
    size = Math.max(least, size * Math.min(SCALE.step, Math.sqrt(height / needed)));
    needed = heightAt(size);
  }

  const hands = /** @type {HTMLElement} */ (sheet.lastElementChild);
  const stretch = 1 + (height - needed) / hands.offsetHeight;
  const most = columns ? MOST_STRETCH.twoColumns : MOST_STRETCH.oneColumn;
  if (stretch > 1) root.style.setProperty('--stretch', String(Math.min(most, stretch)));
}

/** @param {HTMLElement} element */
function roomInside(element) {
  const style = getComputedStyle(element);
  const across = parseFloat(style.paddingLeft) + parseFloat(style.paddingRight);
  const down = parseFloat(style.paddingTop) + parseFloat(style.paddingBottom);
  return {
    width: element.clientWidth - across,
    // The reported height is rounded, perhaps up.
    height: Math.max(0, Math.floor(element.clientHeight - down) - 1),
    em: parseFloat(style.fontSize),
  };
}

/** Picks a result's arrangement and size of text for the room that it has. */

/** @typedef {'list' | 'columns' | 'podium'} Arrangement A podium has the winner beside the list. */

/** Widths in em. Below `narrow` everything is stacked, at the page's own size of text. */
const WIDTH = { narrow: 30, list: 30, columns: 46, podium: 40 };
const SCALE = { least: 0.8, most: 1.7, step: 0.97 };
const MOST_STRETCH = { list: 1.55, columns: 1.25, podium: 1.3 };

/**
 * @param {HTMLElement} element The page's.
 * @param {HTMLElement} root Fills it.
 * @param {HTMLElement} sheet As tall as its content.
 * @param {Arrangement} wanted It gives way to a list where it doesn't fit.
 */
export function fitResult(element, root, sheet, wanted) {
  // Without the result in it, the element shows whether it has a height of its own.
  root.style.cssText = 'position: absolute';
  const { width, height, em } = roomInside(element);
  root.style.cssText = `min-height: ${height}px`;
  root.hidden = false;

  const narrow = width < WIDTH.narrow * em;
  const arrangement = !narrow && width >= WIDTH[wanted] * em * SCALE.least ? wanted : 'list';
  root.classList.toggle('result-narrow', narrow);
  root.classList.toggle('result-columns', arrangement === 'columns');
  root.classList.toggle('result-podium', arrangement === 'podium');
  if (narrow) return;

  /** @param {number} size */
  const heightAt = (size) => {
    root.style.fontSize = `${size}px`;
    return sheet.offsetHeight;
  };
  const least = em * SCALE.least;
  let size = Math.min(height ? em * SCALE.most : em, width / WIDTH[arrangement]);
  let needed = heightAt(size);
  // Smaller text may also wrap less, so the proportion is only a guide.
  while (height && needed > height && size > least) {
    size = Math.max(least, size * Math.min(SCALE.step, Math.sqrt(height / needed)));
    needed = heightAt(size);
  }

  const hands = /** @type {HTMLElement} */ (sheet.lastElementChild);
  const taken = arrangement === 'podium' ? hands.offsetHeight + size : needed;
  const stretch = 1 + (height - taken) / hands.offsetHeight;
  const most = MOST_STRETCH[arrangement];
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

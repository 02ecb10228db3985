/** How large every hand's tiles can be, with all of them in view. Pure. */

/** @import {Box} from '../board/view.js' */

const MOST_COLUMNS = 4;
/** In ems: a hand's name line and padding, its padding across, and the least width that leaves a name room. */
const HAND = { above: 2.35, across: 0.9, narrowest: 8 };
/** In ems, but for the fewest pixels. Below the least, the hands scroll. */
const SIDE = { least: 0.75, most: 2.6, fewestPixels: 18 };
/** A hand in one row is easier to read, so its tiles may be a little smaller. */
const WRAPPED_WORTH = 0.7;

/**
 * It goes by the most that each hand ever holds, so that nothing moves from one frame to the next.
 * @param {readonly number[]} counts
 * @param {Box} box
 * @param {number} em
 * @returns {{columns: number, side: number, rows: number[], height: number}} `rows` of tiles, by hand.
 */
export function fitHands(counts, box, em) {
  /** @type {(columns: number, side: number) => ReturnType<typeof fitHands>} */
  function laidOut(columns, side) {
    const abreast = Math.max(1, Math.floor((box.width / columns - HAND.across * em) / side));
    const rows = counts.map((count) => Math.ceil(count / abreast));
    let height = 0;
    for (let first = 0; first < rows.length; first += columns) {
      height += HAND.above * em + 2 * side * Math.max(...rows.slice(first, first + columns));
    }
    return { columns, side, rows, height };
  }

  /** @param {number} side */
  function shortest(side) {
    const most = Math.max(1, Math.min(MOST_COLUMNS, counts.length, Math.floor(box.width / (HAND.narrowest * em))));
    return Array.from({ length: most }, (_, index) => laidOut(index + 1, side)).reduce((a, b) => (b.height < a.height ? b : a));
  }

  const least = Math.max(SIDE.fewestPixels, Math.ceil(SIDE.least * em));
  const sides = Array.from({ length: Math.floor(SIDE.most * em) - least + 1 }, (_, more) => least + more);
  const fitting = sides.map(shortest).filter(({ height }) => height <= box.height);
  return fitting.reduce((best, each) => (worthOf(each) > worthOf(best) ? each : best), shortest(least));
}

/** @param {{side: number, rows: number[]}} fit */
const worthOf = ({ side, rows }) => side * WRAPPED_WORTH ** (Math.max(...rows) - 1);

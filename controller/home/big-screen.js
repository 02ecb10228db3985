const TELEVISION =
  /\bTV\b|smart-?tv|googletv|appletv|hbbtv|web0s|netcast|bravia|viera|crkey|\bAFT[A-Z]|xbox|playstation/i;
const HANDHELD = /mobi|iphone|ipad/i;
const LEAST_WIDTH = 700;

/**
 * Size alone can't tell: many TVs report 960 by 540, less than a tablet, and some run Android.
 * @param {{agent: string, touchFirst: boolean, width: number}} device
 */
export function isBigScreen({ agent, touchFirst, width }) {
  if (TELEVISION.test(agent)) return true;
  return !touchFirst && !HANDHELD.test(agent) && width >= LEAST_WIDTH;
}

import { svg } from '../dom/dom.js';

const RING = 'M12 2.5a9.5 9.5 0 1 0 .01 0z';
const SPEAKER = 'M3 9.5v5h3.5L11 19V5L6.5 9.5z';

const STROKES = {
  menu: 'M4 6h16M4 12h16M4 18h16',
  close: 'm6 6 12 12M18 6 6 18',
  check: 'm4.5 13 5 5 10-11',
  plus: 'M12 5v14M5 12h14',
  help: `${RING}M9.3 9.5c.5-3.3 5.4-2.9 5.4 0 0 2-2.7 1.8-2.7 3.8M12 17v.1`,
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  swap: 'M4 7.5h15.5m-4-4 4 4-4 4M20 16.5H4.5m4-4-4 4 4 4',
  clock: `${RING}M12 7v5.5l3.5 2`,
  sound: `${SPEAKER}M15 9q2.5 3 0 6M18.5 6q5 6 0 12`,
  muted: `${SPEAKER}M16 9.5l5 5m0-5-5 5`,
  fullscreen: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5',
  crown: 'M5 19 3 7l5.5 4.5L12 5l3.5 6.5L21 7l-2 12z',
  computer: 'M4 8h16v12H4zM12 8V3.5M9 13v2M15 13v2',
  offline: 'm3 3 18 18M2.5 9.5 6 7.2M11.5 5.5q5.5 0 10 4M6.5 14l4-2.3M12 19v.1',
  wifi: 'M2.5 9.5q9.5-8 19 0M6.5 14q5.5-4.5 11 0M12 19v.1',
  lock: 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4',
  pause: 'M7 5h2v14H7zM15 5h2v14h-2z',
  play: 'M7 4.5v15L19.5 12z',
  back: 'm15.5 5-7 7 7 7',
  next: 'm8.5 5 7 7-7 7',
  first: 'M6 5v14M18 5l-7 7 7 7',
  last: 'M18 5v14M6 5l7 7-7 7',
  replay: 'M4 4v5h5M4.3 9a8.3 8.3 0 1 1-.3 5',
  tiles: 'M3.5 4h7v16h-7zM3.5 12h7M13.5 4h7v16h-7zM13.5 12h7',
  up: 'm5 15.5 7-7 7 7',
  down: 'm5 8.5 7 7 7-7',
  trophy: 'M7 3.5h10V10a5 5 0 0 1-10 0zM7 6H3q0 5 4 5.5M17 6h4q0 5-4 5.5M12 15v5.5M8 20.5h8',
  bulb: 'M9 17c0-3-3.5-4-3.5-8a6.5 6.5 0 0 1 13 0c0 4-3.5 5-3.5 8zM10 21h4',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 1 0 .01 0z',
  settings: 'M3 7h9m6 0h3M3 17h3m6 0h9M15 4a3 3 0 1 0 .01 0zM9 14a3 3 0 1 0 .01 0z',
  list: 'M9 6h11M9 12h11M9 18h11M4 6v.1M4 12v.1M4 18v.1',
  numerals: 'm3 8.5 4-3v13M12.5 9c1-5 8.5-4.5 8 .5-.5 3.5-5 5-8 9H21',
  tv: 'M2.5 4.5h19v12.5h-19zM8 21h8',
  phone: 'M6.5 2.5h11v19h-11zM12 18v.1',
  power: 'M12 2.5V12M7 5.7a8.5 8.5 0 1 0 10 0',
  more: 'M4.5 11a1 1 0 1 0 .01 0zM12 11a1 1 0 1 0 .01 0zM19.5 11a1 1 0 1 0 .01 0z',
  print: 'M7 8.5v-5h10v5M7 17H3.5V8.5h17V17H17M7 13.5h10v7H7z',
  download: 'M12 3.5V15m-4.5-4.5L12 15l4.5-4.5M4.5 20h15',
  calendar: 'M4 5.5h16v15H4zM4 10.5h16M8.5 3v4M15.5 3v4',
  bin: 'M4 6.5h16M9.5 6v-3h5v3M6 7l1 13.5h10L18 7',
  globe: `${RING}M2.5 12h19M12 2.5q-8 9.5 0 19 8-9.5 0-19`,
};

/** @typedef {keyof typeof STROKES} IconName */

/** @param {IconName} name */
export function icon(name) {
  return svg('svg', { class: 'icon', viewBox: '0 0 24 24', 'aria-hidden': 'true' }, svg('path', { d: STROKES[name] }));
}

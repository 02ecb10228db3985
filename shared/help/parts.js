/** What the pages of "How to play" are made of: passages, and small scenes of the game's own tiles. */

/** @import {Tile} from '../protocol.js' */
/** @import {Mood} from '../room/mood.js' */
import { character } from '../art/characters.js';
import { el } from '../dom/dom.js';
import { drawBack, drawTile } from '../domino-renderer.js';

/**
 * @param {string} heading
 * @param {...(string | false)} sentences
 */
export function passage(heading, ...sentences) {
  return el('div', {}, el('h3', {}, heading), el('p', {}, sentences.filter(Boolean).join(' ')));
}

/**
 * The words beside a scene say all that it shows.
 * @param {Node[]} parts
 */
export const scene = (parts) => el('div', { class: 'scene', 'aria-hidden': 'true' }, ...parts);

/** @param {...Node} parts */
export const group = (...parts) => el('span', { class: 'scene-group' }, ...parts);
/** @param {string} text */
export const sign = (text) => el('b', { class: 'scene-sign' }, text);
/** @param {string} text */
export const points = (text) => el('b', { class: 'scene-points' }, text);

/**
 * @param {Tile} tile
 * @param {string} [look]
 */
export const lying = (tile, look = '') => el('span', { class: `scene-lying ${look}` }, drawTile(tile));

/**
 * @param {Tile | null} tile Null for one that is face down.
 * @param {string} [look]
 */
export function standing(tile, look = '') {
  const picture = tile ? drawTile(tile, { upright: true }) : drawBack({ upright: true });
  return el('span', { class: `scene-standing ${look}` }, picture);
}

/** @type {(seat: number, mood: Mood, below: Node) => Element} */
export const player = (seat, mood, below) => el('span', { class: 'scene-player' }, character(seat, mood), below);

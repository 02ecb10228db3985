/** The tile tracker: the tiles not yet seen, and the numbers that each player is known to lack. */

/** @import {PlayerView, RoomView, Tile} from '../protocol.js' */
/** @import {Unseen} from './count.js' */
import { character } from '../art/characters.js';
import { el, loadStyles, redraw, setLabel, setText, syncKeyed, verbatim } from '../dom/dom.js';
import { drawTile, tileName } from '../domino-renderer.js';
import { eitherOf, loadTexts, t } from '../lang/index.js';
import { gameOf } from '../room/game.js';
import { isInRound } from '../room/players.js';
import { countOf, unseenTiles } from './count.js';

const MOST_NAMED = 2;

/** Wait for it before making one. It fails as an import would. */
export const prepare = () => Promise.all([loadTexts('tracker'), loadStyles(new URL('tracker.css', import.meta.url))]);

/** @param {Element} [aboveTiles] */
export function createTracker(aboveTiles) {
  const lacksTitle = el('h3');
  const lacks = el('ul', { class: 'tracker-lacks' });
  const known = el('div', { class: 'tracker-known' }, lacksTitle, lacks);
  const tilesTitle = el('h3');
  const tiles = el('ul', { class: 'tracker-tiles' });
  const element = el('div', { class: 'tracker' }, el('div', { class: 'tracker-unseen' }, tilesTitle, aboveTiles, tiles), known);

  /**
   * @param {RoomView} room
   * @param {{id: number, hand: Tile[]} | null} holder Whose screen it is, if they may see their hand.
   * @param {number | null} [number] The tiles without it fade.
   */
  function show(room, holder, number = null) {
    const { unplayed, lacks: lacking } = room.tracker || { unplayed: [], lacks: {} };
    const unseen = unseenTiles(unplayed, holder ? holder.hand : []);
    const { top, layout } = gameOf(room.rules);
    element.dataset.top = String(top);
    element.classList.toggle('tracker-copies', room.sets > 1);
    setText(tilesTitle, t(holder ? 'tracker.unseen' : 'tracker.unplayed', { count: countOf(unseen) }));
    syncKeyed(tiles, unseen, ({ tile }) => String(tile), createTile, (node, { tile, copies }) => {
      node.classList.toggle('tracker-other', number !== null && !tile.includes(number));
      setLabel(node.children[0], copies > 1 ? t('tracker.copies', { tile: tileName(tile), copies }) : tileName(tile));
      redraw(node.children[1], copies > 1 && `×${copies}`);
    });

    // On trains a pass shows little, and the server keeps no count of it.
    known.hidden = layout !== 'line';
    setText(lacksTitle, t('tracker.lacks'));
    const short = room.players.filter((player) => isInRound(player) && lacking[player.id]);
    lacks.classList.toggle('tracker-crowd', short.length > MOST_NAMED);
    const rows = short.map((player) => drawLacks(player, lacking[player.id]));
    redraw(lacks, rows.length ? rows : el('li', { class: 'tracker-nothing' }, t('tracker.nothing_known')));
    return unseen;
  }

  return { element, show };
}

/** @param {Unseen} unseen */
const createTile = ({ tile }) =>
  el('li', {}, el('span', { role: 'img' }, drawTile(tile, { upright: true })), el('b', { 'aria-hidden': true }));

/** @type {(player: PlayerView, numbers: number[]) => HTMLElement} */
function drawLacks({ name, badge }, numbers) {
  const sentence = t('tracker.has_no', { name, numbers: eitherOf(numbers.map(String)) });
  const figures = numbers.map((number) => el('b', {}, number));
  return el(
    'li',
    {},
    el('span', { class: 'visually-hidden' }, sentence),
    el('div', { 'aria-hidden': true }, character(badge), verbatim(name, 'tracker-name'), el('span', { class: 'tracker-numbers' }, figures)),
  );
}

/** Every hand, face up. */

/** @import {Box} from '../board/view.js' */
/** @import {Frame, PlayerView, Tile} from '../protocol.js' */
import { teamMark } from '../art/badges.js';
import { character } from '../art/characters.js';
import { el, redraw, setLabel, verbatim } from '../dom/dom.js';
import { keepFitted } from '../dom/fit-text.js';
import { drawTile, tileName } from '../domino-renderer.js';
import { listOf, t } from '../lang/index.js';
import { sentences } from '../narration/narration.js';
import { fitHands } from './fit.js';
import { drawnTile, isSameTile } from './telling.js';

/** @typedef {{player: number, tile: Tile}} Pointed A tile to ring as the better one. */

/** @param {readonly Frame[]} frames */
export function createHands(frames) {
  const seats = frames[0].room.players.map((player) => {
    const { id } = player;
    const [fate, tiles] = [el('b', { class: 'replay-gain' }), el('div', { class: 'replay-tiles', role: 'img' })];
    const most = Math.max(...frames.map(({ hands }) => hands[id].length));
    return { id, most, fate, tiles, node: el('li', { class: 'replay-hand' }, drawHolder(player, fate), tiles) };
  });
  const list = el('ol', {}, seats.map(({ node }) => node));
  const element = el('div', { class: 'replay-hands', role: 'group' }, list);

  /** @param {Box} box The most room that they may take. */
  function fit(box) {
    const em = parseFloat(getComputedStyle(element).fontSize);
    const { columns, side, rows, height } = fitHands(seats.map(({ most }) => most), box, em);
    element.style.setProperty('--columns', String(columns));
    element.style.setProperty('--side', `${side}px`);
    element.style.maxHeight = `${box.height}px`;
    const scrolls = height > box.height;
    seats.forEach(({ tiles }, index) => (tiles.style.minHeight = `${2 * side * (scrolls ? 1 : rows[index])}px`));
    if (scrolls) element.setAttribute('tabindex', '0');
    else element.removeAttribute('tabindex');
  }

  /** @type {(frame: Frame, before: Frame | undefined, pointed?: Pointed) => void} */
  function show(frame, before, pointed) {
    const { room, hands, plays } = frame;
    const drawn = drawnTile(frame, before);
    setLabel(element, t('replay.hands'));
    room.players.forEach((player, index) => {
      const { id, node, fate, tiles } = seats[index];
      const fitting = id === room.turn ? hands[id].filter((tile) => plays.some((play) => isSameTile(play.tile, tile))) : [];
      const better = pointed && pointed.player === id && hands[id].find((tile) => isSameTile(tile, pointed.tile));
      /** @param {Tile} tile */
      const lookOf = (tile) =>
        [fitting.includes(tile) && 'replay-fits', tile === drawn && 'replay-drawn', tile === better && 'replay-better'].filter(Boolean);
      node.classList.toggle('replay-on-turn', id === room.turn);
      node.classList.toggle('replay-gone', Boolean(player.left));
      redraw(fate, drawFate(player, frame));
      redraw(tiles, hands[id].map((tile) => el('span', { class: lookOf(tile).join(' ') }, drawTile(tile, { upright: true }))));
      setLabel(tiles, describeHand(hands[id], fitting));
    });
    const mover = seats.find(({ id }) => id === (room.last ? room.last.player : room.turn));
    if (mover) bringIntoView(mover.node);
  }

  /** @param {HTMLElement} node */
  function bringIntoView({ offsetTop, offsetHeight }) {
    element.scrollTop = Math.min(offsetTop, Math.max(element.scrollTop, offsetTop + offsetHeight - element.clientHeight));
  }

  /** @param {number} player */
  const placeOf = (player) => (seats.find(({ id }) => id === player) || seats[0]).tiles;

  return { element, fit, show, placeOf };
}

/** @type {(player: PlayerView, fate: Element) => HTMLElement} */
function drawHolder({ name, badge, team }, fate) {
  const plate = el('span', { class: 'replay-name' }, verbatim(name));
  keepFitted(plate);
  return el('div', { class: 'replay-holder' }, character(badge), plate, typeof team === 'number' && teamMark(team), fate);
}

/** @type {(player: PlayerView, frame: Frame) => (Element | string | false | undefined)[]} */
function drawFate({ id, left }, { room: { result } }) {
  const revealed = result ? result.hands.find(({ player }) => player === id) : undefined;
  return [left && el('span', { class: 'visually-hidden' }, t('status.left')), revealed && revealed.points !== 0 && t('board.plus', revealed)];
}

/** @type {(hand: Tile[], fitting: Tile[]) => string} */
const describeHand = (hand, fitting) =>
  sentences(
    hand.length ? `${listOf(hand.map(tileName))}.` : t('replay.no_tiles'),
    fitting.length > 0 && t('replay.can_play', { tiles: listOf(fitting.map(tileName)) }),
  );

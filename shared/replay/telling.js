/** What happened in a frame, in words. With every hand face up, a draw has a name too. */

/** @import {Telling} from '../narration/narration.js' */
/** @import {Frame, Play, Tile} from '../protocol.js' */
import { tileName } from '../domino-renderer.js';
import { t } from '../lang/index.js';
import { LINE_IN_SIGHT, describeLast, lineTelling, sentences } from '../narration/narration.js';
import { playerOf } from '../room/players.js';

/** @type {(a: Tile, b: Tile) => boolean} */
export const isSameTile = ([a, b], [c, d]) => (a === c && b === d) || (a === d && b === c);

/** @type {(frame: Frame, before: Frame | undefined) => Tile | undefined} */
export function drawnTile({ room: { last }, hands }, before) {
  if (!before || !last || last.kind !== 'draw') return undefined;
  const held = before.hands[last.player];
  return hands[last.player].find((tile, index) => !held[index] || !isSameTile(tile, held[index]));
}

/** @type {(play: Play, before: Frame) => string} Such as "6-4 on the blue 4". */
export const describePlay = ({ tile, end }, { room }) =>
  t(`review.play.${end || 'opening'}`, { tile: tileName(tile), number: end && room.ends[end] });

/** @param {Frame} before An end goes by its colour, because a line that has turned has its left end anywhere. */
const byColour = (before) => lineTelling((play, { name }) => t('replay.played', { name, play: describePlay(play, before) }));

/** @type {(frame: Frame, before: Frame | undefined, telling?: Telling) => string} */
export function describeFrame(frame, before, telling = before ? byColour(before) : LINE_IN_SIGHT) {
  const { room } = frame;
  const drawn = drawnTile(frame, before);
  const mover = room.last && playerOf(room, room.last.player);
  const gone = room.players.filter(({ left }, index) => left && before && !before.room.players[index].left);
  return sentences(
    ...gone.map((player) => t('say.left', player)),
    drawn && mover ? t('replay.drew', { name: mover.name, tile: tileName(drawn) }) : describeLast({ room, you: null }, telling),
    describeEnding(frame),
  );
}

/** @param {Frame} frame */
function describeEnding({ room }) {
  const { result } = room;
  if (!result) return '';
  const winner = playerOf(room, result.winner);
  if (result.kind === 'blocked' || result.kind === 'abandoned') return t(`say.result.${result.kind}`);
  // After a last lap the final move is not the one that went out, and several may be out.
  const isNews = winner && room.last && room.last.player === winner.id;
  return winner && isNews ? t(`say.result.${result.kind}`, { name: winner.name, count: 1 }) : t('replay.over');
}

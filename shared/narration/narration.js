/** What happens at the table, in sentences. The narrator speaks them, and a phone shows the last move. */

/** @import {Played, PlayerView, RoomView, Snapshot, Tile, YouView} from '../protocol.js' */
import { listOf, t } from '../lang/index.js';
import { describeResult } from '../result/account.js';
import { END_ORDER } from '../room/ends.js';
import { gameOf } from '../room/game.js';
import { bonusOf } from '../room/moments.js';
import { playerOf, sidesOf } from '../room/players.js';
import { describePause } from '../room/words.js';

/**
 * @typedef {Pick<Snapshot, 'room' | 'you'>} View
 * @typedef {object} Telling What one kind of table adds to the words that all of them share.
 * @property {(view: View, play: Played, player: PlayerView) => string} play
 * @property {(view: View) => string} sequel What else the last step did.
 * @property {(view: View, before: RoomView | null) => string} ends After a play, or with no `before` afresh.
 * @property {(view: View) => string} choice What the player on turn has to go by.
 */

/** @type {(atAnEnd: (play: Played, words: {name: string, tile: string}) => string) => Telling} */
export const lineTelling = (atAnEnd) => ({
  play(_, play, { name, stand_in: standIn }) {
    const words = { name, tile: spoken(play.tile) };
    const made = play.end ? atAnEnd(play, words) : t('say.play.opening', words);
    return sentences(play.auto && !standIn ? t('say.laid', words) : made, !!play.points && t('say.fives', { count: play.points }));
  },
  sequel: ({ room }) => describeBonus(room),
  ends: ({ room }) => describeEnds(room),
  choice: () => '',
});

const LINE = lineTelling(({ end }, words) => t(`say.play.${end}`, words));
/** For words beside the line itself, which may have turned so that its left end is on the right. */
export const LINE_IN_SIGHT = lineTelling((_, words) => t('say.play.in_sight', words));

/** @param {(string | false | null | undefined)[]} parts */
export const sentences = (...parts) => parts.filter(Boolean).join(' ');
/** @param {Tile} tile */
const spoken = (tile) => `${Math.max(...tile)}-${Math.min(...tile)}`;
/** @param {PlayerView[]} players */
const namesOf = (players) => listOf(players.map((player) => player.name));
/** @param {RoomView} room */
const sides = (room) => sidesOf(room, room.players.filter(({ seated }) => seated));

/** @type {(view: View, telling: Telling) => string} */
export const describeLast = (view, telling) => sentences(describeMove(view, telling), telling.sequel(view));

/** @param {RoomView} room */
export function describeBonus(room) {
  const bonus = bonusOf(room.last);
  const earner = bonus && playerOf(room, bonus.player);
  return bonus && earner ? t(`say.bonus.${bonus.name}`, { name: earner.name, count: bonus.points }) : '';
}

/** @type {(view: View, telling: Telling) => string} */
function describeMove(view, telling) {
  const { room } = view;
  const { last } = room;
  const player = last && playerOf(room, last.player);
  if (!last || !player || (last.kind === 'skip' && player.left)) return '';
  const { name } = player;
  if (last.kind === 'deal') return t('say.deal', { name, round: room.round });
  if (last.kind === 'hand_over') {
    return t('say.hand_over', { name, names: namesOf(room.players.filter(({ id }) => id === last.to)) });
  }
  if (last.kind === 'draw') return t(last.auto ? 'say.drawn_for' : 'say.draw', { name });
  if (last.kind !== 'play') return t(last.kind === 'pass' ? 'say.pass' : 'say.skip', { name });
  return telling.play(view, last, player);
}

/** @param {RoomView} room */
export function describeEnds(room) {
  if (!room.line) return '';
  const ends = END_ORDER.filter((end) => end in room.ends)
    .map((end) => t('say.end', { end: t(`end.${end}`), number: room.ends[end] }));
  return sentences(
    t('say.ends', { ends: ends.join(t('list.separator')) }),
    room.ends_sum !== undefined && t('say.ends_sum', { count: room.ends_sum }),
  );
}

/**
 * What sets this round apart from the usual, for a listener who has just come or has yet to hear it.
 * @param {RoomView | null} before
 * @param {RoomView} room
 */
function describeStakes(before, room) {
  const dealt = !before || (room.last && room.last.kind === 'deal');
  const lap = (before && before.last_lap ? [] : room.last_lap || []).map((id) => playerOf(room, id));
  const names = listOf(lap.map((player) => (player ? player.name : '')));
  return sentences(
    dealt && (!before || room.round === 1) && room.phase === 'playing' && !gameOf(room.rules).clockwise
      && t('say.anticlockwise'),
    dealt && room.doubled && t('say.doubled'),
    lap.length > 0 && t('say.last_lap', { names, count: lap.length }),
  );
}

/**
 * What a listener needs to hear to get from one snapshot to the next.
 * @param {Snapshot | null} before
 * @param {Snapshot} now
 */
export function describeChange(before, now, telling = LINE) {
  const { room, you } = now;
  if (!before) {
    return describeResult(now) || sentences(describeStakes(null, room), telling.ends(now, null), describeTurn(now, telling));
  }
  const moved = room.step !== before.room.step;
  const resumed = before.room.paused && !room.paused;
  const uncovered = you && !you.covered && (!before.you || before.you.covered || before.you.id !== you.id);
  const dealt = moved && room.last && room.last.kind === 'deal';
  return sentences(
    describeCompany(before.room, room),
    resumed && t('say.resumed'),
    moved && describeStep(before, now, telling),
    you && room.phase === 'playing' && (dealt || uncovered) && you.hand.length > 0
      && t('say.hand', { tiles: listOf(you.hand.map(spoken)) }),
    (moved || resumed || uncovered || room.paused !== before.room.paused) && describeTurn(now, telling),
  );
}

/** @type {(before: View, now: View, telling: Telling) => string} */
function describeStep(before, now, telling) {
  const { room, you } = now;
  const { last } = room;
  if (!last) return t('say.lobby');
  const missed = room.step !== before.room.step + 1;
  if (room.result) {
    return sentences(room.result.kind !== 'abandoned' && describeLast(now, telling), describeResult(now));
  }
  const player = playerOf(room, last.player);
  const [first, second] = sides(room).map(namesOf);
  const drawn = last.kind === 'draw' && !missed && drawnTile(before.you, you);
  return sentences(
    drawn ? t('say.you_drew', { tile: drawn }) : describeLast(now, telling),
    last.kind === 'deal' && room.rules.partners && t('say.teams', { first, second }),
    last.kind === 'draw' && room.boneyard === 0 && t('say.boneyard_empty'),
    last.kind === 'play' && player && player.tiles === 1 && t('say.last_tile', { name: player.name }),
    last.kind === 'play' && player && player.tiles === 0 && t('say.out', { name: player.name }),
    describeStakes(before.room, room),
    (last.kind === 'play' || missed) && telling.ends(now, missed ? null : before.room),
  );
}

/** @param {YouView | null} before @param {YouView | null} now */
function drawnTile(before, now) {
  if (!before || !now || before.covered || before.id !== now.id) return undefined;
  const held = before.hand.map(spoken);
  return now.hand.map(spoken).find((tile, index) => tile !== held[index]);
}

/** @type {(view: View, telling: Telling) => string} */
function describeTurn(view, telling) {
  const { room, you } = view;
  if (room.paused) return room.nobody_moved ? `${describePause(room)}.` : t('error.paused');
  const player = playerOf(room, room.turn);
  if (!player) return '';
  if (!you || you.covered || you.id !== player.id) {
    return sentences(t('say.turn', { name: player.name }), telling.choice(view));
  }
  const tiles = Array.from(new Set(you.plays.map((play) => spoken(play.tile))));
  return sentences(
    t('say.your_turn'),
    telling.choice(view),
    tiles.length > 0 && t('say.can_play', { tiles: listOf(tiles) }),
    you.can_hand_over && t('say.can_hand_over'),
    you.can_draw && t('say.must_draw'),
    you.can_pass && !tiles.length && t('say.must_pass'),
  );
}

/** Who came, went or asked for a place. @param {RoomView} before @param {RoomView} room */
function describeCompany(before, room) {
  const news = room.players.map((player) => {
    const was = playerOf(before, player.id);
    if (!was) return t('say.joined', player);
    if (player.left) return !was.left && t('say.left', player);
    if (player.stand_in && !was.stand_in) return t('say.stand_in', player);
    return player.connected !== was.connected && t(player.connected ? 'say.returned' : 'say.dropped', player);
  });
  const gone = before.players.filter((player) => !player.left && !playerOf(room, player.id));
  const asked = (room.claims || [])
    .filter((claim) => !(before.claims || []).some((old) => old.id === claim.id))
    .map((claim) => playerOf(room, claim.player));
  return sentences(
    ...news,
    ...gone.map((player) => t('say.left', player)),
    ...asked.map((player) => player && t('say.claim', player)),
  );
}

/** A table of trains in words. Its texts come with `loadTexts`. */

/** @import {Telling, View} from '../narration/narration.js' */
/** @import {Train} from '../protocol.js' */
import { tileName } from '../domino-renderer.js';
import { t } from '../lang/index.js';
import { sentences } from '../narration/narration.js';
import { playerOf } from '../room/players.js';
import { trainAt, trainOf, trainsOpenTo } from './access.js';
import { onTrain } from './words.js';

/** @type {(view: View) => number | null} On a covered device, nobody is "you". */
const listener = ({ you }) => (you && !you.covered ? you.id : null);

/** @type {(view: View, train: Train) => boolean} */
const isOwn = (view, { owner }) => owner !== null && owner === listener(view);

/** @type {(view: View, train: Train) => string} Such as "Bo’s train". */
export function trainName(view, train) {
  const player = playerOf(view.room, train.owner);
  if (!player) return t(train.owner === null ? 'trains.mexican' : 'trains.ownerless');
  return t(isOwn(view, train) ? 'say.train.yours' : 'say.train.theirs', { name: player.name });
}

/** @type {(view: View, train: Train) => string} Such as "on your train". */
export const whereIs = (view, train) => (isOwn(view, train) ? t('say.train.on_yours') : onTrain(train, view.room));

/** @type {(view: View, trains: Train[]) => string} */
const listTrains = (view, trains) =>
  trains
    .map((train) => {
      const params = { train: trainName(view, train), number: train.number };
      return t(train.marked ? 'say.train.marked_end' : 'say.train.end', params);
    })
    .join(t('list.separator'));

/** @type {(view: View, train: Train) => string} */
const describeDouble = (view, train) =>
  t('say.train.double', { number: train.number, where: whereIs(view, train) });

/** @type {Telling} */
export const TRAINS = {
  play(view, { auto, end, tile }, { id, name, stand_in: standIn }) {
    const train = /** @type {Train} */ (trainAt(view.room, end));
    const isListener = id === listener(view);
    const where = train.owner === id && !isListener ? t('say.train.on_own') : whereIs(view, train);
    const how = auto && !standIn ? 'laid' : isListener ? 'you_played' : 'play';
    return t(`say.train.${how}`, { name, tile: tileName(tile), where });
  },

  sequel(view) {
    const { last, engine = 0 } = view.room;
    if (last && last.kind === 'deal') return t('say.train.engine', { tile: tileName([engine, engine]) });
    const train = last && ['pass', 'skip'].includes(last.kind) && trainOf(view.room, last.player);
    if (!train) return '';
    return train.marked ? t('say.train.marked', { where: whereIs(view, train) }) : t('say.train.stopped');
  },

  ends(view, before) {
    const { last, trains = [] } = view.room;
    const end = last && last.kind === 'play' ? last.end : null;
    const [was, train] = [before && trainAt(before, end), trainAt(view.room, end)];
    if (!was || !train) return t('say.ends', { ends: listTrains(view, trains) });
    return sentences(t('say.train.needs', train), was.marked && !train.marked && t('say.train.unmarked'));
  },

  choice(view) {
    const { room, you } = view;
    const double = trainAt(room, room.must_cover);
    const binding = double ? describeDouble(view, double) : '';
    if (!you || room.turn !== listener(view)) return binding;
    const own = trainOf(room, you.id);
    return sentences(
      binding || t('say.train.open', { ends: listTrains(view, trainsOpenTo(room, you.id)) }),
      you.can_pass && (you.plays.length ? t('say.train.may_stop') : own && !own.marked && t('say.train.pass_marks')),
    );
  },
};

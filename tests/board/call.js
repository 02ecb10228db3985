// Answers each line of input, a function's name and its arguments as JSON, with what it returns.

import { stdin, stdout } from 'node:process';
import { createInterface } from 'node:readline';
import { fitTray } from '../../controller/trains/fit.js';
import { harmOf, joins, runOf, wagonsOf, withTile } from '../../controller/trains/plan.js';
import { spotsFor } from '../../display/game/spots.js';
import { courseTo } from '../../display/reactions/course.js';
import { layOut, reachFor } from '../../shared/board/layout.js';
import { createRushMeter, isWinningPlay, stepBetween } from '../../shared/board/step.js';
import { moved } from '../../shared/host/seat-order.js';
import { fitHands } from '../../shared/replay/fit.js';
import { programmeFor, raceCue } from '../../shared/result/programme.js';
import { honoursOf, lanesOf, podiumOf, shareOfLane } from '../../shared/result/ranking.js';
import { reckon } from '../../shared/result/reckoning.js';
import { moodOf } from '../../shared/room/mood.js';
import { offTable } from '../../shared/room/queue.js';
import { countWith, unseenTiles } from '../../shared/tracker/count.js';
import { trainsOpenTo } from '../../shared/trains/access.js';
import { layOutTrains } from '../../shared/trains/layout.js';

const rushesAt = (times) => times.map(createRushMeter());
const functions = {
  countWith,
  courseTo,
  fitHands,
  fitTray,
  harmOf,
  honoursOf,
  isWinningPlay,
  joins,
  lanesOf,
  layOut,
  layOutTrains,
  moodOf,
  moved,
  offTable,
  podiumOf,
  programmeFor,
  raceCue,
  reachFor,
  reckon,
  runOf,
  rushesAt,
  shareOfLane,
  spotsFor,
  stepBetween,
  trainsOpenTo,
  unseenTiles,
  wagonsOf,
  withTile,
};

createInterface({ input: stdin }).on('line', (line) => {
  const [name, args] = JSON.parse(line);
  stdout.write(`${JSON.stringify(functions[name](...args))}\n`);
});

/** The game screen's parts for a game with a line. */

/** @import {Actions} from '../room/actions.js' */
/** @import {Layout} from '../screens/game.js' */
/** @import {createLine} from './line.js' */
import { describeBonus } from '../../shared/narration/narration.js';
import { prefs } from '../state/prefs.js';
import { isCovered, showsTable } from '../state/situation.js';
import { onDemand } from '../widgets/on-demand.js';
import { createEnds } from './ends.js';
import { rowsFor } from './fit.js';
import { createHand } from './hand.js';
import { LINE_LESSONS } from './lessons.js';
import { createLineMoves } from './line-moves.js';
import { LINE_WORDS } from './line-words.js';

const withLine = onDemand(() => import('./line.js'));

/** @type {(actions: Actions) => Layout} */
export function createLineLayout(actions) {
  /** @type {ReturnType<typeof createLine> | undefined} */
  let line;
  return {
    ends: createEnds(),
    createHand: (boneyard) => createHand(actions, boneyard),
    words: LINE_WORDS,
    moves: createLineMoves(actions),
    lessons: LINE_LESSONS,
    callOut: ({ room }) => (describeBonus(room) ? () => describeBonus(room) : null),

    shape(screen, session) {
      const count = session.slots.length;
      screen.dataset.rows = String(isCovered(session) ? 1 : rowsFor(count, prefs.large));
      screen.classList.toggle('compact', !showsTable(session) && (prefs.large || rowsFor(count, false) > 2));
    },

    showTable(felt, surroundings) {
      if (line) return line.show(actions.current());
      withLine(({ createLine }) => {
        line = line || createLine(felt, actions, surroundings);
        line.show(actions.current());
      });
    },
  };
}

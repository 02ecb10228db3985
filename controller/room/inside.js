/** All of the page that someone at the door has no use for, short of the screens of a match. */

/** @import {Session} from '../state/session.js' */
/** @import {Actions} from './actions.js' */
/** @import {Stage} from './stage.js' */
/** @import {TopBar} from './top-bar.js' */
import { stayAwake } from '../../shared/browser/awake.js';
import { loadStyles } from '../../shared/dom/dom.js';
import { createNarrator } from '../../shared/narration/narrator.js';
import { isFar } from '../../shared/net/distance.js';
import { followArrows } from '../../shared/panels/arrows.js';
import { createTrackerTool } from '../coach/offers.js';
import { createQueueBar } from '../queue/queue-bar.js';
import { heedLink } from '../state/room-kind.js';
import { isCovered } from '../state/situation.js';
import { fetchAhead } from '../widgets/on-demand.js';
import { createCues } from './cues.js';
import { createIdentity } from './identity.js';
import { createOverheard } from './overheard.js';
import { createPacing } from './pacing.js';
import { createReactions } from './reactions.js';

export { createLobby, lobbyStyles } from '../screens/lobby.js';

export const frameStyles = Promise.all(
  ['../styles/identity.css', '../styles/queue-bar.css', '../styles/reactions.css', '../../shared/art/moods.css'].map((path) =>
    loadStyles(new URL(path, import.meta.url)),
  ),
);

/**
 * @param {Actions} actions
 * @param {{topBar: TopBar, stage: Stage, wasTouched: () => boolean}} frame
 */
export function furnish(actions, { topBar, stage, wasTouched }) {
  heedLink();
  const cues = createCues(wasTouched);
  const identity = createIdentity();
  const reactions = createReactions(actions);
  const queueBar = createQueueBar(actions);
  const overheard = createOverheard(actions, stage.cardOf);
  const tracker = createTrackerTool(actions);
  const narrator = createNarrator();
  let narrated = false;

  /**
   * @param {Session} next
   * @param {Session} before
   */
  function show(next, before) {
    const { room, you, status } = next;
    if (room && (!narrated || room !== before.room || isCovered(next) !== isCovered(before))) {
      const unseen = you && room.phase === 'playing' && isCovered(next);
      const heard = unseen ? { ...you, covered: true, hand: [], plays: [] } : you;
      narrator.follow({ type: 'snapshot', room, you: heard });
      narrated = true;
    }
    // From far away the table takes seconds to fetch, which the lobby has to spare.
    if (you && room && (room.phase !== 'lobby' || isFar())) fetchAhead();
    stayAwake(you !== null && !['gone', 'replaced', 'ended'].includes(status));
  }

  topBar.replaceTitle(identity.element, overheard.element, tracker.element);
  stage.element.before(queueBar.element);
  stage.element.after(reactions.element);
  actions.followReactions(overheard.show);
  // The hand is fitted to what these two leave, so they are drawn before the stage.
  stage.drawAfter(queueBar.show);
  stage.drawAfter(reactions.show);
  for (const view of [{ show }, identity, tracker, cues, createPacing(actions)]) actions.follow(view.show);
  followArrows(document.body);
  return cues;
}

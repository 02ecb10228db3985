/** The room page: one session, drawn again whenever it changes. */

/** @import {Cues} from './cues.js' */
import { guardPresses } from '../../shared/dom/presses.js';
import { loadLanguage, onLanguageChange } from '../../shared/lang/index.js';
import { roomCode } from '../../shared/net/routes.js';
import { prefs } from '../state/prefs.js';
import { isShared } from '../state/situation.js';
import { createStore } from '../state/store.js';
import { earlyUse } from '../widgets/entry.js';
import { ringFocusAfterKeys } from '../widgets/focus-rings.js';
import { onDemand, reloadAfterFailure } from '../widgets/on-demand.js';
import { createActions } from './actions.js';
import { createBanners } from './banners.js';
import { openConversation } from './conversation.js';
import { createStage } from './stage.js';
import { createTopBar } from './top-bar.js';

const withInside = onDemand(() => import('./inside.js'));
const withPlayScreens = onDemand(() => import('../screens/play.js'));

function start() {
  const store = createStore();
  const actions = createActions(store, openConversation(roomCode() || '', store));
  const topBar = createTopBar(actions);
  const banners = createBanners(actions);
  const stage = createStage(actions);
  let fetching = false;
  let touched = earlyUse() === 'pressed';

  /** The door comes alone. The rest follows at the first sign that someone is coming in. */
  function fetchTheRest() {
    if (fetching) return;
    fetching = true;
    /** @type {Promise<Cues>} */
    const furnished = new Promise((resolve) =>
      withInside(async (inside) => {
        await Promise.all([inside.frameStyles, inside.lobbyStyles]);
        resolve(inside.furnish(actions, { topBar, stage, wasTouched: () => touched }));
        stage.add({ lobby: inside.createLobby(actions) });
      }),
    );
    withPlayScreens(async (play) => {
      // A hand drawn before its frame would move when that came.
      const [cues] = await Promise.all([furnished, play.styles]);
      play.addScreens(stage, actions, cues);
    });
  }

  // The stage stays where it is, or its name box would lose the focus.
  stage.element.before(topBar.element);
  stage.element.after(banners.element);
  store.follow(({ room, you, watching }) => {
    document.body.classList.toggle('coloured-pips', prefs.large || Boolean(room && room.trains));
    if (you || watching) fetchTheRest();
  });
  for (const view of [topBar, stage, banners]) store.follow(view.show);
  for (const sign of ['pointerdown', 'keydown', 'input']) window.addEventListener(sign, fetchTheRest);
  if (earlyUse() === 'typed' || earlyUse() === 'pressed') fetchTheRest();
  window.addEventListener('click', () => (touched = true), true);
  guardPresses();
  ringFocusAfterKeys();
  reloadAfterFailure(() => store.get().status === 'open' && !store.get().pending);
  onLanguageChange(() => store.set({}));
  window.addEventListener('resize', () => store.set({}));
  // Whoever picks up a shared phone next may not be the one who put it down.
  document.addEventListener('visibilitychange', () => {
    const notice = isShared(store.get()) ? null : store.get().notice;
    store.set({ uncovered: null, hint: null, chosen: null, notice });
  });
  store.set({});
}

loadLanguage('.door').then(start);

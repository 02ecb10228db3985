/** The display: finds its room, then follows it. */

import { guardPresses } from '../shared/dom/presses.js';
import { loadLanguage } from '../shared/lang/index.js';
import { roomCode } from '../shared/net/routes.js';
import { followArrows } from '../shared/panels/arrows.js';
import { followRoom } from './follow-room.js';
import { askAsTv, isTvAddress } from './hosting/ask-as-tv.js';
import { keepPass } from './hosting/pass.js';
import { findRoom, settleIn, storedRoom } from './opening/opening.js';

async function main() {
  await loadLanguage();
  guardPresses();
  followArrows(document);
  const [, room] = await Promise.all([keepPass(), whichRoom()]);
  settleIn(room);
  followRoom(room);
}

async function whichRoom() {
  if (isTvAddress()) {
    const { code, key } = await askAsTv();
    // The laptop may have tried the address itself, and its own key can do more.
    return { code, key: storedRoom(code).key || key };
  }
  const code = roomCode();
  return code ? storedRoom(code) : findRoom();
}

main();

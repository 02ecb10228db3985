/** @import {Session} from './session.js' */
import { NEW_SESSION } from './session.js';

/** @typedef {ReturnType<typeof createStore>} Store */

/** Holds the session, and tells its followers of each change in the same frame. */
export function createStore() {
  let session = NEW_SESSION;
  /** @type {Set<(session: Session, before: Session) => void>} */
  const followers = new Set();
  return {
    get: () => session,

    /** @param {Partial<Session>} change */
    set(change) {
      const before = session;
      session = { ...session, ...change };
      followers.forEach((follower) => follower(session, before));
    },

    /**
     * @param {(session: Session, before: Session) => void} follower
     * @returns {() => void} Stops following.
     */
    follow(follower) {
      followers.add(follower);
      return () => followers.delete(follower);
    },
  };
}

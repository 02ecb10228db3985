import { el } from './dom.js';

let wanted = false;
/** @type {Promise<WakeLockSentinel | null> | null} */
let lock = null;
/** @type {HTMLVideoElement | null} */
let video = null;

/** Keeps the screen on, as far as the browser allows. @param {boolean} on */
export function stayAwake(on) {
  if (on === wanted) return;
  wanted = on;
  apply();
}

function apply() {
  const on = wanted && !document.hidden;
  if ('wakeLock' in navigator) holdLock(on);
  else playVideo(on);
}

/** @param {boolean} on */
function holdLock(on) {
  if (lock) lock.then((held) => held && held.release());
  // eslint-disable-next-line compat/compat -- apply() has tested for it
  lock = on ? navigator.wakeLock.request('screen').catch(() => null) : null;
}

/** Plain HTTP has no wake lock, but a screen stays on while a video plays. @param {boolean} on */
function playVideo(on) {
  if (!on) {
    if (video) video.pause();
    return;
  }
  video = video || document.body.appendChild(createVideo());
  video.play().catch(() => null);
}

function createVideo() {
  const sources = ['mp4', 'webm'].map((kind) => (
    el('source', { src: new URL(`media/awake.${kind}`, import.meta.url).href, type: `video/${kind}` })
  ));
  const made = el('video', { playsinline: true, loop: true, 'aria-hidden': true, tabindex: -1 }, sources);
  made.muted = true;
  return made;
}

// Hiding the page ends both kinds, and some browsers allow neither before a tap.
for (const event of ['visibilitychange', 'click']) document.addEventListener(event, apply);

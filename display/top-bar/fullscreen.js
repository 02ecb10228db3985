/** Fullscreen, also by the prefixed names that Chromium before 71 and older Safari know. */

const API = [
  { request: 'requestFullscreen', exit: 'exitFullscreen', element: 'fullscreenElement' },
  { request: 'webkitRequestFullscreen', exit: 'webkitExitFullscreen', element: 'webkitFullscreenElement' },
].find(({ request }) => request in document.documentElement);

export function canGoFullscreen() {
  return Boolean(API);
}

export function toggleFullscreen() {
  if (!API) return;
  const root = document.documentElement;
  const change = Reflect.get(document, API.element)
    ? Reflect.get(document, API.exit).call(document)
    : Reflect.get(root, API.request).call(root);
  // A browser may refuse, and the page works as well in a window.
  Promise.resolve(change).catch(() => {});
}

/** The secret that the command gives to the browser it opens. Each start of the server has a new one. */

import { recall, remember } from '../../shared/browser/storage.js';
import { post } from '../../shared/net/routes.js';

/** @returns {string} Read each time, since a later start leaves its own by way of another tab. */
export const hostPass = () => recall('pass', '');

export const passInAddress = () => new URLSearchParams(location.hash.slice(1)).get('pass');

/** The browser's history may offer an address with an old pass, so the server is asked first. */
export async function keepPass() {
  const pass = passInAddress();
  if (!pass) return;
  const { good } = await post('pass', { pass }).catch(() => ({ good: !hostPass() }));
  if (good) remember('pass', pass);
}

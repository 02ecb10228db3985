const PREFIX = 'domino-party:';

/**
 * Storage can be blocked or full. What it would not take lasts here, as long as the page does.
 * @type {Map<string, string>}
 */
const unsaved = new Map();

/**
 * @param {string} key
 * @param {unknown} [fallback]
 * @returns {any}
 */
export function recall(key, fallback) {
  try {
    const text = unsaved.get(key) || localStorage.getItem(PREFIX + key);
    return text === null ? fallback : JSON.parse(text);
  } catch (error) {
    return fallback;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    unsaved.delete(key);
  } catch (error) {
    unsaved.set(key, text);
  }
}

/** @param {string} key */
export function forget(key) {
  unsaved.delete(key);
  try {
    localStorage.removeItem(PREFIX + key);
  } catch (error) {
    // Blocked storage holds nothing to forget.
  }
}

/** Small preferences kept in this browser. Where storage is blocked they are just forgotten. */

/** @param {string} key @returns {any} null if nothing is kept */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`wordgames.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(`wordgames.${key}`, JSON.stringify(value));
  } catch {
    // Play goes on without it.
  }
}

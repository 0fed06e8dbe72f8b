// What outlasts a reload of this tab, or in localStorage the tab itself.
// Blocked storage throws, and costs only what would have been kept.

export function recall(key, storage = "sessionStorage") {
  try {
    return window[storage].getItem(key);
  } catch {
    return null;
  }
}

/** Stores a value, and says whether that worked. */
export function keep(key, value, storage = "sessionStorage") {
  try {
    window[storage].setItem(key, value);
    return true;
  } catch {
    return false;
  }
}

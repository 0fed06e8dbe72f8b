// Gives each screen and dialog an entry in the browser's history, so that Back goes up one.

import { wake } from "./wake.js";

/** This is true while the page itself, and not the player, moves through the history. */
let isSeeking = false;
/** This is true when the player has gone back, and the game has yet to catch up. */
let isReturning = false;

export function watchHistory() {
  addEventListener("popstate", () => {
    // A link that is opened in this tab moves through the history too.
    isReturning = !isSeeking && !location.hash;
    isSeeking = false;
    wake();
  });
}

/** Takes how many steps the game is from its menu, and says whether it should go up one. */
export function followHistory(depth) {
  if (isSeeking) return false;
  const here = history.state?.depth ?? 0;
  isReturning &&= depth > here;
  if (isReturning) return true;
  // Each step gets its entry at once, because Chrome skips entries that were added with no tap before them.
  for (let step = here + 1; step <= depth; step++) history.pushState({ depth: step }, "");
  if (depth < here) {
    isSeeking = true;
    history.go(depth - here);
  }
  return false;
}

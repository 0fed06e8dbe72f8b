// Keeps the screen on. A browser gives the lock up whenever the page is hidden, and may refuse it until the next tap.

let isWanted = false;
let isAsking = false;
let lock;

export function stayAwake(wanted) {
  isWanted = wanted;
  follow();
}

async function follow() {
  if (isAsking) return;
  if (isWanted && (!lock || lock.released)) {
    isAsking = true;
    lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
    isAsking = false;
  }
  if (!isWanted) {
    lock?.release();
    lock = undefined;
  }
}

document.addEventListener("visibilitychange", follow);
// A touch counts as the user's doing only once the finger lifts.
for (const type of ["pointerup", "keydown"]) addEventListener(type, follow, { capture: true });

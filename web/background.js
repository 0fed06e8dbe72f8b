// Keeps the game going in a hidden tab while others wait for it. Such a tab gets no animation frames,
// and its timers may run once a minute. A worker's timers are left alone.

import { wake } from "./wake.js";

const { cancelAnimationFrame, requestAnimationFrame } = window;
/** The frames that have been asked for, by id. */
const wanted = new Map();
let isNeeded = false;
let ticker;
let alarm;

window.requestAnimationFrame = (draw) => {
  const id = requestAnimationFrame((time) => wanted.delete(id) && draw(time));
  wanted.set(id, draw);
  return id;
};

window.cancelAnimationFrame = (id) => {
  wanted.delete(id);
  cancelAnimationFrame(id);
};

function ring() {
  clearTimeout(alarm.timer);
  alarm = undefined;
  wake();
}

/** Wakes the game after this time, in place of any earlier alarm. */
export function setAlarm(milliseconds) {
  clearTimeout(alarm?.timer);
  alarm = { due: performance.now() + milliseconds, timer: setTimeout(ring, Math.ceil(milliseconds)) };
}

function tick() {
  if (alarm?.due <= performance.now()) ring();
  for (const [id, draw] of [...wanted]) {
    window.cancelAnimationFrame(id);
    draw(performance.now());
  }
}

function update() {
  if (isNeeded && !ticker) {
    ticker = new Worker(new URL("tick-worker.js", import.meta.url));
    ticker.onmessage = tick;
  }
  ticker?.postMessage(isNeeded && document.hidden);
}

export function runWhileHidden(isOnline) {
  isNeeded = isOnline;
  update();
}

document.addEventListener("visibilitychange", update);

// Keeps the second half of a double tap from whatever the first has brought under the finger.

const WITHIN_MS = 400;
const WITHIN_PIXELS = 44;

/** `describe` gives a value that differs whenever something new can be tapped. */
export function dropBlindTaps(describe) {
  let last;
  let isBlind = false;
  const drop = (event) => {
    if (!isBlind) return;
    event.preventDefault();
    event.stopPropagation();
  };
  const press = (event) => {
    const { clientX: x, clientY: y, timeStamp: time } = event;
    const isSecond = last && time - last.time < WITHIN_MS && Math.hypot(x - last.x, y - last.y) < WITHIN_PIXELS;
    isBlind = isSecond && describe() !== last.seen;
    last = { x, y, time, seen: describe() };
    drop(event);
  };
  addEventListener("pointerdown", press, true);
  // A click with no count of its own comes from the keyboard.
  addEventListener("click", (event) => event.detail && drop(event), true);
}

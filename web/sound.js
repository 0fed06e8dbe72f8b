// The game makes its audio context at the start, when a browser keeps it suspended. This resumes
// it at the first tap, and lets it sleep between sounds, since a running one costs processor time.

const QUIET_AFTER = 4000;

let context;
let isAllowed = false;
let quiet;

if (window.AudioContext) {
  window.AudioContext = class extends AudioContext {
    constructor(options) {
      super(options);
      context = this;
      this.suspend();
    }

    resume() {
      return isAllowed ? super.resume() : Promise.resolve();
    }
  };
}

/** Wakes the context for a sound, and says whether one may be played. */
export function readySound() {
  if (!isAllowed || !context) return false;
  context.resume();
  clearTimeout(quiet);
  quiet = setTimeout(() => context.suspend(), QUIET_AFTER);
  return true;
}

// Safari wants the first resume inside the gesture itself.
for (const gesture of ["pointerup", "keydown", "click"]) {
  addEventListener(gesture, () => {
    if (isAllowed || !context) return;
    isAllowed = true;
    readySound();
  }, { capture: true });
}

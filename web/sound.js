// Plays the game's sounds. A browser allows none before the first tap or key. The audio context
// sleeps between sounds, since a running one costs processor time.

const QUIET_AFTER = 4000;

let context;
let quiet;

function stayAwakeForAWhile() {
  context.resume();
  clearTimeout(quiet);
  quiet = setTimeout(() => context.suspend(), QUIET_AFTER);
}

/** Plays one channel of samples, of which `rate` make a second. */
export function playSound(rate, samples) {
  if (!context) return;
  const buffer = context.createBuffer(1, samples.length, rate);
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
  stayAwakeForAWhile();
}

// Safari wants the context to be started inside the gesture itself.
for (const gesture of ["pointerup", "keydown", "click"]) {
  addEventListener(gesture, () => {
    if (context || !window.AudioContext) return;
    context = new AudioContext();
    stayAwakeForAWhile();
  }, { capture: true });
}

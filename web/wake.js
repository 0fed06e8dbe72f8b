// The game draws only on demand, so whatever has news for it asks for a frame.

let askForFrame = () => {};

export const wake = () => askForFrame();

export function wakeBy(callback) {
  askForFrame = callback;
}

// The canvas and the real elements beside it act as one window, with one focus.

const frame = document.getElementById("frame");
const canvas = document.getElementById("game");

/** Lets the game have a key that was pressed in another element. */
export function passOnKey(event) {
  if (!canvas.dispatchEvent(new KeyboardEvent(event.type, event))) event.preventDefault();
}

/** Without this, removing the element in focus would leave the keys with nobody. */
export function remove(element) {
  if (element.contains(document.activeElement)) canvas.focus();
  element.remove();
}

// winit watches only the canvas, and would take each step to a neighbour for leaving the window.
for (const type of ["focus", "blur"]) {
  frame.addEventListener(type, (event) => {
    const staysInside = frame.contains(event.relatedTarget);
    if (event.target === canvas) {
      if (staysInside) event.stopPropagation();
    } else if (!staysInside) {
      canvas.dispatchEvent(new FocusEvent(type));
    }
  }, { capture: true });
}

// A shortcut may move the focus while its modifier is down, and the game must still see that come up.
frame.addEventListener("keyup", (event) => event.target !== canvas && /^(Shift|Control|Meta|Alt)$/.test(event.key) && passOnKey(event));
// On a phone, bevy_egui listens for Backspace on the whole page, and would delete a second letter.
["keydown", "keyup"].forEach((type) => frame.addEventListener(type, (event) => event.stopPropagation()));

// The page keeps the other keys, so that reload and paste still work.
canvas.addEventListener("keydown", (event) => {
  const keys = event.ctrlKey || event.metaKey ? /^([asyz]|ArrowLeft|ArrowRight)$/i : /^(Tab|Arrow.*| |Enter|F1|Home|End|Backspace|\/|')$/;
  if (keys.test(event.key)) event.preventDefault();
});

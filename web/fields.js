// On a touch screen only a real input raises the keyboard, so one lies unseen over each text field.

/** A finger that has moved this many pixels is swiping. */
const SWIPE = 8;
/** For so many milliseconds, a tap on a field that has just appeared is the rest of a double tap. */
const DOUBLE_TAP = 350;

const frame = document.getElementById("frame");
const canvas = document.getElementById("game");
const isTouchScreen = matchMedia("(pointer: coarse)");
const fields = new Map();
let wake = () => {};

export function watchFields(wakeGame) {
  wake = wakeGame;
}

/** Keeps an input over a field for this frame. Returns its text if that was just edited. */
export function textField(label, text, left, top, width, height) {
  if (!isTouchScreen.matches) return undefined;
  const field = fields.get(label) ?? addField(label);
  const { isEdited, input } = field;
  Object.assign(input.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  Object.assign(field, { isUsed: true, isEdited: false });
  if (isEdited) return input.value;
  if (input.value !== text) input.value = text;
  return undefined;
}

function addField(label) {
  const input = Object.assign(document.createElement("input"), { ariaLabel: label, enterKeyHint: "done", spellcheck: false });
  const field = { input };
  const appeared = performance.now();
  input.addEventListener("input", () => {
    field.isEdited = true;
    wake();
  });
  input.addEventListener("keydown", (event) => event.key === "Enter" && canvas.focus());
  input.addEventListener("mousedown", (event) => event.timeStamp - appeared < DOUBLE_TAP && event.preventDefault());
  passOnSwipes(input);
  frame.append(input);
  fields.set(label, field);
  return field;
}

/** A swipe is the game's to scroll with, so the canvas gets its start and takes the finger over. */
function passOnSwipes(input) {
  let start;
  input.addEventListener("pointerdown", (event) => (start = event));
  input.addEventListener("pointerup", () => (start = undefined));
  input.addEventListener("pointermove", ({ pointerId, clientY }) => {
    if (start?.pointerId !== pointerId || start.pointerType === "mouse" || Math.abs(clientY - start.clientY) < SWIPE) return;
    canvas.dispatchEvent(new PointerEvent("pointerdown", start));
    canvas.setPointerCapture(pointerId);
    start = undefined;
  });
}

export function removeUnusedFields() {
  for (const [label, field] of fields) {
    if (!field.isUsed) {
      field.input.remove();
      fields.delete(label);
    }
    field.isUsed = false;
  }
}

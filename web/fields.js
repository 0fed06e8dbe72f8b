// Only a real field raises a phone's keyboard and works with input methods, so one lies unseen over each
// of the game's. reader.js puts them on the page, and keeps their focus in step with the game's.

import { passOnKey } from "./focus.js";
import { wake } from "./wake.js";

/** A finger that has moved this many pixels is swiping. */
const SWIPE = 8;
/** For so many milliseconds, a tap on a field that has just appeared is the rest of a double tap. */
const DOUBLE_TAP = 350;
/** iOS zooms in on a field whose letters have fewer pixels. */
const LEAST_SIZE = 16;
/** These leave a field, and the game decides for where. */
const GAMES_KEYS = ["Enter", "Escape", "Tab", "Shift"];

const canvas = document.getElementById("game");
const fields = new Map();

export const fieldNamed = (label) => fields.get(label)?.input;
export const areFieldsPlaced = () => [...fields.values()].every(({ input }) => input.isConnected);

/** Keeps a real field over one of the game's for this frame. Returns its text if that was just edited. */
export function textField(label, hint, text, [left, top, width, height], size) {
  const field = fields.get(label) ?? addField(label);
  const { isEdited, isComposing, input } = field;
  Object.assign(input.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px`, fontSize: `${Math.max(size, LEAST_SIZE)}px` });
  if (input.placeholder !== hint) input.placeholder = hint;
  Object.assign(field, { isUsed: true, isEdited: false });
  if (isEdited) return input.value;
  if (input.value !== text && !isComposing) input.value = text;
  return undefined;
}

function addField(label) {
  const input = Object.assign(document.createElement("textarea"), { dir: "auto", enterKeyHint: "done", spellcheck: false });
  input.setAttribute("aria-label", label);
  const field = { input };
  const appeared = performance.now();
  for (const type of ["input", "compositionend"]) {
    input.addEventListener(type, ({ isComposing }) => {
      Object.assign(field, { isEdited: true, isComposing });
      wake();
    });
  }
  for (const type of ["keydown", "keyup"]) {
    // Safari ends a composition before the Enter that did it, and marks that key with 229.
    input.addEventListener(type, (event) => GAMES_KEYS.includes(event.key) && !event.isComposing && event.keyCode !== 229 && passOnKey(event));
  }
  // The game listens for these on the whole page.
  ["copy", "cut", "paste"].forEach((type) => input.addEventListener(type, (event) => event.stopPropagation()));
  input.addEventListener("mousedown", (event) => event.timeStamp - appeared < DOUBLE_TAP && event.preventDefault());
  passOnSwipes(input);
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

export function forgetUnusedFields() {
  for (const [label, field] of fields) {
    if (!field.isUsed) fields.delete(label);
    field.isUsed = false;
  }
}

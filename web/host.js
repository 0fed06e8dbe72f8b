// What the game asks of the page. src/app/platform/web/host.rs declares these functions.

import { watchPersistence } from "./persistence.js";

export { askToPersist, mayClearStorage } from "./persistence.js";
export { readySound } from "./sound.js";
export { stopThinking, think } from "./thinking.js";

const frame = document.getElementById("frame");
const canvas = document.getElementById("game");
const cover = document.getElementById("cover");
const darkness = matchMedia("(prefers-color-scheme: dark)");
const isTouchScreen = matchMedia("(pointer: coarse)");

// Where Chrome emulates a pixel ratio, this size leaves the ratio out, and the game would be drawn at
// a third of its size. Without it winit multiplies by the ratio, which for a whole one is exact.
if (Number.isInteger(devicePixelRatio)) delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;

let wake = () => {};
let receiveFile = () => {};
let alarm;
let isStarting = true;

/** Takes the game's callbacks: one asks for a frame, and one imports a file. */
export function connect(wakeGame, importFile) {
  wake = wakeGame;
  receiveFile = async (file) => importFile(file.name, new Uint8Array(await file.slice(0, FILE_LIMIT).arrayBuffer()));
  watchPersistence(wake);
  darkness.addEventListener("change", wake);
  document.addEventListener("paste", () => setTimeout(wake));
}

export function crashed(message) {
  console.error(message);
  isStarting = false;
  showFailure("Something went wrong, and the game has stopped. Reload to go on from its last save.");
}

export function endFrame(isReady, isDark, probe) {
  if (isReady && isStarting) {
    isStarting = false;
    cover.hidden = true;
    canvas.focus();
    performance.mark("playable");
  }
  if (document.documentElement.classList.contains("dark") !== isDark) {
    document.documentElement.classList.toggle("dark", isDark);
  }
  removeUnusedFields();
  if (probe) window.quadrilleProbe = JSON.parse(probe);
}

export const wantsProbe = () => new URLSearchParams(location.search).has("probe");
export const prefersDark = () => darkness.matches;

export function setAlarm(milliseconds) {
  clearTimeout(alarm);
  alarm = setTimeout(wake, Math.ceil(milliseconds));
}

canvas.addEventListener("webglcontextlost", () => crashed("The WebGL context was lost."));
canvas.addEventListener("contextmenu", (event) => event.preventDefault());
canvas.addEventListener("keydown", (event) => {
  const keys = event.ctrlKey || event.metaKey ? /^[asyz]$/i : /^(Tab|Arrow.*| |F1|Home|End|Backspace|\/|')$/;
  if (keys.test(event.key)) event.preventDefault();
});

// Files

/** Past the game's largest limit, a backup's, so that it can refuse the file without all of it being read. */
const FILE_LIMIT = 251 << 20;

export function pickFiles() {
  // No `accept`: iOS greys out every file whose extension it does not know.
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.addEventListener("change", () => [...input.files].forEach(receiveFile));
  input.click();
}

export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

frame.addEventListener("dragover", (event) => event.preventDefault());
frame.addEventListener("drop", (event) => {
  event.preventDefault();
  [...event.dataTransfer.files].forEach(receiveFile);
});

// Text fields

const fields = new Map();

/** Keeps an unseen input over a field for this frame. Returns its text if that was just edited. */
export function textField(label, text, left, top, width, height) {
  if (!isTouchScreen.matches) return undefined;
  const field = fields.get(label) ?? addField(label);
  Object.assign(field.input.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  const { isEdited, input } = field;
  Object.assign(field, { isUsed: true, isEdited: false });
  if (isEdited) return input.value;
  if (document.activeElement !== input) input.value = text;
  return undefined;
}

function addField(label) {
  const input = Object.assign(document.createElement("input"), { ariaLabel: label, enterKeyHint: "done", spellcheck: false });
  const field = { input };
  input.addEventListener("input", () => {
    field.isEdited = true;
    wake();
  });
  input.addEventListener("keydown", (event) => event.key === "Enter" && canvas.focus());
  frame.append(input);
  fields.set(label, field);
  return field;
}

function removeUnusedFields() {
  for (const [label, field] of fields) {
    if (!field.isUsed) {
      field.input.remove();
      fields.delete(label);
    }
    field.isUsed = false;
  }
}

// Rooms

let server;

/** `quadrille serve` names itself in a header. Asking for a route would log a 404 on other hosts. */
export async function findRoomServer() {
  const page = await fetch(location.href, { method: "HEAD" }).catch(() => undefined);
  if (page?.headers.get("Server-Timing")?.includes("quadrille")) server = new URL(".", location.href).href;
}

export const roomServer = () => server;

/** Blocked storage throws, and costs only the return to a room after a reload. */
function withTabStorage(use) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export const earlierTicket = () => withTabStorage((storage) => storage.getItem("room"));
export const keepTicket = (ticket) => withTabStorage((storage) => storage.setItem("room", ticket));

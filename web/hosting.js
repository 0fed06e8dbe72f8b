// A tab that hosts a room: it finds the server, stays awake, and comes back to its game after a reload.

import { keep, recall } from "./tab-storage.js";

let server;

/** `quadrille serve` names itself in a header. Asking for a route would log a 404 on other hosts. */
export async function findRoomServer() {
  const page = await fetch(location.href, { method: "HEAD" }).catch(() => undefined);
  if (page?.headers.get("Server-Timing")?.includes("quadrille")) server = new URL(".", location.href).href;
}

export const roomServer = () => server;

export const earlierTicket = () => recall("room");
export const keepTicket = (ticket) => keep("room", ticket);

/** The file of the game that this tab was hosting before it was reloaded. */
export const hostedGame = recall("hosted game") || undefined;
export const wasHosting = () => Boolean(hostedGame);

let game = null;
let wakeLock;

/** Takes the file of the game that is being hosted now, if one is. */
export function noteHosted(now) {
  if (now === game) return;
  game = now;
  keep("hosted game", game ?? "");
  stayAwake();
}

/** A browser gives the lock up whenever the page is hidden, and may refuse it. */
function stayAwake() {
  wakeLock?.then((lock) => lock?.release());
  wakeLock = game && navigator.wakeLock?.request("screen").catch(() => undefined);
}

document.addEventListener("visibilitychange", stayAwake);

// A tab that uses a server: it finds the server, stays awake, and comes back to its game after a reload.

import { runWhileHidden } from "./background.js";
import { keep, recall } from "./tab-storage.js";
import { stayAwake } from "./wake-lock.js";

/** How many milliseconds a poor connection may hold up the start. */
const PATIENCE = 3000;

let server;

/** The first line of the site's file that is no comment. */
async function namedServer() {
  const file = await fetch("room-server.txt", { cache: "no-cache" });
  const lines = file.ok ? (await file.text()).split(/[\r\n]/).map((line) => line.trim()) : [];
  return lines.find((line) => line && !line.startsWith("#"));
}

/** `quadrille serve` names itself in a header. Asking for a route would log a 404 on other hosts. */
async function ownServer() {
  const page = await fetch(location.href, { method: "HEAD" });
  return page.headers.get("Server-Timing")?.includes("quadrille") ? new URL(".", location.href).href : undefined;
}

export function findRoomServer() {
  const answers = Promise.allSettled([namedServer(), ownServer()]);
  const found = answers.then(([named, own]) => (server = named.value ?? own.value));
  return Promise.race([found, new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
}

export const sitesServer = () => server;

export const earlierTicket = () => recall("room");
export const keepTicket = (ticket) => keep("room", ticket);

/** What this tab was in before it was reloaded: the file of a game, or the link to one that it watched. */
export const earlierGame = recall("hosted game") || undefined;
export const earlierLink = recall("watched game") || undefined;
export const wasOnline = () => Boolean(earlierGame);

let state = {};

/**
 * Takes the file of the game on the screen if that is in a room or on a server, or else the link to one that is watched.
 * `isLive` says that others are playing it now, and `isConnected` that any server may have news.
 */
export function noteOnline(game, link, isLive, isConnected) {
  const before = state;
  state = { game, link, isLive, isConnected };
  if (game !== before.game || link !== before.link || before.isLive === undefined) {
    keep("hosted game", game ?? "");
    keep("watched game", link ?? "");
  }
  if (isConnected !== before.isConnected) runWhileHidden(isConnected);
  if (isLive !== before.isLive) stayAwake(isLive);
}

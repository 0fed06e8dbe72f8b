// The menu needs no puzzles, so they are fetched after it.

import { wake } from "./wake.js";

/** A failed download is tried again after this many milliseconds. */
const RETRY = 5000;

let install;
let text;
let isInstalled = false;

/** Fetches the puzzles' text, unless it is here already. A failure leaves it missing. */
export async function fetchPuzzles() {
  if (text) return;
  try {
    const response = await fetch(new URL("puzzles.ron", import.meta.url));
    if (response.ok) text = await response.text();
  } catch (error) {
    console.warn(error);
  }
}

function installIfFetched() {
  if (!text || isInstalled) return;
  isInstalled = install(text);
  // Some hosts answer with their front page for a file that they lack.
  if (!isInstalled) text = undefined;
}

/** Takes the game's function, which says whether the text was whole. */
export function installPuzzlesBy(installInGame) {
  install = installInGame;
  installIfFetched();
}

/** Brings the puzzles into the running game, however many tries that takes. */
export async function loadPuzzles() {
  await fetchPuzzles();
  installIfFetched();
  if (isInstalled) wake();
  else setTimeout(loadPuzzles, RETRY);
}

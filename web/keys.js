// The keys that hold this browser's seats on servers. They outlast the tab.

import { recall } from "./tab-storage.js";

const KEYRING = "quadrille:rooms";

/** Seats depend on the keyring, so the game is told of storage that is blocked or full, in the browser's words. */
function inStorage(use) {
  try {
    return use(localStorage);
  } catch (error) {
    throw error.message;
  }
}

export const readKeyring = () => inStorage((storage) => storage.getItem(KEYRING));
export const writeKeyring = (text) => inStorage((storage) => storage.setItem(KEYRING, text));

/** The light page of a server that also serves this site keeps its key here. */
export const lightKey = () => recall("quadrille:light-key", "localStorage");

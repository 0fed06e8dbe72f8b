// The secret keys by which the server knows this device's seats.

import { recall, remember, secret } from "./storage.js";

const KEY = "quadrille:light-key";
const EARLIER_KEYS = "quadrille:light-earlier-keys";

/** New seats are taken with the first key. The others still hold the seats that they took. */
export const ownKeys = () => [secret(KEY), ...(recall(EARLIER_KEYS)?.match(/\w+/g) ?? [])];

export const areKeys = (keys) => keys.length <= 16 && keys.every((key) => /^[0-9a-f]{32}$/.test(key));
export const areOwn = (keys) => Boolean(recall(KEY)) && keys.every((key) => ownKeys().includes(key));

export function adopt(keys) {
  const [first, ...earlier] = new Set([...keys, ...(recall(KEY) ? ownKeys() : [])]);
  remember(EARLIER_KEYS, earlier.join());
  remember(KEY, first);
}

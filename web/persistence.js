// Whether the browser keeps the site's storage until its user clears it, or may clear it unasked.

import { wake } from "./wake.js";

/** This is undefined until the browser has said. */
let isPersistent;
let hasAsked = false;

/** A page that is not on HTTPS has no `navigator.storage`, and gets no promise. */
async function learn(question) {
  isPersistent = undefined;
  isPersistent = (await navigator.storage?.[question]?.().catch(() => false)) ?? false;
  wake();
}

export const watchPersistence = () => learn("persisted");

/** Firefox puts the question to its user, so a page asks once. */
export function askToPersist() {
  if (hasAsked || isPersistent) return;
  hasAsked = true;
  learn("persist");
}

export const mayClearStorage = () => isPersistent === false;

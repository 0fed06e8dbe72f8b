// Notes the moments after which a connection may be dead without saying so.

import { wake } from "./wake.js";

let isInDoubt = false;

function doubt() {
  if (document.hidden) return;
  isInDoubt = true;
  wake();
}

addEventListener("online", doubt);
document.addEventListener("visibilitychange", doubt);

/** Says whether the page has become visible or online again since the last call. */
export function takeDoubt() {
  const was = isInDoubt;
  isInDoubt = false;
  return was;
}

// The light buzz that a phone gives on a move. Safari and Firefox have no way to ask for one.

const MILLISECONDS = 15;

/** Chrome has `vibrate` on a desktop too, where it does nothing, so a touch screen is asked for as well. */
export const canBuzz = () => typeof navigator.vibrate === "function" && navigator.maxTouchPoints > 0;

export function buzz() {
  // Until the page has been tapped once, a browser refuses to vibrate, and reports an error.
  const hasBeenTapped = navigator.userActivation?.hasBeenActive ?? true;
  if (canBuzz() && hasBeenTapped) navigator.vibrate(MILLISECONDS);
}

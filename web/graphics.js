// Keeps the canvas within what the GPU can draw, and comes back when the GPU is taken away.

import { keep, recall } from "./tab-storage.js";

/** A context that is lost again within this many milliseconds of a reload for it will not last. */
const RELAPSE = 10_000;
/** Milliseconds for saves to finish, and for the GPU to come back. */
const RESPITE = 1000;

const frame = document.getElementById("frame");

/** The longest side of a WebGL2 texture, or nothing where there is no WebGL2. */
export function largestTexture() {
  const context = document.createElement("canvas").getContext("webgl2");
  const largest = context?.getParameter(context.MAX_TEXTURE_SIZE);
  context?.getExtension("WEBGL_lose_context")?.loseContext();
  return largest;
}

/** Whether the browser's own count of an element's pixels agrees with the pixel ratio. */
function countsPixelsByRatio() {
  return new Promise((resolve) => {
    const observer = new ResizeObserver(([{ contentRect, devicePixelContentBoxSize }]) => {
      observer.disconnect();
      resolve(Math.abs(devicePixelContentBoxSize?.[0].inlineSize - contentRect.width * devicePixelRatio) < 2);
    });
    observer.observe(frame);
  });
}

/** winit sizes the canvas by that count if there is one, and otherwise by the ratio. */
export async function fitCanvas(largest) {
  const longest = Math.max(screen.width, screen.height, innerWidth, innerHeight);
  const ratio = Math.floor((4 * (largest - 1)) / longest) / 4;
  const isTooDense = ratio < devicePixelRatio;
  if (isTooDense) Object.defineProperty(window, "devicePixelRatio", { value: Math.max(ratio, 0.25) });
  // The count and the ratio also disagree where Chrome emulates a ratio, and a hidden tab does not say.
  if (isTooDense || document.hidden || !(await countsPixelsByRatio())) {
    delete ResizeObserverEntry.prototype.devicePixelContentBoxSize;
  }
  // A window can still be dragged to a larger screen.
  const limit = () => {
    frame.style.maxWidth = frame.style.maxHeight = `${Math.floor((largest - 1) / devicePixelRatio)}px`;
  };
  addEventListener("resize", limit);
  limit();
}

const { time: lastLoss = 0, game: interrupted } = JSON.parse(recall("graphics lost") ?? "{}");
keep("graphics lost", "{}");

/** The file of the game that was on the screen when the context was lost, before this reload. */
export const gameBeforeLoss = interrupted;

/**
 * Nothing that Bevy has put on the GPU outlives the context, so the page reloads once it is in view.
 * Says whether it will.
 */
export function reloadForGraphics(game) {
  const isRelapse = !document.hidden && Date.now() - lastLoss < RELAPSE;
  const note = () => keep("graphics lost", JSON.stringify({ time: Date.now(), game }));
  if (isRelapse || !note()) return false;
  const reloadIfSeen = () => document.hidden || (note() && location.reload());
  setTimeout(() => {
    document.addEventListener("visibilitychange", reloadIfSeen);
    reloadIfSeen();
  }, RESPITE);
  return true;
}

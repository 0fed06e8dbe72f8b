// Turns taps into a choice. A path is the list of points tapped so far.

export const same = (a, b) => a[0] === b[0] && a[1] === b[1];
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

const begins = (taps, path) =>
  path.length <= taps.length && path.every((point, i) => same(point, taps[i]));

/** The points that can follow a path. */
export function nextPoints(choices, path) {
  const points = choices
    .filter(({ taps }) => taps.length > path.length && begins(taps, path))
    .map(({ taps }) => taps[path.length]);
  return [...new Map(points.map((point) => [String(point), point])).values()];
}

/** The index of the choice that is exactly this path, or -1. */
export function choiceAt(choices, path) {
  return path.length
    ? choices.findIndex(({ taps }) => taps.length === path.length && begins(taps, path))
    : -1;
}

/** The taps of each choice that begins with a path, and that its last point alone tells from the others. */
export function shortcuts(choices, path) {
  if (!path.length) return [];
  const onward = choices.map(({ taps }) => taps).filter((taps) => taps.length > path.length && begins(taps, path));
  const end = (taps) => taps[taps.length - 1];
  const isAlone = (taps) => onward.every((other) => other === taps || !same(end(other), end(taps)));
  return onward.filter((taps) => taps.length > path.length + 1 && isAlone(taps));
}

/**
 * The path after a tap anywhere: one step on, a whole move that ends there, a fresh start, or the
 * same path if the tap is nearest to its end. Going on comes first, as a king's chain may return to
 * where it began. A tap that is out of `reach` of them all gives no path.
 */
export function afterTap(choices, path, tap, reach) {
  const options = [
    ...nextPoints(choices, path).map((point) => [...path, point]),
    ...(path.length ? [path, ...shortcuts(choices, path), ...nextPoints(choices, []).map((point) => [point])] : []),
  ];
  const miss = (option) => distance(option[option.length - 1], tap);
  const near = options.filter((option) => miss(option) <= reach);
  return near.reduce((best, option) => (miss(option) < miss(best) ? option : best), near[0] ?? []);
}

/** A run-off's choices are buttons, each with what it leads to. */
export const isRunOff = (choices) => choices.some((choice) => choice.leads_to);

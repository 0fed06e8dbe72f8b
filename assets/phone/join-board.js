// A voter's board: the host's picture, the chosen move and the tallies.

import { disc, frameBoard, paint, targets, text } from "./board.js";
import { byId, fill, letterColour, svg } from "./dom.js";
import { choiceAt, isRunOff } from "./taps.js";

/** Marks are turned with the board, but their letters must stay upright. */
const paintMarks = (shapes, isTurned) =>
  shapes.map((shape) => {
    const turn = shape.shape === "text" && isTurned ? `rotate(180 ${shape.centre.join(" ")})` : "";
    return svg("g", { transform: turn }, ...paint([shape]));
  });

export function drawBoard({ view, you, question, path, aim }, { voting, side, chosen, counts }) {
  const { width, height, background } = view.picture;
  const isTurned = view.turned?.side === you.side;
  const { shapes } = isTurned ? view.turned : view.picture;
  byId("choices").setAttribute("transform", `rotate(${isTurned * 180} ${width / 2} ${height / 2})`);

  const choices = question?.choices ?? [];
  const unit = frameBoard(view.picture, choices, voting);
  const pen = { unit, isTurned, background, colour: side?.colour ?? "#59636eff" };
  const previewed = choices[choiceAt(choices, aim ?? path)] ?? (path.length ? null : choices[chosen]);

  fill("picture", [shapes], () => paint(shapes));
  fill("targets", [view, question, path, voting], () => (voting ? targets(choices, path, pen) : []));
  const marked = isRunOff(choices) ? choices : [previewed];
  fill("marks", [question, previewed, isTurned], () =>
    paintMarks(marked.flatMap((choice) => choice?.marks ?? []), isTurned),
  );
  fill("badges", [view, isTurned, question, counts, chosen, path], () =>
    path.length ? [] : badges(choices, counts, chosen, pen),
  );
}

/** Choices that end on one point share a badge. The voter's own is solid, with a tick if hidden. */
function badges(choices, counts, chosen, { unit, isTurned, background, colour }) {
  const ends = new Map();
  for (const [index, votes] of [...(counts ?? []), [chosen, 0]]) {
    const point = choices[index]?.taps.slice(-1)[0];
    if (!point) continue;
    const end = ends.get(String(point)) ?? { votes: 0, mine: false };
    ends.set(String(point), {
      point,
      votes: end.votes + votes,
      mine: end.mine || index === chosen,
    });
  }
  const rising = [...ends.values()].sort((a, b) => a.mine - b.mine || a.votes - b.votes);
  const most = Math.max(1, ...rising.map(({ votes }) => votes));
  return rising.map(({ point, votes, mine }) => {
    const radius = (10.5 + 3.5 * Math.sqrt(votes / most)) * unit;
    const label = String(votes || "✓");
    const [fill, stroke] = mine ? [colour, background] : [background, colour];
    return svg(
      "g",
      { class: "badge", transform: `rotate(${isTurned * 180} ${point.join(" ")})` },
      mine ? disc(point, radius + 3 * unit, { fill: colour }) : "",
      disc(point, radius, { fill, stroke, "stroke-width": 2 * unit }),
      text(point, radius * Math.min(1.15, 2.1 / label.length), 700, letterColour(fill), label),
    );
  });
}

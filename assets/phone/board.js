// The board: the host's picture, where one can tap, the chosen move and the tallies.

import { byId, fill, letterColour, svg } from "./dom.js";
import { choiceAt, isRunOff, nextPoints } from "./taps.js";

const disc = ([cx, cy], r, paint) => svg("circle", { cx, cy, r, ...paint });

// Browsers enforce a smallest font size, so letters are set large and scaled to board units.
const text = ([x, y], size, weight, fill, words) =>
  svg(
    "text",
    {
      transform: `translate(${x} ${y}) scale(${size / 100})`,
      y: 35,
      "font-size": 100,
      "font-weight": weight,
      fill,
    },
    words,
  );

const painters = {
  rect: ({ centre: [x, y], size: [width, height], radius, colour }) =>
    svg("rect", { x: x - width / 2, y: y - height / 2, width, height, rx: radius, fill: colour }),
  disc: ({ centre, radius, colour }) => disc(centre, radius, { fill: colour }),
  ring: ({ centre, radius, width, colour }) =>
    disc(centre, radius, { fill: "none", stroke: colour, "stroke-width": width }),
  line: ({ from: [x1, y1], to: [x2, y2], width, colour }) =>
    svg("line", { x1, y1, x2, y2, stroke: colour, "stroke-width": width }),
  polygon: ({ points, colour }) => svg("polygon", { points: points.join(" "), fill: colour }),
  text: (shape) => text(shape.centre, shape.size, shape.weight, shape.colour, shape.text),
};

/** A later host may send kinds of shape that this page does not know. Those are left out. */
const paint = (shapes) =>
  shapes
    .filter(({ shape }) => Object.keys(painters).includes(shape))
    .map((shape) => painters[shape.shape](shape));

/** Marks are turned with the board, but their letters must stay upright. */
const paintMarks = (shapes, isTurned) =>
  shapes.map((shape) => {
    const turn = shape.shape === "text" && isTurned ? `rotate(180 ${shape.centre.join(" ")})` : "";
    return svg("g", { transform: turn }, ...paint([shape]));
  });

/** Where a pointer is, in the units of the choices, which are turned with the board. */
export function boardPoint({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
    byId("choices").getScreenCTM().inverse(),
  );
  return [x, y];
}

export function drawBoard({ view, you, question, path, aim }, { voting, side, chosen, counts }) {
  const { width, height, background } = view.picture;
  const isTurned = view.turned?.side === you.side;
  const { shapes } = isTurned ? view.turned : view.picture;
  byId("choices").setAttribute("transform", `rotate(${isTurned * 180} ${width / 2} ${height / 2})`);
  const board = byId("board");
  board.setAttribute("viewBox", `0 0 ${width} ${height}`);
  board.style.background = background;
  board.classList.toggle("open", voting);
  byId("game").style.setProperty("--aspect", width / height);

  const choices = question?.choices ?? [];
  // The unit is about a pixel on a phone, and less where the choices lie close together.
  const unit = Math.max(width, height) / (choices.length > 120 ? 480 : 360);
  const pen = { unit, isTurned, background, colour: side?.colour ?? "#59636eff" };
  const previewed =
    choices[choiceAt(choices, aim ?? path)] ?? (path.length ? null : choices[chosen]);

  fill("picture", [shapes], () => paint(shapes));
  fill("targets", [view, question, path, voting], () =>
    voting ? targets(choices, path, pen) : [],
  );
  const marked = isRunOff(choices) ? choices : [previewed];
  fill("marks", [question, previewed, isTurned], () =>
    paintMarks(marked.flatMap((choice) => choice?.marks ?? []), isTurned),
  );
  fill("badges", [view, isTurned, question, counts, chosen, path], () =>
    path.length ? [] : badges(choices, counts, chosen, pen),
  );
}

function targets(choices, path, { unit, background, colour }) {
  const outline = (stroke, width) => ({ fill: "none", stroke, "stroke-width": width * unit });
  const ring = (point, width) => disc(point, 19 * unit, outline(background, width));
  const mark = (point) => {
    if (path.length) return disc(point, 8 * unit, { ...outline(colour, 3), fill: background });
    // A first tap that is not yet a move picks up a piece, which a dot would hide.
    if (choiceAt(choices, [point]) < 0) return ring(point, 2.5);
    return disc(point, 3.2 * unit, { fill: colour, opacity: 0.4 });
  };
  const marks = nextPoints(choices, path).map(mark);
  marks.forEach((node) => node.classList.add("target"));
  if (!path.length) return marks;
  return [
    svg("polyline", { points: path.join(" "), ...outline(background, 3), opacity: 0.8 }),
    ring(path[0], 4.5),
    ...marks,
  ];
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

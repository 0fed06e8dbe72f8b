// The board of either page: its shapes, where one can tap, and what a finger does there.

import { byId, svg } from "./dom.js";
import { afterTap, choiceAt, nextPoints, shortcuts } from "./taps.js";
import { tr } from "./words.js";

export const disc = ([cx, cy], r, paint) => svg("circle", { cx, cy, r, ...paint });

// Browsers enforce a smallest font size, so letters are set large and scaled to board units.
export const text = ([x, y], size, weight, fill, words) =>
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
export const paint = (shapes) =>
  shapes
    .filter(({ shape }) => Object.keys(painters).includes(shape))
    .map((shape) => painters[shape.shape](shape));

/** Where a pointer is, in the units of the choices, which are turned with the board. */
function boardPoint({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
    byId("choices").getScreenCTM().inverse(),
  );
  return [x, y];
}

/** Sizes the board, and gives a length of about a pixel, or less where the choices lie close together. */
export function frameBoard({ width, height, background }, choices, isOpen) {
  const board = byId("board");
  board.setAttribute("viewBox", `0 0 ${width} ${height}`);
  board.style.background = background;
  board.classList.toggle("open", isOpen);
  byId("game").style.setProperty("--aspect", width / height);
  return Math.max(width, height) / (choices.length > 120 ? 480 : 360);
}

export function targets(choices, path, { unit, background, colour }) {
  const outline = (stroke, width) => ({ fill: "none", stroke, "stroke-width": width * unit });
  // A ring stays within its square, however many squares the board has.
  const ring = (point, width) => disc(point, Math.min(19 * unit, 0.43), outline(background, width));
  const mark = (point) => {
    if (path.length) return disc(point, 8 * unit, { ...outline(colour, 3), fill: background });
    // A first tap that is not yet a move picks up a piece, which a dot would hide.
    if (choiceAt(choices, [point]) < 0) return ring(point, 2.5);
    return disc(point, 3.2 * unit, { fill: colour, opacity: 0.4 });
  };
  const ends = shortcuts(choices, path).map((taps) => taps[taps.length - 1]);
  const marks = [...nextPoints(choices, path), ...ends].map(mark);
  marks.forEach((node) => node.classList.add("target"));
  if (!path.length) return marks;
  return [
    svg("polyline", { points: path.join(" "), ...outline(background, 3), opacity: 0.8 }),
    ring(path[0], 4.5),
    ...marks,
  ];
}

/**
 * A press shows a move, sliding corrects it, and lifting chooses it. A piece is picked up on the
 * press, so that dragging works too. `read` gives the open choices, the picture, the `path` of points
 * tapped so far, and the `aim`, which is the path that lifting the finger would make.
 */
export function listenForTaps({ read, update, choose }) {
  const board = byId("board");
  const goesOn = (path) => nextPoints(read().choices, path).length > 0;
  const aimOf = (event) => {
    const { choices, path, picture: { reach, width, height } } = read();
    return afterTap(choices, path, boardPoint(event), reach ?? Math.max(width, height) / 8);
  };
  board.onpointerdown = (event) => {
    if (!read().choices.length || event.button !== 0) return;
    if (!event.isPrimary) return update({ aim: null });
    board.setPointerCapture(event.pointerId);
    const aim = aimOf(event);
    update({ aim, path: aim.length && goesOn(aim) ? aim : read().path, refusal: null });
  };
  board.onpointermove = (event) => read().aim && update({ aim: aimOf(event) });
  board.onpointercancel = () => update({ aim: null });
  board.onpointerup = () => {
    const { aim, choices } = read();
    if (!aim) return;
    const choice = choiceAt(choices, aim);
    // A chain that could go on waits for "Stop here".
    if (choice >= 0 && !goesOn(aim)) choose(choice);
    else update({ path: aim, aim: null });
  };
}

/** Fills the list that stands for the board for a keyboard or a screen reader. */
export const listOfMoves = (choices) => [
  Object.assign(new Option(tr("phone-moves"), ""), { disabled: true, selected: true }),
  ...choices.map(({ key, label, taps }, index) => {
    const option = new Option(label, index);
    Object.assign(option.dataset, { key, taps: JSON.stringify(taps) });
    return option;
  }),
];

// Everything around the board: the sides, the ballot's card and the last verdict.

import { byId, element, fill, setText, tint } from "./dom.js";
import { choiceAt, isRunOff } from "./taps.js";

const BARS = 4;
const URGENT_SECONDS = 3;

const count = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;
const members = (tally, side) => tally?.members.find(([id]) => id === side.id)?.[1] ?? 0;
export const sideById = (view, id) => view.sides.find((side) => side.id === id);
export const joinable = (view) => view?.sides.filter((side) => side.seating !== "closed") ?? [];

/** The sides that this voter could be on. */
export function freeSides({ view, tally, you }) {
  return joinable(view).filter(
    (side) => side.seating === "crowd" || side.id === you.side || !members(tally, side),
  );
}

function sideCard(tag, side, note, ...rest) {
  const token = element("span", "token", [...side.name][0] ?? "");
  token.setAttribute("aria-hidden", true);
  const words = element("div", "", element("p", "wraps", side.name), element("small", "wraps", note));
  const card = tint(element(tag, "side", token, words, ...rest), side);
  card.dataset.side = side.id;
  return card;
}

export function drawLobby(state) {
  const { view, tally, you, refusal } = state;
  const free = freeSides(state);
  setText("lobby-title", view?.title ?? `Room ${state.code}`);
  setText("lobby-heading", view ? "Pick a side" : "You are in");
  setText(
    "lobby-note",
    refusal ?? (view ? `Welcome, ${you.name}.` : "The game will appear when the host starts it."),
  );
  fill("sides", [view, free.map((side) => side.id).join()], () =>
    joinable(view).map((side) =>
      Object.assign(sideCard("button", side, ""), { disabled: !free.includes(side) }),
    ),
  );
  for (const button of byId("sides").children) {
    const side = sideById(view, Number(button.dataset.side));
    const seat = button.disabled ? "Taken" : "For one player";
    button.querySelector("small").textContent =
      side.seating === "crowd" ? count(members(tally, side), "voter") : seat;
  }
}

export function drawHeader({ view, tally, you, question, code }) {
  setText("title", view.title);
  setText("me", you.name);
  setText("room", code);
  setText("prompt", view.result ?? view.prompt);
  byId("prompt").classList.toggle("result", Boolean(view.result));
  fill("scores", [view, tally, you, question], () =>
    view.sides.map((side) => {
      const voters = side.seating === "crowd" ? count(members(tally, side), "voter") : "";
      const card = sideCard(
        "li",
        side,
        side.id === you.side ? "Your side" : voters,
        element("b", "", side.score),
      );
      card.classList.toggle("to-move", side.id === question?.side);
      return card;
    }),
  );
}

function bars(rows) {
  const most = Math.max(...rows.map(({ votes }) => votes));
  return rows.map(({ label, votes, mine }) => {
    const bar = element("i", "");
    bar.style.width = `${(80 * votes) / most}%`;
    bar.style.opacity = 0.35 + (0.65 * votes) / most;
    return element(
      "li",
      "",
      element("span", mine ? "wraps mine" : "wraps", label),
      element("span", "meter", bar, votes),
    );
  });
}

/** A word for styles and tests, and a sentence for the voter. */
function status({ question, you, sending, path, refusal }, { voting, side, chosen, tally }) {
  const label = question.choices[chosen]?.label;
  if (refusal) return ["refused", refusal];
  if (question.side !== you.side)
    return ["watching", you.side === null ? "You are watching." : "Your side waits for its turn."];
  if (voting && path.length > 1 && choiceAt(question.choices, path) >= 0)
    return ["choosing", "Go on, or stop here."];
  if (voting && path.length) return ["choosing", "Now tap where it lands."];
  if (voting && sending) return ["sending", `Sending ${label}…`];
  if (label !== undefined) return ["counted", `✓ Your vote for ${label} is counted.`];
  if (!voting) return ["closed", "The ballot has closed."];
  if (isRunOff(question.choices)) return ["open", "No move won clearly. Choose one of these."];
  if (side?.seating === "friend") return ["open", "Tap your move on the board."];
  return [
    "open",
    tally?.counts === null
      ? "Tap a move. Tallies stay hidden until the close."
      : "Tap a move. You can change your mind.",
  ];
}

export function drawBallot(state, now) {
  const { question, path } = state;
  const { voting, side, chosen, counts, tally } = now;
  byId("ballot").hidden = !question;
  byId("moves").hidden = !voting || isRunOff(question.choices);
  byId("cast").hidden = !voting || state.listed === null;
  byId("ballot").dataset.ballot = question?.id ?? "";
  if (!question) return;
  const { choices } = question;
  tint(byId("ballot"), side);

  const turnout = tally
    ? `${isRunOff(choices) ? "Run-off: " : ""}${tally.voted} of ${tally.voted + tally.waiting} voted`
    : "Voting is open";
  setText(
    "turnout",
    side?.seating !== "friend" ? turnout : voting ? "Your move" : `${side.name} is thinking`,
  );
  const [word, sentence] = status(state, now);
  byId("status").dataset.state = word;
  setText("status", sentence);

  const named = (node, index) => {
    node.value = index;
    node.dataset.key = choices[index].key;
    return node;
  };
  fill("buttons", [question, voting], () =>
    choices.flatMap(({ taps, label, leads_to }, index) => {
      const outcome = leads_to ? element("small", "", leads_to) : "";
      return voting && !taps.length ? named(element("button", "", label, outcome), index) : [];
    }),
  );
  for (const button of byId("buttons").children)
    button.setAttribute("aria-pressed", Number(button.value) === chosen);
  fill("moves", [question], () => [
    Object.assign(new Option("List of moves", ""), { disabled: true, selected: true }),
    ...choices.map(({ label, taps }, index) => {
      const option = named(new Option(label), index);
      option.dataset.taps = JSON.stringify(taps);
      return option;
    }),
  ]);

  byId("cast").value = state.listed;
  setText("cast", `Vote for ${choices[state.listed]?.label}`);

  const stop = voting ? choiceAt(choices, path) : -1;
  Object.assign(byId("stop"), { hidden: stop < 0, value: stop });
  setText("stop", stop < 0 ? "" : `Stop here: ${choices[stop].label}`);

  fill("bars", [question, counts, chosen], () => {
    const leaders = [...(counts ?? [])].sort((a, b) => b[1] - a[1]).slice(0, BARS);
    return bars(
      leaders.map(([index, votes]) => ({
        label: choices[index].label,
        votes,
        mine: index === chosen,
      })),
    );
  });
}

export function drawClock({ clock, clockRead }) {
  byId("countdown").hidden = byId("track").hidden = !clock;
  if (!clock) return;
  const left = Math.max(0, clock.remaining_ms - (clock.paused ? 0 : Date.now() - clockRead));
  const seconds = Math.ceil(left / 1000);
  const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  setText("countdown", clock.paused ? `Paused ${time}` : time);
  byId("countdown").classList.toggle("urgent", !clock.paused && seconds <= URGENT_SECONDS);
  byId("time-left").style.width = `${(100 * left) / clock.total_ms}%`;
}

export function drawVerdict({ verdict, view }, { counts }) {
  const side = verdict && sideById(view, verdict.side);
  byId("verdict").hidden = !side || !verdict.leaders.length;
  if (byId("verdict").hidden) return;
  const [label, votes] = verdict.leaders[0];
  const alone = side.seating === "friend";
  tint(byId("verdict"), side);
  setText("played", `${side.name} played ${label}`);
  setText(
    "margin",
    alone
      ? ""
      : verdict.lots
        ? "A tie, drawn by lot"
        : `${votes} of ${count(verdict.votes, "vote")}`,
  );
  // Old bars beside the live ones would be mistaken for them.
  byId("verdict-bars").hidden = alone || Boolean(counts?.length);
  fill("verdict-bars", [verdict], () =>
    bars(verdict.leaders.map(([label, votes]) => ({ label, votes }))),
  );
}

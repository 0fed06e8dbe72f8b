// The light page for playing a friend, against a real server that has no site.

import assert from "node:assert/strict";
import { randomBytes, randomInt } from "node:crypto";
import { after, before, test } from "node:test";

import { PHONE, launch, newPage } from "./browser.js";
import { serve, tapMove } from "./room.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

const newKey = () => randomBytes(16).toString("hex");
const newId = () => Array.from({ length: 24 }, () => "BCDFGHJKLMNPQRSTVWXZ"[randomInt(20)]).join("");
const shows = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();
/** Buttons are pressed by keyboard, since the page drops a tap that follows another as quickly as a test's may. */
const press = (page, selector) => page.locator(`${selector}:visible:not(:disabled)`).press("Enter");

async function newPhone(context) {
  const page = await newPage(browser, PHONE);
  context.after(() => page.context().close());
  return page;
}

/** Creates a game of Ann's with a seat for a friend, as her window would. It gives the game's id. */
async function create(page, url, key, fields) {
  const game = newId();
  const transcript = { setup: "tribe", players: [{ name: "Ann" }, { kind: "Remote" }], ...fields };
  const messages = [{ type: "hello", version: 1, key }, { type: "create", game, transcript }];
  const send = ([address, messages]) =>
    new Promise((resolve) => {
      const socket = new window.WebSocket(address);
      socket.onopen = () => messages.forEach((message) => socket.send(JSON.stringify(message)));
      socket.onmessage = ({ data }) => data.includes('"state"') && resolve(socket.close());
    });
  if (page.url() === "about:blank") await page.goto(`${url}friend`);
  await page.evaluate(send, [`${url.replace("http", "ws")}ws/games`, messages]);
  return game;
}

/** Ann opens her game by a link from her window, and Bo takes the free seat. `prepare` gets Bo's page first. */
async function seatBoth(context, fields, prepare) {
  const server = await serve(context, { hasSite: false });
  const ann = await newPhone(context);
  const bo = await newPhone(context);
  const key = newKey();
  const game = await create(ann, server.url, key, fields);
  await ann.goto(`${server.url}friend#device=${key}&play=${game}`);
  await press(ann, "#adopt");
  await shows(ann, "#far-sides", "Has not joined yet");
  await prepare?.(bo);
  await bo.goto(`${server.url}friend#play=${game}`);
  await bo.fill("#name", "<b>Bo");
  await press(bo, "#sit");
  await shows(ann, "#far-sides", "<b>Bo");
  await shows(bo, "#near-sides", "You");
  return { server, ann, bo, key, game };
}

/** Puts a line between a page and the server. While it is cut it stays open, and loses what it is told to. */
async function fragileLine(page, line) {
  await page.routeWebSocket(/\/ws\/games/, (socket) => {
    const server = socket.connectToServer();
    line.loses = null;
    socket.onMessage((message) => line.loses !== "everything" && server.send(message));
    server.onMessage((message) => line.loses === null && socket.send(message));
  });
}

test("on the large board, a chain is played by its last square unless two chains end there", async (context) => {
  const fields = { setup: "checkers rules=international fen=W:WK12:B31,28,39,18,44" };
  const { ann, bo } = await seatBoth(context, fields);
  assert.equal(await ann.title(), "International draughts · Quadrille");
  await bo.locator("#board.open").waitFor();
  const board = await bo.locator("#board").boundingBox();
  const tap = (column, row) =>
    bo.touchscreen.tap(board.x + ((column + 0.5) * board.width) / 10, board.y + ((row + 0.5) * board.height) / 10);

  // The king on 12 has two chains to 26. After its hop to 34, only one of them is left.
  await tap(3, 2);
  await bo.waitForFunction(() => document.querySelectorAll(".target").length === 2);
  await tap(7, 6);
  await tap(0, 5);
  await shows(ann, "#status", "played 12×34×48×26.");
});

test("two phones play, take back, decline a draw, resign and follow the rematch", async (context) => {
  const fields = { setup: "checkers rules=english", time_control: { seconds: 3600, increment: 0 } };
  const { server, ann, bo, game } = await seatBoth(context, fields);
  assert.equal(ann.url(), `${server.url}friend#play=${game}`);
  assert.deepEqual([await ann.title(), await bo.title()], ["(1) Checkers · Quadrille", "Checkers · Quadrille"]);
  assert.equal(await bo.locator("#clock-0").textContent(), "60:00");
  await tapMove(ann, "11-15");
  await tapMove(bo, "22-18");
  await shows(ann, "#prompt", "Ann, you must capture");
  await shows(bo, "#clock-0", /^5\d:/);

  await press(bo, "#take-back");
  await shows(ann, "#status", "<b>Bo asks to take a move back.");
  await ann.reload();
  await press(ann, "#accept");
  await bo.selectOption("#moves", { label: "24-20" });
  await press(bo, "#play");
  await shows(ann, "#status", "<b>Bo played 24-20.");
  await press(ann, "#draw");
  await press(bo, "#decline");
  await shows(ann, "#status", "<b>Bo declined the offer.");

  const watcher = await newPhone(context);
  await watcher.goto(ann.url());
  await shows(ann, "#facts", "1 watching");
  await shows(watcher, "#prompt", "Waiting for Ann…");
  assert.ok(await watcher.locator("#actions").isHidden());

  await press(bo, "#resign");
  await press(bo, "#give-up");
  await shows(ann, "#prompt.result", "Ann wins");
  await press(ann, "#rematch");
  await press(bo, "#accept");
  await tapMove(bo, "9-13");
  await shows(ann, "#status", "<b>Bo played 9-13.");
  assert.ok(ann.url() === bo.url() && !ann.url().includes(game));
  assert.deepEqual([ann.errors, bo.errors, watcher.errors], [[], [], []]);
});

test("a move is played once, through a dead line, a lost answer and a killed server", async (context) => {
  const line = {};
  const { server, ann, bo } = await seatBoth(context, {}, (page) => fragileLine(page, line));
  for (const [loses, first, reply] of [["everything", "a1", "b1"], ["answers", "a2", "b2"]]) {
    await tapMove(ann, first);
    await shows(bo, "#status", `Ann played ${first}.`);
    line.loses = loses;
    await tapMove(bo, reply);
    for (const page of [ann, bo]) await shows(page, "#status", `Bo played ${reply}.`);
  }

  await server.stop("SIGKILL");
  await shows(ann, "#banner", "Reconnecting…");
  await tapMove(ann, "a3");
  await shows(ann, "#status", "when the connection is back");
  await serve(context, { address: server.address, data: server.data, hasSite: false });
  await shows(bo, "#status", "Ann played a3.");
  await ann.close();
  await shows(bo, "#far-sides", "Away");
});

test("a slow move waits to be confirmed, and a device that adopts a key keeps its own seats", async (context) => {
  const { server, ann, bo } = await seatBoth(context, { setup: "dots", slow: "ThreeDays" });
  await tapMove(ann, "a1-b1");
  await shows(ann, "#play", "Play a1-b1");
  await tapMove(ann, "b1-c1");
  await press(ann, "#play");
  await shows(bo, "#status", "Ann played b1-c1.");
  assert.equal(await bo.locator("#clock-1").textContent(), "3 days");

  const otherKey = newKey();
  const other = await create(bo, server.url, otherKey, { players: [{ name: "Bo" }, { name: "Cy", kind: "Remote" }] });
  await bo.goto(`${server.url}friend#device=${otherKey}&play=${other}`);
  await press(bo, "#adopt");
  await shows(bo, "#prompt", "Bo, place a piece");
  await shows(bo, "#games a", "Your turn");
  assert.equal(await bo.title(), "(2) Tribe Squares · Quadrille");
  await press(bo, "#games a");
  await shows(bo, "#prompt", "Bo, draw a line");

  await press(bo, "#share");
  await bo.locator("#qr-modules[d^=M4]").waitFor();
  const tablet = await newPhone(context);
  await tablet.goto(await bo.inputValue("#link"));
  await tablet.locator("#adopt").waitFor();
  assert.ok(!tablet.url().includes("device"));
  assert.equal(await tablet.evaluate(() => window.localStorage.length), 0);
  await press(tablet, "#adopt");
  await shows(tablet, "#prompt", "Bo, draw a line");
  await shows(tablet, "#games a", "Cy");
});

test("with storage blocked the page says so, and the seat outlasts a reload", async (context) => {
  const block = () => Object.defineProperty(window, "localStorage", { get: () => window.blocked() });
  const { bo } = await seatBoth(context, {}, (page) => page.addInitScript(block));
  await bo.reload();
  await shows(bo, "#near-sides", "You");
  assert.ok(await bo.locator("#unstored").isVisible());
});

test("a link that was cut short and a game that is gone are each explained", async (context) => {
  const { url } = await serve(context, { hasSite: false });
  const page = await newPhone(context);
  await page.goto(`${url}friend#play=${newId().slice(0, 20)}`);
  await shows(page, "#heading", "This link is not whole");
  await page.goto(`${url}friend#play=${newId()}`);
  await shows(page, "#note", "The server does not have this game.");
  assert.deepEqual(page.errors, []);
});

test("clocks follow the server's time, and a move that was not stored can be made again", async (context) => {
  const message = "The server could not save this.";
  const refuseFirstAct = (page) =>
    page.routeWebSocket(/\/ws\/games/, (socket) => {
      const server = socket.connectToServer();
      const tell = (event) => socket.send(`${JSON.stringify(event)}\n`);
      let acts = 0;
      socket.onMessage((text) => {
        const { type, game, id } = JSON.parse(text);
        if (type !== "act" || acts++) return server.send(text);
        tell({ type: "rejected", game, act: id, reason: "not-stored", message });
        tell({ type: "clock", at_ms: 10 ** 12, running: false });
      });
    });
  const moves = [["a1", 60_000], ["b1", 0], ["a2", 0]];
  const { ann, bo } = await seatBoth(context, { time_control: { seconds: 3600 }, moves }, refuseFirstAct);
  await tapMove(bo, "b2");
  await shows(bo, "#status", message);
  await shows(bo, "#clock-1", /^0:00$/);
  assert.equal(await bo.locator("#clock-0").textContent(), "59:00");
  await tapMove(bo, "b2");
  await shows(ann, "#status", "Bo played b2.");
});

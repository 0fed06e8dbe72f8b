// The light page for phones, against a stand-in for the server of a later release.

import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, launch, newPage } from "./browser.js";
import { serve } from "./room.js";

const COLOUR = "#2563b0ff";
const side = (id, name) => ({ id, name, colour: COLOUR, score: 0, seating: "crowd" });
const shapes = [{ shape: "spiral" }, { shape: "disc", centre: [1, 1], radius: 1, colour: COLOUR }];
const view = {
  title: "Game",
  prompt: "Vote",
  sides: [side(0, "Hall"), side(1, "Gallery"), side(2, "Yard")],
  picture: { width: 2, height: 2, background: "#fffdf8ff", shapes },
};

/** Opens the page as Ada, and answers her greeting with `messages`. The type of all that she sends goes into `heard`. */
async function joinWith(context, messages, heard = [], prepare = () => {}) {
  const { url } = await serve(context, { hasSite: false });
  const browser = await launch();
  context.after(() => browser.close());
  const page = await newPage(browser, PHONE);
  page.setDefaultTimeout(30_000);
  await page.addInitScript(prepare);
  await page.routeWebSocket(/\/ws\/join\//, (socket) => {
    socket.onMessage((text) => {
      const { type } = JSON.parse(text);
      heard.push(type);
      if (type === "join") messages.forEach((message) => socket.send(`${JSON.stringify(message)}\n`));
    });
  });
  await page.goto(`${url}join?room=KTRW`);
  await page.getByLabel("Your name").first().fill("Ada");
  await page.getByRole("button", { name: "Join" }).tap();
  return page;
}

test("the page ignores messages and shapes of kinds that it does not know", async (context) => {
  const page = await joinWith(context, [
    { type: "you", name: "Ada", side: 0, vote: null },
    { type: "weather", fatal: true, reason: "no-room", room: "elsewhere" },
    { type: "offline" },
    { type: "__proto__" },
    { type: "view", view },
  ]);
  await page.locator("#picture circle").waitFor();
  assert.ok(await page.locator("#banner").isHidden());
  assert.equal(await page.evaluate(() => window.localStorage.getItem("quadrille:fingerprint:KTRW")), null);
  assert.deepEqual(page.errors, []);
});

test("the page's words have their plural forms, and a name is never read as a message", async (context) => {
  const page = await joinWith(context, [
    { type: "you", name: "{$count} $&", side: null, vote: null },
    { type: "view", view },
    { type: "tally", hosted: true, members: [[0, 1], [1, 2]] },
  ]);
  await page.getByText("2 voters").waitFor();
  assert.deepEqual(await page.locator("#sides small").allTextContents(), ["1 voter", "2 voters", "0 voters"]);
  assert.equal(await page.locator("#lobby-note").textContent(), "Welcome, {$count} $&.");
  assert.equal(await page.title(), "Join a game · Quadrille");
  assert.deepEqual(page.errors, []);
});

test("a page that comes back online tests its connection, and leaves one that does not answer", async (context) => {
  const heard = [];
  const page = await joinWith(context, [{ type: "you", name: "Ada", side: 0, vote: null }, { type: "view", view }], heard);
  await page.locator("#picture circle").waitFor();
  const nextBanner = () =>
    new Promise((resolve) => {
      const banner = document.getElementById("banner");
      new window.MutationObserver(() => resolve(banner.textContent)).observe(banner, { childList: true });
      window.dispatchEvent(new window.Event("online"));
    });
  assert.equal(await page.evaluate(nextBanner), "Reconnecting…");
  assert.deepEqual(heard.slice(0, 2), ["join", "ping"]);
});

test("the page sends the QR code's key, repeats a vote that a restart lost, and asks for a wake lock again at a tap", async (context) => {
  const { url } = await serve(context, { hasSite: false });
  const browser = await launch();
  context.after(() => browser.close());
  const page = await newPage(browser, PHONE);
  await page.addInitScript(() => {
    window.lockRequests = 0;
    const request = () => Promise.reject(new Error(`refusal ${++window.lockRequests}`));
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  const sockets = [];
  const keys = [];
  let hearVote;
  const repeated = new Promise((resolve) => (hearVote = resolve));
  await page.routeWebSocket(/\/ws\/join\//, (socket) => {
    const vote = sockets.push(socket) === 1 ? { ballot: 7, choice: 0 } : null;
    const question = { id: 7, side: 0, choices: [{ key: "a", label: "A", taps: [], marks: [] }] };
    const messages = [{ type: "you", name: "Ada", side: 0, vote }, { type: "view", view }, { type: "ballot", question }];
    socket.onMessage((text) => {
      const message = JSON.parse(text);
      if (message.type === "vote") hearVote(message);
      if (message.type !== "join") return;
      keys.push(message.key);
      for (const each of messages) socket.send(`${JSON.stringify(each)}\n`);
    });
  });
  await page.goto(`${url}join?room=KTRW&key=0a1b2c3d`);
  await page.getByLabel("Your name").first().fill("Ada");
  await page.getByRole("button", { name: "Join" }).tap();
  await page.locator("#status[data-state=counted]").waitFor();

  assert.equal(await page.evaluate(() => window.lockRequests), 1);
  await page.locator("#prompt").tap();
  await page.waitForFunction(() => window.lockRequests === 2);
  await sockets[0].close();
  assert.deepEqual(await repeated, { type: "vote", ballot: 7, choice: 0 });
  assert.deepEqual(keys, ["0a1b2c3d", "0a1b2c3d"]);
});

test("without dialogs and the newer ways to fill an element, a voter still sees the board and changes their name", async (context) => {
  const age = () => {
    for (const name of ["showModal", "close", "open"]) delete window.HTMLDialogElement.prototype[name];
    delete window.HTMLDialogElement;
    delete window.Element.prototype.replaceChildren;
  };
  const heard = [];
  const page = await joinWith(context, [{ type: "you", name: "Ada", side: 0, vote: null }, { type: "view", view }], heard, age);
  await page.locator("#picture circle").waitFor();
  await page.tap("#change-name");
  await page.fill("#new-name", "Ann");
  await page.keyboard.press("Enter");
  await page.locator("#renaming").waitFor({ state: "hidden" });
  while (!heard.includes("rename")) await page.waitForTimeout(20);
  assert.deepEqual(page.errors, []);
});

test("a browser that cannot read a page's scripts is told that it is too old", async (context) => {
  const { url } = await serve(context, { hasSite: false });
  const browser = await launch();
  context.after(() => browser.close());
  const page = await newPage(browser, PHONE);
  const notice = page.getByText("too old for the game");
  for (const name of ["join", "friend"]) {
    await page.goto(url + name);
    assert.ok(await notice.isHidden());
    await page.route(`**/${name}/dom.js`, (route) => route.fulfill({ contentType: "text/javascript", body: "syntax ???= unknown" }));
    await page.reload();
    await notice.waitFor();
    assert.ok(await page.locator("#entry").isHidden());
  }
});

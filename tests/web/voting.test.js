// The web build hosts a room on `quadrille serve`, and three phones play a game by vote.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, Player, launch, reload } from "./browser.js";
import { join, roomCode, serve, vote } from "./room.js";

test("three phones outvote one another to a result, through reloads of a phone and the host", async (context) => {
  const { url } = await serve(context);
  const browser = await launch();
  context.after(() => browser.close());

  const host = await Player.open(browser, DESKTOP, url);
  await host.tap("Play Dots and Boxes", "setup-room", "The host", "5 min", "4 × 4");
  await host.tap("setup-more-options", "Fewer across", "Fewer down", "Fewer down", ["Person", 0], ["Crowd", 1], "Start");
  const code = await roomCode(host);
  const phones = await Promise.all(["Ann", "<b>Bo</b>", "Cy"].map((name) => join(browser, url, code, name)));
  const [ann, bo, cy] = phones;
  await host.see("3 phones in the room");
  await host.see("<b>Bo</b>");
  await host.tap("room-start-game");
  const hostPlays = async (moves, move) => host.tapAt((await host.legalAfter(moves)).get(move)[0]);

  await hostPlays(0, "a1-b1");
  await vote(ann, "c1-c2", "a1-b1");
  await ann.locator("#status[data-state=counted]").waitFor();
  await ann.reload();
  await ann.locator("#status[data-state=counted]").waitFor();
  await vote(ann, "b1-c1", "a1-b1");
  await vote(bo, "b1-c1", "a1-b1");
  await host.see("2 of 3 have voted");
  await vote(cy, "a1-a2", "a1-b1");
  await host.see("b1-c1 won the vote");
  await host.legalAfter(2);

  await reload(host.page);
  assert.equal(await roomCode(host), code);
  await hostPlays(2, "a2-b2");
  for (const phone of phones) await vote(phone, "b2-c2", "a2-b2");
  await hostPlays(4, "a1-a2");
  for (const phone of phones) await phone.locator("#buttons [data-key]").tap();

  await host.see("Red team wins");
  for (const phone of phones) await phone.locator("#prompt.result", { hasText: "Red team wins" }).waitFor();
  await host.tap("Crowd report");
  await host.see("Found the best move most often");
  assert.deepEqual([host.page, ...phones].flatMap((page) => page.errors), []);
});

test("a ballot keeps its votes through a reload of the host and a restart of the server", async (context) => {
  const { url, address, data, stop } = await serve(context);
  const browser = await launch();
  context.after(() => browser.close());
  const host = await Player.open(browser, DESKTOP, url);
  await host.tap("Play Checkers", "setup-room", "The host", "5 min", "checkers-english", "Start");
  const code = await roomCode(host);
  const [ann, bo, cy] = await Promise.all(["Ann", "Bo", "Cj"].map((name) => join(browser, url, code, name)));
  await host.see("3 phones in the room");
  await host.tap("room-start-game");

  await cy.tap("#change-name");
  await cy.fill("#new-name", "Cy");
  await cy.keyboard.press("Enter");
  await cy.locator("#me", { hasText: "Cy" }).waitFor();
  // The second half of a double tap on Cancel lands on the board.
  await cy.tap("#change-name");
  const cancel = await cy.locator("#keep-name").boundingBox();
  await cy.evaluate(() => addEventListener("pointerdown", () => (window.presses = (window.presses ?? 0) + 1)));
  const touches = await cy.context().newCDPSession(cy);
  for (const timestamp of [0, 0.2].map((after) => Date.now() / 1000 + after)) {
    const touchPoints = [{ x: cancel.x + 40, y: cancel.y + 20 }];
    await touches.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
    await cy.locator("#renaming").waitFor({ state: "hidden" });
  }
  assert.equal(await cy.evaluate(() => window.presses), 1);
  // Black's men are nearest, and neither an arrow key nor a tap far from them is a vote.
  await cy.locator("#board.open").waitFor();
  const [board, man] = await Promise.all(["#board", ".target"].map((part) => cy.locator(part).first().boundingBox()));
  assert.ok(man.y > board.y + board.height / 2);
  await cy.touchscreen.tap(board.x + 30, board.y + 30);
  assert.equal(await cy.locator("#status").getAttribute("data-state"), "open");
  await cy.locator("#moves").press("ArrowDown");
  await cy.locator("#cast", { hasText: "Vote for" }).waitFor();
  assert.equal(await cy.locator("#status").getAttribute("data-state"), "open");

  await vote(ann, "11-15");
  await host.see("1 of 3 has voted");
  const site = host.page.url();
  await host.page.goto("about:blank");
  await vote(bo, "11-15");
  await bo.locator("#status[data-state=counted]").waitFor();
  await host.page.goto(site);
  await host.see("2 of 3 have voted");

  await stop();
  await serve(context, { address, data });
  for (const phone of [ann, bo, cy]) await phone.locator("#banner").waitFor({ state: "hidden" });
  await cy.locator("#turnout", { hasText: "2 of 3" }).waitFor();
  await vote(ann, "9-13");
  await vote(cy, "9-13");
  await host.see("9-13 won the vote");
  assert.equal(await roomCode(host), code);
});

test("a divided room gets a run-off, with each finalist on the board and what it leads to", async (context) => {
  const { url } = await serve(context);
  const browser = await launch();
  context.after(() => browser.close());
  const host = await Player.open(browser, DESKTOP, url);
  await host.tap("Play Checkers", "setup-room", "The host", "5 min", "checkers-english", "option-run-off-and-weight", "Start");
  const code = await roomCode(host);
  const [ann, bo] = await Promise.all(["Ann", "Bo"].map((name) => join(browser, url, code, name)));
  await host.see("2 phones in the room");
  await host.tap("room-start-game");
  await vote(ann, "9-13");
  await vote(bo, "11-15");

  await ann.locator("#turnout", { hasText: "Run-off: 0 of 2" }).waitFor();
  assert.deepEqual(await ann.locator("#marks text").allTextContents(), ["A", "B"]);
  const finalist = (phone) => phone.locator('#buttons [data-key="11-15"]', { hasText: "Takes nothing" });
  // A tap that follows the last one closely is taken for its second half.
  await bo.waitForTimeout(600);
  for (const phone of [ann, bo]) await finalist(phone).tap();
  await host.see("11-15 won the run-off");
  assert.deepEqual([host.page, ann, bo].flatMap((page) => page.errors), []);
});

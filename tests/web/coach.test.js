// The coach in a browser: a review in the worker, its lesson, and progress through a reload and a second tab.

import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";

import { DESKTOP, PHONE, Player, launch, reload, staticHost } from "./browser.js";

let browser, host;
before(async () => ([browser, host] = await Promise.all([launch(), staticHost()])));
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(() => Promise.all([browser.close(), host.close()]));

/** Blue opens a chain of two from its end, and loses. */
const LOST = `(version: 3, cursor: 8,
  setup: Dots((columns: 4, rows: 3, position: "0:a3-b3,b3-c3,c3-d3,a2-b2,b2-c2,a1-b1,c1-c2,d2-d3,d1-d2")),
  moves: [${"a1-a2 b1-c1 b1-b2 a2-a3 b2-b3 c2-c3 c2-d2 c1-d1".split(" ").map((it) => `(play: "${it}")`)}])`;

test("a phone goes from a turning point to its lesson and back, and is turned on the way", async () => {
  const player = await Player.open(browser, PHONE, host.url);
  const { page } = player;
  await player.tap("command-library");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), player.tap("command-import")]);
  await chooser.setFiles({ name: "lost.ron", mimeType: "text/plain", buffer: Buffer.from(LOST) });
  await player.tap("command-more", "command-close-study", "Review");
  await player.see("let two boxes be handed back");
  await player.tap("command-find-better-moves");
  await player.see("could still win here, by 2");
  await player.play("c2-c3");
  await player.see("gives away four boxes");
  await page.setViewportSize({ width: PHONE.viewport.height, height: PHONE.viewport.width });
  await player.until((probe, width) => probe.widgets.some(({ bounds }) => bounds[0] > width), PHONE.viewport.width);
  await player.doubleTap("Try again", 120);
  await player.see("Find a better move");
  await player.play("b1-b2");
  await player.see("well found");
  // The panel settles once the coach has played its line.
  await player.find("Rematch");
  await player.tap("command-learn-idea", "command-skip", "command-back-to-review");
  await player.see("Turning point · 1 of");
  assert.deepEqual(page.errors, []);
});

test("two tabs add to one progress, which outlasts a reload and is no saved game", async () => {
  const first = await Player.open(browser, DESKTOP, host.url);
  await first.tap("Learn", "Lesson 2");
  await first.solveStep("a1-b1", "Look on both sides");
  const second = await first.newTab();
  await second.tap("Learn", "Lesson 7");
  await second.solveStep("c3-d3", "Odd or even");
  await second.play("c2-d2");
  await second.isStored(/chain-count/);
  await second.page.close();
  await first.play("b2-b3");
  await first.isStored(/chain-count[^]*third-side/);
  await reload(first.page);
  await first.see("Look on both sides");
  await first.tap("command-menu", "Learn");
  await first.see("Lessons done: 2 of 8.");
  await first.tap("command-library");
  await first.see("No saved games");
  assert.deepEqual(first.page.errors, []);
});

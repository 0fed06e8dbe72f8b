// What a phone does to the site: dense screens, a lost GPU, Back, and fingers on text fields.

import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";

import { DESKTOP, PHONE, Player, launch, staticHost } from "./browser.js";

let browser, host;
before(async () => ([browser, host] = [await launch(), await staticHost()]));
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(async () => {
  await browser.close();
  host.close();
});

const SMALL_PHONE = { ...PHONE, viewport: { width: 360, height: 640 }, deviceScaleFactor: 1 };

function limitTextures() {
  const { prototype } = window.WebGL2RenderingContext;
  const ask = prototype.getParameter;
  prototype.getParameter = function (name) {
    return name === this.MAX_TEXTURE_SIZE ? 4096 : ask.call(this, name);
  };
}

for (const [width, height, deviceScaleFactor] of [[412, 800, 3.5], [320, 1400, 3.5]]) {
  test(`it starts at ${width} × ${height} and a ratio of ${deviceScaleFactor}, where textures end at 4096, and turns by itself`, async () => {
    const device = { ...PHONE, viewport: { width, height }, deviceScaleFactor };
    const player = await Player.open(browser, device, host.url, (page) => page.addInitScript(limitTextures));
    await player.tap("Play Tribe Squares", "Start", "command-menu");
    await player.find("Settings");
    await player.page.setViewportSize({ width: height, height: width });
    await player.until((probe, height) => probe.settled && probe.widgets.some(({ bounds }) => bounds[2] > 0.8 * height), height);
    assert.deepEqual(player.page.errors, []);
  });
}

test("it comes back to the game from a lost WebGL context, and says so if that goes on", async () => {
  const player = await Player.open(browser, DESKTOP, host.url);
  const { page } = player;
  const lose = () => window.document.getElementById("game").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  await page.clock.setFixedTime(Date.now());
  await player.tap("Play Tribe Squares", "setup-here", "Start");
  await player.playOn(0, 2);
  await Promise.all([page.waitForEvent("load"), page.evaluate(lose)]);
  await player.playOn(2, 3);

  await page.evaluate(lose);
  await page.getByText("keeps taking the graphics away").waitFor();
});

test("Back closes a dialog, then goes up a screen, and leaves only from the menu", async () => {
  const player = await Player.open(browser, SMALL_PHONE, host.url);
  const { page } = player;
  const back = () => page.evaluate(() => void window.setTimeout(() => window.history.back()));
  await player.tap("Play Checkers");
  await player.find("Start");
  await back();
  await player.tap("Play Tribe Squares", "Start", "command-more");
  await player.find("Close");
  await back();
  await player.find("More");
  await back();
  // Buttons unwind the history too.
  await player.tap("command-library", "Backup", "button-close", "command-home");
  await player.find("Settings");
  await page.waitForFunction(() => !window.history.state);
  await Promise.all([page.waitForURL("about:blank"), back()]);
});

test("a swipe from a text field scrolls, a tap types, and a full field says so", async () => {
  const player = await Player.open(browser, SMALL_PHONE, host.url);
  const { page } = player;
  const isTyping = () => page.evaluate(() => window.document.activeElement.tagName === "TEXTAREA");
  await player.tap("Play Dots and Boxes", "setup-here", "4 players");
  const start = await player.reach("Name of player 1");
  await player.swipe(start, 100);
  await player.until((probe, y) => probe.widgets.find(({ text }) => text === "Name of player 1").bounds[3] < y - 40, start[1]);
  assert.equal(await isTyping(), false);

  await page.touchscreen.tap(...(await player.reach("Name of player 2")));
  assert.equal(await isTyping(), true);
  await page.keyboard.insertText("A name that goes on for far longer than any card could hold");
  await player.see("This is full");
});

test("the second tap of a double tap leaves alone the dialog that the first has opened", async () => {
  const player = await Player.open(browser, SMALL_PHONE, host.url);
  await player.tap("Play Tribe Squares", "setup-here", "Start");
  for (const gap of [60, 140, 220]) {
    await player.doubleTap("More", gap);
    await player.until((probe) => probe.settled && !probe.wary);
    assert.ok(await player.shows("This game"), `after a gap of ${gap} ms`);
    await player.tap("button-close");
  }
});

// The buzz that a phone gives on a move, and the switch that turns it off.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PHONE, Player, launch, staticHost } from "./browser.js";

const browser = await launch();
const host = await staticHost();
after(async () => {
  await browser.close();
  host.close();
});

/** No test can feel a motor, so the page notes what it asks of one. */
function noteBuzzes() {
  window.buzzes = [];
  window.navigator.vibrate = (milliseconds) => window.buzzes.push(milliseconds) > 0;
}

async function buzzesOfTwoMoves(...tapsBefore) {
  const player = await Player.open(browser, PHONE, host.url, (page) => page.addInitScript(noteBuzzes));
  await player.tap(...tapsBefore, "Play Tribe Squares", "setup-here", "Start");
  await player.playOn(0, 2);
  await player.legalAfter(2);
  return player.page.evaluate(() => window.buzzes);
}

test("a phone buzzes once for each move", async () => {
  assert.deepEqual(await buzzesOfTwoMoves(), [15, 15]);
});

test("the settings turn the buzz off", async () => {
  assert.deepEqual(await buzzesOfTwoMoves("command-settings", "settings-buzz", "button-done"), []);
});

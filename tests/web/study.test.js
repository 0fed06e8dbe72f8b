// The study board in a browser: its engine in the worker, links, pasting, and a reload.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, afterEach, before, test } from "node:test";

import { DESKTOP, PHONE, Player, launch, reload, staticHost } from "./browser.js";

let browser, host;
before(async () => ([browser, host] = await Promise.all([launch(), staticHost()])));
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(() => Promise.all([browser.close(), host.close()]));

test("a pasted game is analysed, outlasts a reload, and goes to a phone as a link", async () => {
  const player = await Player.open(browser, DESKTOP, host.url);
  const { page } = player;
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.tap("command-library", "Study");
  await page.evaluate(() => navigator.clipboard.writeText('[FEN "B:W19:B10,11"]\n{Black to win} *'));
  await page.keyboard.press("Control+v");
  await player.see("Black to win");
  await player.tap("command-engine");
  await player.see("win in 3");
  await player.tap("Play line 1");
  await player.isStored(/Black to win[^]*play:/);
  await reload(page);
  await player.see("Black to win");

  const [download] = await Promise.all([page.waitForEvent("download"), player.tap("Share", "study-share-save-picture")]);
  assert.equal((await readFile(await download.path())).toString("latin1", 1, 4), "PNG");
  await player.tap("Share", "study-share-game", "study-share-copy-link");
  await player.see("Copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.deepEqual(page.errors, []);
  await page.close();

  const phone = await Player.follow(browser, PHONE, link.replace("#", "?probe#"));
  await phone.see("Black to win");
  await phone.tap("command-more", "command-show-last");
  await phone.see("Black wins");
  assert.deepEqual(phone.page.errors, []);
});

test("a phone keeps a mark through a turn of the screen, and a second tab goes on from it", async () => {
  const player = await Player.open(browser, PHONE, host.url);
  const { page } = player;
  await player.tap("command-library", "Study", "rules-title-tribe", "study-new-open-name");
  await player.playOn(0, 2);
  await player.doubleTap("Note and mark", 120);
  await player.tap("!!");
  await player.isStored(/mark:/);
  await page.setViewportSize({ width: PHONE.viewport.height, height: PHONE.viewport.width });
  await player.until((probe, width) => probe.widgets.some(({ bounds }) => bounds[0] > width), PHONE.viewport.width);
  await player.tap("Done");

  const second = await player.newTab();
  await second.tap("command-library", "Open Tribe Squares", "command-more", "command-show-last");
  await second.playOn(2, 3);
  await second.isStored(/mark:[^]*"c1"/);
  assert.deepEqual(page.errors, []);
});

test("a position that is being set up outlasts a reload", async () => {
  const player = await Player.open(browser, DESKTOP, host.url);
  await player.tap("command-library", "Study", "rules-title-tribe", "study-new-open-name");
  const [cell] = (await player.legalAfter(0)).get("c3");
  await player.tap("command-edit-position");
  await player.see("Put on or take off");
  await player.tapAt(cell);
  await reload(player.page);
  await player.tap("Done");
  await player.isStored(/position: "[^"]*[a-h]\d/);
  assert.deepEqual(player.page.errors, []);
});

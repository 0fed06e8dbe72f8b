// The site in the other two browser engines. WebKit is that of every browser on an iPhone.

import assert from "node:assert/strict";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { Key } from "selenium-webdriver";

import { DESKTOP, Player, launch } from "./browser.js";
import { roomCode, serve } from "./room.js";
import { BROWSERS, open } from "./webdriver.js";

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(`${name} plays the computer, keeps the game through a reload, and imports a file`, async (context) => {
    const [{ url }, { driver, page }] = await Promise.all([serve(context), open(context, browser)]);
    const player = new Player(page, DESKTOP);
    await driver.get(`${url}?probe`);
    await player.tap("Play Tribe Squares", "5 × 5", "Start");
    for (let moves = 0; moves < 6; moves += 2) {
      const legal = await player.until((probe, moves) => probe.moves === moves && probe.legal, moves);
      await player.tapAt(legal[0][1][0]);
    }
    await player.legalAfter(6);
    await player.tap("command-menu");
    await player.see("Move 4");

    await driver.navigate().refresh();
    await player.tap("Continue Tribe Squares");
    await player.legalAfter(6);

    const folder = await mkdtemp(join(tmpdir(), "quadrille-"));
    context.after(() => rm(folder, { recursive: true }));
    await writeFile(join(folder, "one.pdn"), '[Black "李明"]\n1. 11-15 23-19 0-1');
    await player.tap("command-menu");
    await driver.findElement({ id: "picker" }).sendKeys(join(folder, "one.pdn"));
    await player.see("23-19");
    assert.ok(await player.shows("李明"));
  });

  test(`${name} votes from the voters' page, and is the same voter after a reload`, async (context) => {
    const [{ url }, { driver }, chromium] = await Promise.all([serve(context), open(context, browser), launch()]);
    context.after(() => chromium.close());
    const host = await Player.open(chromium, DESKTOP, url);
    await host.tap("Play Tribe Squares", "setup-room", "The host", "5 min", "5 × 5", "Start");
    await driver.get(`${url}join?room=${await roomCode(host)}`);
    await driver.findElement({ id: "name" }).sendKeys("Ann", Key.ENTER);
    await host.see("1 phone in the room");
    await driver.navigate().refresh();
    await host.tap("room-start-game");

    // The middle of the board is c3.
    await driver.findElement({ css: "#board.open" });
    await driver.actions().move({ origin: await driver.findElement({ id: "board" }) }).click().perform();
    await host.see("c3 won the vote");
  });
}

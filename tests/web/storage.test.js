// What the site keeps in IndexedDB: through reloads, a second tab, an upgrade and a backup.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, afterEach, before, test } from "node:test";

import { DESKTOP, Player, launch, reload, staticHost } from "./browser.js";

let browser, host;
before(async () => ([browser, host] = [await launch(), await staticHost()]));
afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
after(async () => {
  await browser.close();
  host.close();
});

const fixture = (name) => readFile(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

/** The seconds on the game clock, once it shows at least so many. */
const clock = (player, least) =>
  player.until((probe, least) => {
    const times = probe.widgets.filter(({ text }) => /^\d\d:\d\d$/.test(text));
    const [minutes, seconds] = times.sort((one, other) => one.bounds[1] - other.bounds[1])[0]?.text.split(":") ?? [];
    return minutes * 60 + Number(seconds) >= least && minutes * 60 + Number(seconds);
  }, least);

async function handIn(player, buttons, name, buffer) {
  const [chooser] = await Promise.all([player.page.waitForEvent("filechooser"), player.tap(...buttons)]);
  await chooser.setFiles({ name, mimeType: "text/plain", buffer });
}

test("a game with no move comes back from a reload with its time", async () => {
  const player = await Player.open(browser, DESKTOP, host.url);
  await player.tap("Play Tribe Squares", "setup-here", "Start");
  await clock(player, 4);
  await player.isStored(/thinking_ms: ([4-9]|\d\d+)\d{3}\b/);
  await reload(player.page);
  await player.tap("Continue Tribe Squares");
  assert.ok((await clock(player, 1)) >= 4);
});

test("an old tab follows the game that another has finished, and harms neither it nor its place", async () => {
  const first = await Player.open(browser, DESKTOP, host.url);
  await first.tap("Play Dots and Boxes", "setup-here", "4 × 4", "setup-more-options", "Fewer across", "Fewer across", "Fewer down", "Fewer down", "Start");
  await first.playOn(0, 1);
  await first.tap("command-pause");
  await first.isStored(/a1-b1/);

  const second = await first.newTab();
  await second.tap("Continue Dots and Boxes");
  await second.playOn(1, 4);
  await second.see("1st place");
  await second.isStored(/live: 4/);
  await second.page.close();

  await first.page.keyboard.press("Escape");
  await first.see("went on in another window");
  await first.legalAfter(4);
  await first.tap("command-rematch");
  await first.see("1 win");
  await reload(first.page);
  await first.tap("command-progress", "Top ten", "Replay 1st place");
  await first.legalAfter(4);
  assert.deepEqual(first.page.errors, []);
});

test("version 1 files open from the released database, which keeps its name and version", async () => {
  const files = { "old.ron": await fixture("v1/dots.ron"), "settings.ron": await fixture("settings-v1.ron") };
  const player = await Player.open(browser, DESKTOP, host.url, async (page) => {
    await page.goto(`${host.url}manifest.json`);
    await page.evaluate(async (files) => {
      const request = window.indexedDB.open("quadrille", 1);
      request.onupgradeneeded = () => {
        const [bytes, times] = ["files", "times"].map((name) => request.result.createObjectStore(name));
        for (const [name, text] of Object.entries(files)) {
          bytes.put(new TextEncoder().encode(text), name);
          times.put(1, name);
        }
      };
      await new Promise((resolve) => (request.onsuccess = resolve));
    }, files);
  });
  await player.tap("Continue Dots and Boxes");
  await player.legalAfter(4);
  assert.ok((await clock(player, 1)) >= 24);
  await player.isStored(/version: 4[^]*used_hint: true[^]*live: 4[^]*ballot:/);
  await player.tap("command-menu", "Play Dots and Boxes", "Start");
  await player.see("Ирина, draw a line");
  assert.deepEqual(await player.page.evaluate(() => window.indexedDB.databases()), [{ name: "quadrille", version: 1 }]);
});

test("games that are called imported or deleted stay so through a reload, and a backup takes them elsewhere", async () => {
  const player = await Player.open(browser, DESKTOP, host.url);
  const games = Array.from({ length: 721 }, (_, number) => `[Event "${number}"]\n1. 11-15 23-19 *\n`);
  await handIn(player, ["command-library", "Import"], "club.pdn", Buffer.from(games.join("\n")));
  await player.see("Imported 721 games");
  await reload(player.page);
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.tap("command-library", "Backup", "library-backup-make")]);
  const backup = await readFile(await download.path());
  await player.page.close();

  const elsewhere = await Player.open(browser, DESKTOP, host.url);
  await handIn(elsewhere, ["command-library", "Backup", "Restore"], "backup.ron", backup);
  await elsewhere.see("Restored 721 games");

  // Once the collection is shown as gone, none of it comes back.
  await elsewhere.tap("Open club", "command-manage", "library-collection-delete", "library-delete-confirm");
  await elsewhere.see("No saved games");
  await reload(elsewhere.page);
  await elsewhere.tap("command-library");
  await elsewhere.see("No saved games");
});

test("a save goes through after the browser has closed its connection to the database", async () => {
  const noteConnection = () => {
    const { transaction } = window.IDBDatabase.prototype;
    window.IDBDatabase.prototype.transaction = function (...parts) {
      window.connection = this;
      return transaction.apply(this, parts);
    };
  };
  const player = await Player.open(browser, DESKTOP, host.url, (page) => page.addInitScript(noteConnection));
  await player.tap("command-library", "Study", "study-new-open-name");
  await player.legalAfter(0);
  await player.page.evaluate(() => window.connection.close());
  await player.playOn(0, 1);
  await player.isStored(/play:/);
  assert.ok(!(await player.shows("blocks this site's storage")));
});

test("the browser is asked to keep the games once there is a move, and its refusal is passed on", async () => {
  const refuse = () => (window.navigator.storage.persist = async () => !(window.wasAsked = true));
  const player = await Player.open(browser, DESKTOP, host.url, (page) => page.addInitScript(refuse));
  await player.tap("Play Tribe Squares", "setup-here", "Start");
  await player.isStored(/Tribe[^]*live: 0/);
  assert.equal(await player.page.evaluate(() => window.wasAsked), undefined);
  await player.playOn(0, 1);
  await player.page.waitForFunction(() => window.wasAsked);
  await player.tap("command-menu");
  await player.find("Play Checkers");
  assert.ok(!(await player.shows("may clear your games")));
  await player.tap("command-library");
  await player.see("may clear your games");
});

// The service worker: no network, a poor one, a host that redirects, and a new release.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import process from "node:process";
import { test } from "node:test";

import { DESKTOP, DIST, Player, reload } from "./browser.js";
import { browser, host } from "./fresh-site.js";

async function visit() {
  const player = await Player.open(browser, DESKTOP, host.url);
  await player.page.waitForFunction(() => window.navigator.serviceWorker.controller);
  return player;
}

test("a page that is still arriving is waited for, and one that never begins is replaced by the kept one", async () => {
  const player = await visit();
  const { page } = player;
  // Safari 15 has none.
  await page.context().serviceWorkers()[0].evaluate(() => delete AbortSignal.timeout);
  host.send = (name, body, response) => {
    if (name !== "index.html") return response.end(body);
    response.write(body.subarray(0, 500));
    setTimeout(() => response.end(`${body.subarray(500)}<p id="late">`), 4500);
  };
  await reload(page);
  await player.find("Settings");
  assert.equal(await page.locator("#late").count(), 1);

  host.send = (name, body, response) => name === "index.html" || response.end(body);
  await reload(page);
  await player.find("Settings");
  assert.equal(await page.locator("#late").count(), 0);
});

test("on a host that redirects the page's address, it opens online and offline", async () => {
  host.redirects = { "": "index.html" };
  const player = await visit();
  await player.page.goto(`${host.url}?probe`);
  await player.tap("Play Tribe Squares", "Start");
  await player.play("a1");
  await player.legalAfter(2);
  assert.equal(player.page.url(), `${host.url}index.html?probe`);
  await player.isStored(/"a1"/);

  host.close();
  await player.page.goto(`${host.url}?probe`);
  await player.tap("Continue Tribe Squares");
  await player.legalAfter(2);
});

/** scripts/release names a real earlier site. Otherwise this one stands in, under another name. */
function publishOld() {
  if (process.env.QUADRILLE_OLD_SITE) return void (host.folder = process.env.QUADRILLE_OLD_SITE);
  const release = readdirSync(DIST).find((name) => name.startsWith("release-"));
  host.rename = (name) => name.replace("release-old", release);
  host.rewrite = (name, body) => (/^(index|service)/.test(name) ? String(body).replaceAll(release, "release-old") : body);
}

const hasCaches = (page, count) =>
  page.evaluate(async (count) => {
    const isSettled = async () => {
      const { installing, waiting } = await window.navigator.serviceWorker.ready;
      return !installing && !waiting && (await window.caches.keys()).length === count;
    };
    for (let tries = 0; !(await isSettled()); tries++) {
      if (tries > 1200) throw new Error(`the caches are ${await window.caches.keys()}`);
      await new Promise((resolve) => window.setTimeout(resolve, 100));
    }
  }, count);

/** Asks the search worker for a first move under some rules, and gives its answer. */
const askForMove = (page, rules) =>
  page.evaluate(async (rules) => {
    const script = performance.getEntriesByType("resource").find(({ name }) => name.endsWith("/thinking.js")).name;
    const { think } = await import(script);
    const job = { setup: { Checkers: { rules } }, moves: [], task: { Move: { level: 2, seed: 1, within: null } } };
    return JSON.parse(await new Promise((answered) => think(JSON.stringify(job), answered)));
  }, rules);

/** Waits until a file of weights is kept for the page's own release, and no service worker is on its way. */
const hasKept = (page, file) =>
  page.evaluate(async (file) => {
    const script = performance.getEntriesByType("resource").find(({ name }) => name.endsWith("/thinking.js")).name;
    const isKept = async () => {
      const { installing, waiting } = await window.navigator.serviceWorker.ready;
      return !installing && !waiting && (await window.caches.match(new URL(`weights/${file}`, script)));
    };
    for (let tries = 0; !(await isKept()); tries++) {
      if (tries > 1200) throw new Error(`${file} is not kept`);
      await new Promise((resolve) => window.setTimeout(resolve, 100));
    }
  }, file);

test("a rule set's weights are fetched when it is first played, and outlast an update and the network", async () => {
  const asBuilt = { ...host };
  const sent = [];
  publishOld();
  host.send = (name, body, response) => {
    sent.push(name);
    response.end(body);
  };
  const player = await visit();
  const { page } = player;
  await player.find("Settings");
  const weightsSent = () => sent.filter((name) => name.endsWith(".bin")).map((name) => name.split("/").at(-1));
  // The last release had two files of weights, and fetched both at once.
  if (!process.env.QUADRILLE_OLD_SITE) assert.deepEqual(weightsSent(), ["house.bin"]);
  assert.ok((await askForMove(page, "English")).Ok.Move);

  Object.assign(host, asBuilt);
  await reload(page);
  await player.find("Settings");
  await hasKept(page, "english.bin");
  await player.tap("Play Checkers", "Someone here", "option-more-rules", "checkers-international", "Start");
  await player.playOn(0, 1);
  await hasKept(page, "international.bin");

  host.close();
  await reload(page);
  await player.find("Continue International draughts");
  for (const rules of ["House", "English", "International"]) assert.ok((await askForMove(page, rules)).Ok.Move, rules);
  assert.deepEqual(await askForMove(page, "Russian"), { Err: { id: "site-weights-missing" } });
});

test("a tab of the old release and one of the new both go on, and no game is lost", async () => {
  const asBuilt = { ...host };
  publishOld();
  const old = await visit();
  // The last release gives its controls no ids, so they are found by their words.
  await old.tap("Play Dots and Boxes", "Someone here", "Start");
  await old.playOn(0, 3);

  Object.assign(host, asBuilt);
  const fresh = await old.newTab();
  await hasCaches(fresh.page, 2);
  await fresh.tap("Continue Dots and Boxes");
  await fresh.playOn(3, 4);
  await fresh.tap("command-menu", "Learn", "Lesson 2");
  await fresh.solveStep("a1-b1", "Look on both sides");
  await fresh.play("b2-b3");
  await fresh.isStored(/third-side/);

  // Only now does the old tab load its worker, which the host no longer has.
  await old.page.bringToFront();
  await old.tap("‹ Menu", "Play Tribe Squares", "Start");
  await old.tapAt((await old.legalAfter(0)).get("c3")[0]);
  await old.legalAfter(2);
  await old.isStored(/Tribe[^]*"c3"[^]*play/);
  assert.deepEqual([old.page.errors, fresh.page.errors, host.missing], [[], [], []]);
  await old.page.close();

  host.close();
  await reload(fresh.page);
  await hasCaches(fresh.page, 1);
  await fresh.see("Look on both sides");
  await fresh.tap("command-menu", "Continue Tribe Squares");
  await fresh.legalAfter(2);
  await fresh.tap("command-menu", "Continue Dots and Boxes");
  await fresh.legalAfter(4);
});

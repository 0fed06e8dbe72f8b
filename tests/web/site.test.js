// The built site, in a real browser, from a sub-folder of a plain static host.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { DESKTOP, PHONE, Player, newPage, reload } from "./browser.js";
import { browser, host } from "./fresh-site.js";

test("a phone plays a game by touch, through a reload and a rotation", async () => {
  const player = await Player.open(browser, PHONE, host.url);
  const { page } = player;
  await player.tap("Play Dots and Boxes", "setup-here", "4 × 4", "setup-more-options", "Fewer across", "Fewer down", "Fewer options");
  await page.getByLabel("Name of player 1").tap();
  await page.keyboard.insertText("Zoë");
  await player.see("Zoë");
  await player.tap("Start");
  await player.see("Zoë, draw a line");
  await player.playOn(0, 5);
  await player.isStored(/a3-b3/);

  await reload(page);
  await player.tap("Continue Dots and Boxes");
  await player.legalAfter(5);
  await page.setViewportSize({ width: 844, height: 390 });
  await player.until((probe) => probe.settled && probe.widgets.some((widget) => widget.bounds[2] > 800));
  await player.playOn(5, 12);
  await player.find("command-rematch");
  await player.isStored(/live: 12/);
  await reload(page);
  await player.see("Series:");
  assert.deepEqual([page.errors, host.missing], [[], []]);
});

test("with a margin round it, the computer replies, and files go out and come in", async () => {
  host.rewrite = (name, body) => (name === "index.html" ? `${body}<style>#frame { inset: 30px 10px 10px 70px }</style>` : body);
  const player = await Player.open(browser, DESKTOP, host.url);
  const { page } = player;
  await player.tap("Play Tribe Squares", "5 × 5", "Start");
  await player.tapAt((await player.legalAfter(0)).get("c3")[0]);
  await player.see("Move 1: c3");
  await player.legalAfter(2);

  const [download] = await Promise.all([page.waitForEvent("download"), player.tap("command-more", "command-export-ron")]);
  assert.match(await readFile(await download.path(), "utf8"), /Tribe[^]*"c3"/);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), player.tap("command-menu", "command-library", "command-import")]);
  await chooser.setFiles({ name: "one.pdn", mimeType: "text/plain", buffer: Buffer.from("1. 11-15 23-19 0-1") });
  await player.tap("1… 23-19");
  await player.see("Red wins");
  assert.deepEqual(page.errors, []);
});

test("blocked storage and a missing server get a sentence, and play goes on", async () => {
  const block = () => (indexedDB.open = () => { throw new DOMException("", "SecurityError"); });
  const player = await Player.open(browser, DESKTOP, host.url, (page) => page.addInitScript(block));
  await player.see("blocks this site's storage");
  await player.page.keyboard.press("Escape");
  await player.tap("Play Tribe Squares", "setup-room", "Start");
  await player.see("has no server");
  await player.tap("room-vote-here");
  await player.tapAt((await player.legalAfter(0)).get("a1")[0]);
  await player.see("1 vote");
});

test("an old browser, no WebGL2 and a failed download each get a sentence", async () => {
  const page = await newPage(browser, { ...DESKTOP, serviceWorkers: "block" });
  host.rename = (name) => name.replace(".wasm", ".gone");
  await page.goto(host.url);
  await page.getByText("could not be downloaded").waitFor();

  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await reload(page);
  await page.getByText("no WebGL2").waitFor();

  await page.addInitScript(() => (window.Worker = class { terminate() {} }));
  await reload(page);
  await page.getByText("too old for the game").waitFor();
});

test("the loading page has the system's theme, or the one chosen in Settings, for as long as it shows", async () => {
  const noteThemes = () => {
    window.themes = new Set();
    const note = () => document.getElementById("cover") && window.themes.add(document.documentElement.className);
    new window.MutationObserver(note).observe(document, { subtree: true, childList: true, attributes: true });
  };
  const player = await Player.open(browser, { ...DESKTOP, colorScheme: "dark" }, host.url, (page) => page.addInitScript(noteThemes));
  const { page } = player;
  const themesShown = async () => {
    await player.find("Settings");
    return page.evaluate(() => [...window.themes]);
  };
  assert.deepEqual(await themesShown(), ["dark"]);

  await player.tap("Settings", "settings-theme-dark", "Done");
  await player.isStored(/theme: Dark/);
  await page.emulateMedia({ colorScheme: "light" });
  await reload(page);
  assert.deepEqual(await themesShown(), ["dark"]);
});

test("the puzzles come after the menu, however late, and a reload comes back to one", async () => {
  host.rename = (name) => name.replace("puzzles.ron", "gone");
  const player = await Player.open(browser, { ...DESKTOP, serviceWorkers: "block" }, host.url);
  const { page } = player;
  await player.tap("learn-puzzles-loading");
  await player.find("Play Checkers");
  const early = await page.evaluate(() => {
    const [playable] = performance.getEntriesByName("playable");
    return performance.getEntriesByType("resource").filter((file) => file.startTime < playable.startTime).map(({ name }) => name);
  });
  assert.ok(early.some((name) => name.endsWith("game_bg.wasm")));
  assert.deepEqual(early.filter((name) => /puzzles\.ron|engines|worker|weights\//.test(name)), []);

  host.rename = (name) => name;
  await player.tap("learn-solve-daily");
  const { legal } = await player.until((probe) => probe.settled && probe.legal?.length && probe);
  await page.waitForFunction(() => sessionStorage.getItem("bookmark"));
  await reload(page);
  assert.deepEqual(await player.until((probe) => probe.settled && probe.legal?.length && probe.legal), legal);
});

test("a link opens its lesson or its puzzle, also when the puzzles come late", async () => {
  const device = { ...DESKTOP, serviceWorkers: "block", permissions: ["clipboard-read", "clipboard-write"] };
  const teacher = await Player.open(browser, device, host.url);
  await teacher.tap("learn-solve-daily");
  const legal = await teacher.until((probe) => probe.settled && probe.legal?.length && probe.legal);
  await teacher.tap("command-more", "command-copy-link");
  await teacher.see("The link is copied");
  const link = await teacher.page.evaluate(() => window.navigator.clipboard.readText());
  await teacher.page.goto(`${host.url}?probe#lesson=third-side&of=dots`);
  await teacher.see("step 1 of");
  await teacher.page.close();

  host.rename = (name) => name.replace("puzzles.ron", "gone");
  const pupil = await Player.follow(browser, device, link.replace("#", "?probe#"));
  await pupil.see("as soon as it has loaded");
  host.rename = (name) => name;
  await pupil.see("Puzzle ·");
  assert.deepEqual(await pupil.until((probe) => probe.settled && probe.legal?.length && probe.legal), legal);
});

test("a move makes a sound", async () => {
  const listen = () => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      window.loudest = Math.max(...this.buffer.getChannelData(0));
      start.call(this);
    };
  };
  const player = await Player.open(browser, DESKTOP, host.url, (page) => page.addInitScript(listen));
  await player.tap("Play Tribe Squares", "setup-here", "Start");
  await player.playOn(0, 1);
  await player.page.waitForFunction(() => window.loudest > 0.05);
  assert.deepEqual(player.page.errors, []);
});

test("without what Safari gained in 15.4, the computer moves, and a worker's failure is still told", async () => {
  const older = "for (const name of ['reportError', 'structuredClone', 'BroadcastChannel']) delete self[name]; delete Array.prototype.at;";
  host.rewrite = (name, body) => (/\/(worker|start)\.js$/.test(name) ? `${older}\n${body}` : body);
  const player = await Player.open(browser, { ...DESKTOP, serviceWorkers: "block" }, host.url);
  await player.tap("Play Tribe Squares", "5 × 5", "Start");
  await player.play("c3");
  await player.legalAfter(2);

  host.rename = (name) => name.replace(/engines.*wasm/, "gone");
  await reload(player.page);
  await player.tap("Continue Tribe Squares");
  await player.tapAt([...(await player.legalAfter(2)).values()][0][0]);
  await player.see("did not load");
});

test("a FEN from the clipboard opens on the study board", async () => {
  const player = await Player.open(browser, { ...DESKTOP, permissions: ["clipboard-write"] }, host.url);
  await player.find("Play Checkers");
  await player.page.evaluate(() => navigator.clipboard.writeText("W:W21,K22:B1-4"));
  await player.page.keyboard.press("Control+V");
  await player.see("Red to move");
});

const releaseFolder = (page) =>
  page.evaluate(() => new URL(".", performance.getEntriesByType("resource").find(({ name }) => name.endsWith("/thinking.js")).name).href);

test("an analysis reports as it deepens, and its worker takes the next job once it is stopped", async () => {
  const player = await Player.open(browser, DESKTOP, host.url);
  await player.see("Quadrille");
  const { depths, next } = await player.page.evaluate(async (release) => {
    const { think, stopThinking } = await import(`${release}thinking.js`);
    const job = (task) => JSON.stringify({ setup: { Checkers: { rules: "English" } }, moves: [], task });
    const depths = [];
    await new Promise((enough) => {
      const id = think(job({ Analyse: { lines: 3 } }), (answer) => {
        if (depths.push(JSON.parse(answer).Ok.Analysis.depth) > 2 && depths.at(-1) > depths[0]) enough(stopThinking(id));
      }, true);
    });
    return { depths, next: JSON.parse(await new Promise((answered) => think(job("Hint"), answered))) };
  }, await releaseFolder(player.page));
  assert.deepEqual(depths, depths.toSorted((one, other) => one - other));
  assert.deepEqual([Object.keys(next.Ok), player.page.workers().length, player.page.errors], [["Hint"], 1, []]);
});

test("the engines play the same with vector instructions and without, and the plain ones stand in", async () => {
  const player = await Player.open(browser, { ...DESKTOP, serviceWorkers: "block" }, host.url);
  const { page } = player;
  await player.see("Quadrille");
  const release = await releaseFolder(page);
  const play = () => page.evaluate(async (release) => {
    // With its clock stopped, a search ends by its count of nodes on any machine.
    const stopped = `performance.now = () => 0; await import("${new URL(`${release}worker.js`, location)}"); postMessage("ready");`;
    const worker = new Worker(URL.createObjectURL(new Blob([stopped], { type: "text/javascript" })), { type: "module" });
    await new Promise((ready) => (worker.onmessage = ready));
    const games = [{ Checkers: { rules: "English" } }, { Tribe: {} }].map((setup) => ({ setup, moves: [] }));
    for (const game of games) {
      while (game.moves.length < 16) {
        worker.postMessage({ id: 1, job: JSON.stringify({ ...game, task: { Move: { level: 4, seed: 1, within: null } } }) });
        const { data } = await new Promise((answered) => (worker.onmessage = answered));
        game.moves.push(JSON.parse(data.answer).Ok.Move);
      }
    }
    return games;
  }, release);
  const withVectors = await play();
  let refusals = 0;
  await page.context().route("**/engines-simd_bg.wasm", (route) => route.fulfill({ contentType: "application/wasm", body: `${++refusals}` }));
  assert.deepEqual([await play(), refusals], [withVectors, 1]);
});

test("a worker builds the endgame tables that a search has asked for, and later searches get them", async () => {
  const player = await Player.open(browser, DESKTOP, host.url);
  await player.see("Quadrille");
  const { best, chance } = await player.page.evaluate(async (release) => {
    const { think } = await import(`${release}thinking.js`);
    // First Position, which is 61 moves from its end.
    const setup = { Checkers: { rules: "English", fen: "W:WK19,K23:B12,K28" } };
    const job = JSON.stringify({ setup, moves: [], task: { Judge: { candidates: [], ms: 50 } } });
    for (let tries = 0; tries < 2000; tries++) {
      const { Judgement } = JSON.parse(await new Promise((answered) => think(job, answered))).Ok;
      if (Judgement.exact) return Judgement;
    }
    return {};
  }, await releaseFolder(player.page));
  assert.deepEqual([best, chance, player.page.errors], ["23-27", 1, []]);
});

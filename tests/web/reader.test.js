// The real elements beside the canvas: for a screen reader, and for input methods.

import assert from "node:assert/strict";
import { test } from "node:test";

import { DESKTOP, PHONE, Player, newPage } from "./browser.js";
import { browser, host } from "./fresh-site.js";

test("a whole game is played from the page's text alone, with no probe", async () => {
  const page = await newPage(browser, DESKTOP);
  await page.goto(host.url);
  await page.evaluate(() => {
    window.heard = [];
    const note = (changes) => window.heard.push(...changes.flatMap((it) => [...it.addedNodes]).map((it) => it.textContent));
    new window.MutationObserver(note).observe(document.querySelector("[role=log]"), { childList: true });
  });
  // A reader clicks an element, wherever it lies.
  const press = (role, name) => page.getByRole(role, { name, exact: true }).dispatchEvent("click");
  const hear = async (words) => (await page.waitForFunction((words) => words.exec(window.heard.at(-1))?.[0], words, { polling: 50 })).jsonValue();
  const field = page.getByLabel("Type a move");
  const enter = async (move) => {
    await page.evaluate(() => window.heard.push(""));
    await field.focus();
    await page.keyboard.type(`${move}\n`);
  };

  await press("button", "Play Dots and Boxes");
  await press("radio", "4 × 4");
  await page.getByRole("radio", { name: "4 × 4", checked: true }).waitFor({ state: "attached" });
  assert.equal(await page.getByRole("button", { name: "Settings" }).count(), 0);
  await press("button", "Start");
  await hear(/Draw a line/);
  await enter("a1-c1");
  await hear(/neighbouring dots/);
  do {
    await enter((await page.getByText("Legal moves: ").textContent()).match(/\w+-\w+/)[0]);
  } while ((await hear(/Draw a line|Go again|The board is full/)) !== "The board is full");

  const heard = await page.evaluate(() => window.heard.join(" "));
  assert.equal(heard.match(/ played /g).length, 24);
  assert.equal((await page.getByText(/^Lines: /).textContent()).split(",").length, 24);
  assert.deepEqual(page.errors, []);
});

test("Tab goes through real elements, an input method types a name, and the browser draws it", async () => {
  const player = await Player.open(browser, DESKTOP, host.url);
  const { page } = player;
  const hasFocus = (name) => page.waitForFunction((name) => [document.activeElement.ariaLabel, document.activeElement.textContent].includes(name), name);
  await player.find("Settings");
  for (const name of ["Join", "Settings", "Play Dots and Boxes"]) {
    await page.keyboard.press("Tab");
    await hasFocus(name);
  }
  await page.keyboard.press("Enter");
  await player.tap("setup-here", "Name of player 1");
  await hasFocus("Name of player 1");

  const session = await page.context().newCDPSession(page);
  const frame = await player.until((probe) => probe.frame);
  await session.send("Input.imeSetComposition", { text: "li ming", selectionStart: 7, selectionEnd: 7 });
  await player.until((probe, frame) => probe.frame > frame + 1, frame);
  await session.send("Input.insertText", { text: "李明" });
  await page.keyboard.press("Tab");
  await hasFocus("Colour of player 2");
  await page.keyboard.press("Tab");
  await hasFocus("Name of player 2");
  await page.keyboard.insertText("王芳");
  await page.keyboard.press("Enter");
  await player.tap("Start");

  // Boxes would look the same for both names.
  const prompt = async (name) => {
    const { bounds: [x, y, , bottom] } = await player.until((probe, name) => probe.settled && probe.widgets.find(({ text }) => text === `${name}, draw a line`), name);
    return page.screenshot({ clip: { x, y, width: 40, height: bottom - y } });
  };
  const first = await prompt("李明");
  await page.keyboard.type("a1-b1\n");
  assert.ok(!first.equals(await prompt("王芳")));
  assert.deepEqual(page.errors, []);
});

test("a field has the keys each time that its dialog opens, and Ctrl does not stay down in it", async () => {
  const player = await Player.open(browser, DESKTOP, host.url);
  const { page } = player;
  const isTyping = () => page.waitForFunction(() => document.activeElement.matches("textarea"));
  await player.tap("Play Tribe Squares", "setup-here", "Start");
  await player.playOn(0, 1);
  for (let time = 0; time < 2; time++) {
    await player.tap("command-more", "Name this game");
    await isTyping();
    await player.tap("Cancel");
  }
  await page.keyboard.down("Control");
  await page.keyboard.press("s");
  await isTyping();
  await page.keyboard.up("Control");
  await player.tap("Cancel");
  await player.find("More");
  await page.keyboard.type("c3\n");
  await player.legalAfter(2);
});

test("on a phone, Backspace deletes one letter, and no hidden field takes the keyboard", async () => {
  const player = await Player.open(browser, PHONE, host.url);
  const { page } = player;
  await player.tap("Play Tribe Squares", "setup-here", "Name of player 1");
  await page.keyboard.type("Adaa");
  for (const key of ["Backspace", "Home", "Backspace"]) {
    await page.keyboard.press(key);
    await player.until((probe) => probe.settled);
  }
  await player.tap("Start");
  await player.see("Ada, ");
  assert.equal(await page.evaluate(() => document.activeElement.id), "game");
});

test("a slider has a value, which the arrows change", async () => {
  const player = await Player.open(browser, DESKTOP, host.url);
  await player.tap("Settings");
  const slider = player.page.getByRole("slider", { name: "Volume" });
  const before = Number(await slider.getAttribute("aria-valuenow"));
  assert.equal(await slider.getAttribute("aria-valuemax"), "10");
  await slider.focus();
  await player.find("Volume");
  await player.page.keyboard.press("ArrowLeft");
  await player.page.locator(`[role=slider][aria-valuenow="${before - 1}"]`).waitFor({ state: "attached" });
});

test("a Mac has Cmd in its shortcuts and their help", async () => {
  const player = await Player.open(browser, { ...DESKTOP, userAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)" }, host.url);
  await player.tap("Play Tribe Squares", "setup-here", "Start");
  await player.playOn(0, 2);
  await player.page.keyboard.down("Meta");
  await player.page.keyboard.press("z");
  await player.legalAfter(1);
  await player.page.keyboard.up("Meta");
  await player.page.keyboard.press("F1");
  await player.tap("guide-keyboard");
  await player.see("Cmd+Z");
  assert.equal(await player.shows("Ctrl"), false);
});

// The web build hosts a room on `quadrille serve`, and three phones play a game by vote.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test } from "node:test";

import { DESKTOP, DIST, PHONE, Player, launch, newPage } from "./browser.js";

async function join(browser, url, code, name) {
  const phone = await newPage(browser, PHONE);
  await phone.goto(`${url}join?room=${code}`);
  await phone.fill("#name", name);
  await phone.tap("#join");
  return phone;
}

/** Taps a move on the phone's board, once a ballot without the move `gone` is open. */
async function vote(phone, move, gone) {
  await phone.locator(`#moves [data-key="${gone}"]`).waitFor({ state: "detached" });
  await phone.locator("#board.open").waitFor();
  const taps = await phone.locator(`#moves [data-key="${move}"]`).evaluate((choice) => {
    const toScreen = document.getElementById("board").getScreenCTM();
    return JSON.parse(choice.dataset.taps).map(([x, y]) => new DOMPoint(x, y).matrixTransform(toScreen).toJSON());
  });
  for (const { x, y } of taps) await phone.touchscreen.tap(x, y);
}

test("three phones outvote one another to a result, through reloads of a phone and the host", async (context) => {
  const server = spawn(process.env.QUADRILLE, ["serve", "--bind", "127.0.0.1:0", "--web", DIST]);
  context.after(() => server.kill());
  const [greeting] = await once(createInterface(server.stdout), "line");
  const url = `${greeting.split(" ").at(-1)}/`;
  const browser = await launch();
  context.after(() => browser.close());

  const host = await Player.open(browser, DESKTOP, url);
  await host.tap("Play Dots and Boxes", "A whole room", "The host", "5 min", "4 × 4");
  await host.tap("More options", "Fewer across", "Fewer down", "Fewer down", ["Person", 0], ["Crowd", 1], "Start");
  const readCode = () => host.until((probe) => probe.widgets.find((widget) => /^[A-Z]{4}$/.test(widget.text))?.text);
  const code = await readCode();
  const phones = await Promise.all(["Ann", "<b>Bo</b>", "Cy"].map((name) => join(browser, url, code, name)));
  const [ann, bo, cy] = phones;
  await host.see("3 phones in the room");
  await host.see("<b>Bo</b>");
  await host.tap("Start the game");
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

  await host.page.reload();
  await host.tap("Continue Dots and Boxes");
  assert.equal(await readCode(), code);
  await host.tap("Back to the game");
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

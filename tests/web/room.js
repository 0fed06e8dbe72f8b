// `quadrille serve` with the site, and phones that join it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";

import { DIST, PHONE, newPage } from "./browser.js";

/** Gives the name of a new database, which is deleted after the test. */
function newDatabase(context) {
  const folder = mkdtempSync(path.join(tmpdir(), "quadrille-"));
  context.after(() => rmSync(folder, { recursive: true, force: true }));
  return path.join(folder, "server.sqlite");
}

/** Starts a server that ends with the test. To restart one, pass the `address` and `data` that it gave. */
export async function serve(context, { address = "127.0.0.1:0", data = newDatabase(context), hasSite = true, options = [] } = {}) {
  const site = hasSite ? ["--web", DIST] : [];
  const server = spawn(process.env.QUADRILLE, ["serve", "--bind", address, "--data", data, ...site, ...options]);
  context.after(() => server.kill());
  const [greeting] = await once(createInterface(server.stdout), "line");
  const stop = (signal) => Promise.all([once(server, "exit"), server.kill(signal)]);
  const url = new URL(greeting.split(" ").at(-1));
  return { url: url.href, address: url.host, data, stop };
}

export const roomCode = (host) => host.until((probe) => probe.widgets.find(({ text }) => /^[A-Z]{4}$/.test(text))?.text);

export async function join(browser, url, code, name) {
  const phone = await newPage(browser, PHONE);
  await phone.goto(`${url}join?room=${code}`);
  await phone.fill("#name", name);
  await phone.tap("#join");
  return phone;
}

/** Taps a move on the phone's board, once a ballot without the move `gone` is open. */
export async function vote(phone, move, gone) {
  await phone.locator(`#moves [data-key="${gone}"]`).waitFor({ state: "detached" });
  await tapMove(phone, move);
}

/** Taps a move on the board of either light page, once the board takes it. */
export async function tapMove(phone, move) {
  await phone.locator("#board.open").waitFor();
  const taps = await phone.locator(`#moves [data-key="${move}"]`).evaluate((choice) => {
    const toScreen = document.getElementById("choices").getScreenCTM();
    return JSON.parse(choice.dataset.taps).map(([x, y]) => new window.DOMPoint(x, y).matrixTransform(toScreen).toJSON());
  });
  for (const { x, y } of taps) await phone.touchscreen.tap(x, y);
}

// The hosting guide's proxy, run on loopback, with a game and a vote through it.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import { test } from "node:test";

import { DESKTOP, PHONE, Player, launch } from "./browser.js";
import { join, roomCode, serve, vote } from "./room.js";
import { freePort } from "./webdriver.js";

/** Runs the guide's Caddyfile with another name and other ports. Caddy makes its own certificate for localhost. */
async function startProxy(context, upstream) {
  const guide = readFileSync(new URL("../../docs/guide/hosting.md", import.meta.url), "utf8");
  const [, example] = guide.match(/```caddyfile\n([^`]*)```/);
  const [http, https] = [await freePort(), await freePort()];
  const options = `{\nadmin off\nskip_install_trust\ndefault_bind 127.0.0.1\nhttp_port ${http}\nhttps_port ${https}\n}\n`;
  const folder = mkdtempSync(joinPath(tmpdir(), "quadrille-"));
  writeFileSync(joinPath(folder, "Caddyfile"), options + example.replace("games.example.org", "localhost").replace("127.0.0.1:8642", upstream));

  const caddy = spawn("caddy", ["run"], { cwd: folder, env: { ...process.env, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder } });
  context.after(async () => {
    await Promise.all([once(caddy, "exit"), caddy.kill("SIGKILL")]);
    rmSync(folder, { recursive: true });
  });
  for await (const line of createInterface(caddy.stderr)) {
    if (!line.includes("certificate obtained successfully")) continue;
    caddy.stderr.resume();
    return { plain: `http://localhost:${http}/`, url: `https://localhost:${https}/` };
  }
  throw new Error("Caddy has stopped.");
}

test("behind the guide's proxy, plain http is redirected, friends play, and a phone votes", async (context) => {
  const { address } = await serve(context, { options: ["--proxy", "127.0.0.1"] });
  const { plain, url } = await startProxy(context, address);
  const redirect = await fetch(`${plain}join?room=KTRW`, { redirect: "manual" });
  assert.equal(redirect.status, 308);
  assert.match(redirect.headers.get("Location"), /^https:\/\/localhost(:\d+)?\/join\?room=KTRW$/);

  const browser = await launch("--ignore-certificate-errors");
  context.after(() => browser.close());
  const ann = await Player.open(browser, DESKTOP, url);
  await ann.tap("Play Tribe Squares", "setup-friend", "Start");
  const invitation = (await ann.see("QR code of ")).replace("QR code of ", "");
  assert.ok(invitation.startsWith(url), invitation);
  const bo = await Player.follow(browser, PHONE, invitation.replace("#", "?probe#"));
  await bo.tap("join-button-name");
  await ann.until((probe) => probe.widgets.every(({ text }) => text !== "Invite your friend"));
  await ann.playOn(0, 1);
  await bo.playOn(1, 2);
  await ann.legalAfter(2);
  await bo.page.close();

  await ann.tap("command-menu", "Play Checkers", "setup-room", "The host", "checkers-english", "Start");
  const phone = await join(browser, url, await roomCode(ann), "Cy");
  await ann.see("1 phone in the room");
  await ann.tap("room-start-game");
  await vote(phone, "9-13");
  await ann.see("9-13 won the vote");
  assert.deepEqual([ann.page.errors, phone.errors], [[], []]);
});

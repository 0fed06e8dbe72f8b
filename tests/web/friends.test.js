// Two browsers play each other from a static host: through the server that it names, and by links.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { DESKTOP, PHONE, Player, launch, reload, staticHost } from "./browser.js";
import { join, roomCode, serve, vote } from "./room.js";

const browser = await launch();
after(() => browser.close());

async function site(context, roomServer) {
  const host = await staticHost();
  context.after(() => host.close());
  // As Notepad may save it.
  host.rewrite = (name, body) => (name === "room-server.txt" && roomServer ? `\uFEFF${body}\r\n ${roomServer} \r\n` : body);
  return host.url;
}

/** With the probe switched on. */
const probing = (link) => link.replace("#", "?probe#");
const linkOn = async (player) => (await player.see("QR code of ")).replace("QR code of ", "");

/** Headless Chromium hides no tab, so the page is given what a hidden one gets: no frames, and slow timers. */
function allowHiding() {
  const { requestAnimationFrame, setTimeout } = window;
  let isHidden = false;
  Object.defineProperty(document, "hidden", { get: () => isHidden });
  Object.defineProperty(document, "visibilityState", { get: () => (isHidden ? "hidden" : "visible") });
  window.requestAnimationFrame = (draw) => requestAnimationFrame((time) => isHidden || draw(time));
  window.setTimeout = (act, delay, ...rest) => setTimeout(act, isHidden ? 600_000 : delay, ...rest);
  window.hide = () => {
    isHidden = true;
    document.dispatchEvent(new Event("visibilitychange"));
  };
}

test("a link opens the full game, and both come back to it from a reload", async (context) => {
  const url = await site(context, (await serve(context)).url);
  const host = await Player.open(browser, DESKTOP, url);
  await host.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await host.tap("Play Checkers", "setup-friend", "checkers-english", "10 min", "Start", "Copy the link");
  const link = await host.page.evaluate(() => navigator.clipboard.readText());
  assert.equal(link, await linkOn(host));

  const guest = await Player.follow(browser, PHONE, probing(link));
  await guest.see("You are invited");
  await guest.tap("join-button-name");
  await host.until((probe) => probe.widgets.every(({ text }) => text !== "Invite your friend"));
  await host.playOn(0, 1);
  await guest.playOn(1, 2);
  await reload(guest.page);
  await reload(host.page);
  await host.playOn(2, 3);
  await guest.playOn(3, 4);
  // An offer lapses with the other side's move, which shows there before it arrives here.
  await host.legalAfter(4);
  await host.tap("command-offer-draw");
  await guest.see("offers a draw");
  await reload(guest.page);
  await guest.tap("command-accept");
  await host.see("The players agreed to it.");
  for (const { page } of [host, guest]) assert.deepEqual(page.errors, []);
  for (const player of [host, guest]) await player.isStored(/AgreedDraw/);
  for (const { page } of [host, guest]) await page.close();
});

test("one's own invitation and a second device lead to one's own seat, through a restart of the server", async (context) => {
  const server = await serve(context);
  const ann = await Player.open(browser, DESKTOP, server.url);
  await ann.tap("Play Tribe Squares", "setup-friend", "Start");
  const invitation = probing(await linkOn(ann));
  const tab = await ann.newTab();
  await tab.page.goto(invitation);
  await tab.see("The link has yet to be opened.");
  await tab.page.close();

  const bo = await Player.follow(browser, PHONE, invitation);
  await bo.tap("join-button-name");
  await ann.until((probe) => probe.widgets.every(({ text }) => text !== "Invite your friend"));
  await ann.playOn(0, 1);
  await bo.playOn(1, 2);
  await ann.tap("command-more", "device-title", "device-show-link");
  const phone = await Player.follow(browser, PHONE, probing(await linkOn(ann)));
  await phone.tap("device-accept");
  assert.equal(new URL(phone.page.url()).hash, "");
  await phone.legalAfter(2);

  await server.stop();
  await phone.see("Reconnecting…");
  await serve(context, server);
  await phone.playOn(2, 3);
  await bo.playOn(3, 4);
  await phone.legalAfter(4);
  for (const { page } of [ann, bo, phone]) await page.close();
});

test("with no server the game goes by links, and one that was cut short says so", async (context) => {
  const ann = await Player.open(browser, DESKTOP, await site(context));
  await ann.tap("Play Tribe Squares", "setup-friend", "Start");
  await ann.playOn(0, 1);
  await ann.tap("Send the game");
  const bo = await Player.follow(browser, PHONE, probing(await linkOn(ann)));
  await bo.tap("link-who-receiver");
  await bo.playOn(1, 2);
  await bo.tap("Send the game");
  const reply = probing(await linkOn(bo));
  await ann.page.goto(reply.slice(0, -12));
  await ann.see("The link is damaged");
  await ann.tap("notice-dismiss");
  await ann.page.goto(reply);
  await ann.playOn(2, 3);
  for (const { page } of [ann, bo]) assert.deepEqual(page.errors, []);
  for (const { page } of [ann, bo]) await page.close();
});

test("ballots close, by their votes and by their time, while the host's tab is hidden", async (context) => {
  const { url } = await serve(context);
  const host = await Player.open(browser, DESKTOP, url, (page) => page.addInitScript(allowHiding));
  await host.tap("Play Checkers", "setup-room", "A computer", "checkers-english", "Start");
  const code = await roomCode(host);
  const [ann, bo] = await Promise.all(["Ann", "Bo"].map((name) => join(browser, url, code, name)));
  await host.see("2 phones in the room");
  await host.tap("room-start-game");
  await host.page.evaluate(() => window.hide());

  for (const phone of [ann, bo]) await vote(phone, "9-13");
  await bo.locator("#played", { hasText: "9-13" }).waitFor();
  await vote(ann, "5-9", "9-13");
  await bo.locator("#played", { hasText: "5-9" }).waitFor();
  assert.deepEqual(host.page.errors, []);
});

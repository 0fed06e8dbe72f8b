// The count of games that wait for the player, in the tab's title and on the app's badge.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { DESKTOP, Player, launch, reload, staticHost } from "./browser.js";

const browser = await launch();
after(() => browser.close());

/** Only an installed app has a badge to look at, so the page notes what it would be set to. */
function noteBadge() {
  window.navigator.setAppBadge = async (count) => void (window.badge = count);
  window.navigator.clearAppBadge = async () => void (window.badge = "cleared");
}

function removeBadge() {
  delete window.Navigator.prototype.setAppBadge;
  delete window.Navigator.prototype.clearAppBadge;
}

function refuseBadge() {
  window.navigator.setAppBadge = () => Promise.reject(new Error("not allowed"));
  window.navigator.clearAppBadge = window.navigator.setAppBadge;
}

/** Begins a game by link, which is what a site with no server offers, and makes its first move. */
async function moveByLink(context, prepareBadge) {
  const host = await staticHost();
  context.after(() => host.close());
  const player = await Player.open(browser, DESKTOP, host.url, (page) => page.addInitScript(prepareBadge));
  context.after(() => player.page.close());
  await player.tap("Play Tribe Squares", "setup-friend", "Start");
  await player.playOn(0, 1);
  return player;
}

const hasTitle = (player, title) => player.until((_probe, title) => document.title === title, title);
const hasBadge = (player, badge) => player.until((_probe, badge) => window.badge === badge, badge);

test("the title and the badge count a link that is not sent, through a reload, until it is", async (context) => {
  const player = await moveByLink(context, noteBadge);
  await hasTitle(player, "(1) Quadrille");
  await hasBadge(player, 1);

  await player.tap("command-menu");
  await player.see("Send your move to Friend");
  await player.isStored(/link_unsent/);
  await reload(player.page);
  await hasTitle(player, "(1) Quadrille");
  await hasBadge(player, 1);

  await player.tap("waiting-open", "command-send-game", "link-mark-sent");
  await hasTitle(player, "Quadrille");
  await hasBadge(player, "cleared");
  assert.deepEqual(player.page.errors, []);
});

for (const [lack, prepareBadge] of [["has no badges", removeBadge], ["refuses the badge", refuseBadge]]) {
  test(`the title counts in a browser that ${lack}`, async (context) => {
    const player = await moveByLink(context, prepareBadge);
    await hasTitle(player, "(1) Quadrille");
    assert.deepEqual(player.page.errors, []);
  });
}

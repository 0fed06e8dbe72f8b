// Importing this gives a file one Chromium, and each of its tests a host and profiles of its own.

import { after, afterEach, before, beforeEach } from "node:test";

import { launch, staticHost } from "./browser.js";

export let browser, host;

before(async () => (browser = await launch()));
after(() => browser.close());
beforeEach(async () => (host = await staticHost()));
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  host.close();
});

// The site's wake lock, in a browser that refuses the first request.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { PHONE, launch, newPage } from "./browser.js";

test("a wake lock that was refused or released is asked for again at the next tap, and only then", async (context) => {
  const browser = await launch();
  context.after(() => browser.close());
  const page = await newPage(browser, PHONE);
  const source = await readFile(new URL("../../web/wake-lock.js", import.meta.url), "utf8");
  await page.evaluate(async (source) => {
    window.locks = [];
    async function request() {
      const lock = { released: false, release: () => (lock.released = true) };
      if (window.locks.push(lock) === 1) throw new Error("refused");
      return lock;
    }
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
    window.module = await import(`data:text/javascript,${encodeURIComponent(source)}`);
    window.module.stayAwake(true);
  }, source);
  async function requestsAfterTap() {
    await page.mouse.click(50, 50);
    return page.evaluate(() => window.locks.length);
  }

  assert.deepEqual([await requestsAfterTap(), await requestsAfterTap()], [2, 2]);
  await page.evaluate(() => window.locks[1].release());
  assert.equal(await requestsAfterTap(), 3);
  await page.evaluate(() => window.module.stayAwake(false));
  assert.equal(await requestsAfterTap(), 3);
  assert.ok(await page.evaluate(() => window.locks[2].released));
});

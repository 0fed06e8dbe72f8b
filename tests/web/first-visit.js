// Times the menu on a first and a second visit, over a slow line: `node first-visit.js`. It prints, and judges nothing.
// QUADRILLE names the server, and QUADRILLE_SITE may name another site than dist/.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

import { launch, newPage } from "./browser.js";
import { serve } from "./room.js";

const BYTES_PER_MS = 10_000_000 / 8 / 1000;
const ROUND_TRIP_MS = 40;
const RUNS = 3;

/** Passes connections on to a server, through one line that they share. Chromium's own throttle would spare its workers. */
async function slowLine(server) {
  const line = { bytes: 0, freeAt: 0 };
  const relay = createServer(async (near) => {
    const far = connect(new URL(server).port, "127.0.0.1");
    for (const socket of [near, far]) socket.on("error", () => socket.destroy());
    near.on("data", (request) => setTimeout(() => far.write(request), ROUND_TRIP_MS));
    far.on("data", async (chunk) => {
      far.pause();
      // A timer is a little late, which must not add up.
      line.freeAt = Math.max(line.freeAt, performance.now() - 5) + chunk.length / BYTES_PER_MS;
      await sleep(line.freeAt - performance.now());
      line.bytes += chunk.length;
      near.write(chunk, () => far.resume());
    });
    far.on("close", () => near.end());
    near.on("close", () => far.destroy());
  });
  await once(relay.unref().listen(0, "127.0.0.1"), "listening");
  return Object.assign(line, { url: `http://127.0.0.1:${relay.address().port}/` });
}

async function visit(page, line) {
  line.bytes = 0;
  await page.goto(line.url, { waitUntil: "commit" });
  const shown = await page.waitForFunction(() => performance.getEntriesByName("playable")[0]?.startTime, undefined, { polling: 20 });
  const figures = `${Math.round(await shown.jsonValue())} ms and ${line.bytes} bytes`;
  await page.waitForFunction(() => window.navigator.serviceWorker.controller);
  await page.goto("about:blank");
  return figures;
}

const endings = [];
const { url } = await serve({ after: (end) => endings.push(end) });
const line = await slowLine(url);
for (let run = 0; run < RUNS; run++) {
  const browser = await launch();
  const page = await newPage(browser, { viewport: { width: 900, height: 640 } });
  console.log(`First visit: ${await visit(page, line)}. Second visit: ${await visit(page, line)}.`);
  await browser.close();
}
for (const end of endings.reverse()) end();

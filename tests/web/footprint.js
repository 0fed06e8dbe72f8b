// Measures the site at rest: `node footprint.js`. It prints, and judges nothing.

import { setTimeout as sleep } from "node:timers/promises";

import { DESKTOP, Player, launch, staticHost } from "./browser.js";

const SECONDS = 20;
const [browser, host] = [await launch(), await staticHost()];
const system = await browser.newBrowserCDPSession();
const player = await Player.open(browser, DESKTOP, host.url);

async function reading() {
  const { processInfo } = await system.send("SystemInfo.getProcessInfo");
  const frames = await player.page.evaluate(() => window.quadrilleProbe.frame);
  return { frames, cpu: processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0) };
}

async function measure(what) {
  await player.until((probe) => probe.settled);
  await sleep(8000);
  const before = await reading();
  await sleep(SECONDS * 1000);
  const after = await reading();
  const cpu = Math.round((after.cpu - before.cpu) * 1000);
  console.log(`${what}: ${after.frames - before.frames} frames and ${cpu} ms of processor time in ${SECONDS} s`);
}

await measure("Menu");
await player.tap("Play Tribe Squares", "Start");
await measure("Clock running");
await browser.close();
host.close();

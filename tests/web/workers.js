// Measures both builds of the search worker: `node workers.js`. It prints, and judges nothing.

import { readdir } from "node:fs/promises";

import { DIST, launch, staticHost } from "./browser.js";

/** Runs in a blank page. Each case is a game of level 4 against itself, stopped after so many moves. */
async function measure([folder, build]) {
  const CASES = [
    { setup: { Checkers: { rules: "English" } }, length: 8, depth: 22 },
    { setup: { Dots: {} }, length: 20, depth: 40 },
    { setup: { Tribe: {} }, length: 46, depth: 18 },
  ];
  const SEEDS = 4;
  const engines = await import(`${folder}/${build}.js`);
  const { memory } = await engines.default();
  engines.installWeights("english", await (await fetch(`${folder}/weights/english.bin`)).bytes());

  function ask(game, task, isEnough = () => false) {
    const answers = new engines.WorkerJob(JSON.stringify({ ...game, task }));
    let answer;
    do answer = JSON.parse(answers.think());
    while (answers.hasMore() && !isEnough(answer.Ok));
    answers.free();
    if (answer.Err) throw new Error(JSON.stringify(answer.Err));
    return answer.Ok;
  }

  const figures = {};
  for (const { setup, length, depth } of CASES) {
    const [name] = Object.keys(setup);
    figures[name] = 0;
    for (let seed = 0; seed < SEEDS; seed++) {
      const game = { setup, moves: [] };
      while (game.moves.length < length) {
        game.moves.push(ask(game, { Move: { level: 4, seed: 100 * seed + game.moves.length } }).Move);
      }
      const start = performance.now();
      ask(game, { Analyse: { lines: 1 } }, ({ Analysis }) => Analysis.depth >= depth);
      figures[name] += Math.round(performance.now() - start);
      ask(game, { Move: { level: 5, seed } });
      ask(game, "Hint");
    }
  }
  return { ...figures, megabytes: Math.round(memory.buffer.byteLength / 1e6) };
}

const [browser, host] = [await launch(), await staticHost()];
const release = (await readdir(DIST)).find((name) => name.startsWith("release-"));
for (const build of ["engines", "engines-simd"]) {
  const page = await browser.newPage();
  await page.goto(`${host.url}manifest.json`);
  console.log(build, await page.evaluate(measure, [host.url + release, build]));
  await page.close();
}
await browser.close();
host.close();

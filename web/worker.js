// Runs the engines away from the page. src/worker.rs is its other half.

import * as plain from "./engines.js";
import * as vector from "./engines-simd.js";

const load = (build) => build.default().then(() => build);
const download = async (name) => new Uint8Array(await (await fetch(new URL(name, import.meta.url))).arrayBuffer());

// A browser without vector instructions refuses to compile that build.
const loading = load(vector).catch(() => load(plain));

// The worker that builds endgame tables never searches, and so does without the weights.
const withWeights = () =>
  Promise.all([loading, download("house.bin"), download("english.bin")]).then(([engines, ...weights]) => {
    engines.installWeights(...weights);
    return engines;
  });
const ready = self.name === "builder" ? loading : withWeights();

let current;

/** Posts a job's answers. Between two, the worker takes its messages, which may end the job. */
async function answer(engines, { id, job }) {
  const answers = new engines.WorkerJob(job);
  current = id;
  while (current === id) {
    const answer = answers.think();
    const isLast = !answers.hasMore();
    postMessage({ id, answer, isLast, requested: engines.requestedTables() });
    if (isLast) break;
    await new Promise((resume) => setTimeout(resume));
  }
  answers.free();
}

function work(engines, message) {
  const { job, build, install, stop } = message;
  if (job) {
    return answer(engines, message);
  } else if (stop) {
    current = undefined;
  } else if (install) {
    engines.installTable(install.id, install.bytes);
  } else {
    const bytes = engines.buildTable(build);
    postMessage({ id: build, bytes }, [bytes.buffer]);
  }
}

onmessage = ({ data }) => ready.then((engines) => work(engines, data)).catch(reportError);

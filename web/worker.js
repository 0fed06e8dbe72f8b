// Runs the engines away from the page. src/worker.rs is its other half.

import * as plain from "./engines.js";
import * as vector from "./engines-simd.js";
import { fetchWeights } from "./weights.js";

const load = (build) => build.default().then(() => build);

// A browser without vector instructions refuses to compile that build.
const ready = load(vector).catch(() => load(plain));

let current;

/** Gets any weights that a job needs, and says whether the job can now be done. */
async function prepare(engines, job) {
  const rules = engines.missingWeights(job);
  try {
    if (rules) await fetchWeights(rules, (bytes) => engines.installWeights(rules, bytes));
    return true;
  } catch {
    return false;
  }
}

/** Posts a job's answers. Between two, the worker takes its messages, which may end the job. */
async function answer(engines, { id, job }) {
  current = id;
  if (!(await prepare(engines, job))) {
    postMessage({ id, answer: JSON.stringify({ Err: { id: "site-weights-missing" } }), isLast: true, requested: [] });
    return;
  }
  const answers = new engines.WorkerJob(job);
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

/** The page hears of an error only if it is thrown outside a promise. Safari 15 has no `reportError` for that. */
function throwToPage(error) {
  setTimeout(() => {
    throw error;
  });
}

onmessage = ({ data }) => ready.then((engines) => work(engines, data)).catch(throwToPage);

// Runs the engines away from the page. src/worker.rs is its other half.

import load, { buildTable, installTable, requestedTables, think } from "./engines.js";

const loading = load();

function work({ job, build, install }) {
  if (job) {
    postMessage({ answer: think(job), requested: requestedTables() });
  } else if (install) {
    installTable(install.id, install.bytes);
  } else {
    const bytes = buildTable(build);
    postMessage({ id: build, bytes }, [bytes.buffer]);
  }
}

onmessage = ({ data }) => loading.then(() => work(data)).catch(reportError);

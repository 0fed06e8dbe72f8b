// Runs the engines away from the page. src/worker.rs is its other half.

import load, { think } from "./engines.js";

const loading = load();

onmessage = ({ data }) => loading.then(() => postMessage(think(data))).catch(reportError);

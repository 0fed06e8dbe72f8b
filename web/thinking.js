// The computer thinks in web workers. A search cannot be interrupted, so stopping one ends its worker.

import { buildTables, giveTables, newWorker } from "./endgames.js";

const idle = [];
const busy = new Map();
let lastId = 0;

/** Starts a job, and calls `answered` with the result as JSON. Returns the job's id. */
export function think(job, answered) {
  const id = ++lastId;
  const worker = idle.pop() ?? newWorker();
  worker.onmessage = ({ data }) => {
    busy.delete(id);
    idle.push(worker);
    buildTables(data.requested);
    answered(data.answer);
  };
  worker.onerror = () => {
    stopThinking(id);
    answered(JSON.stringify({ Err: "Its part of the game did not load." }));
  };
  busy.set(id, worker);
  giveTables(worker);
  worker.postMessage({ job });
  return id;
}

export function stopThinking(id) {
  busy.get(id)?.terminate();
  busy.delete(id);
}

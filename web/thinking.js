// The computer thinks in web workers. A search cannot be interrupted, so stopping one ends its worker.
// An analysis pauses often enough to be told to stop, and its worker keeps what it has learnt.

import { buildTables, giveTables, newWorker } from "./endgames.js";

const idle = [];
const busy = new Map();
let lastId = 0;

function release(id) {
  idle.push(busy.get(id).worker);
  busy.delete(id);
}

/** Starts a job, and calls `answered` with each result as JSON. Returns the job's id. */
export function think(job, answered, pauses = false) {
  const id = ++lastId;
  const worker = idle.pop() ?? newWorker();
  worker.onmessage = ({ data }) => {
    // A stopped analysis may have had a report on its way.
    if (data.id !== id || !busy.has(id)) return;
    if (data.isLast) release(id);
    buildTables(data.requested);
    giveTables(worker);
    answered(data.answer);
  };
  worker.onerror = () => {
    worker.terminate();
    if (idle.includes(worker)) idle.splice(idle.indexOf(worker), 1);
    if (busy.delete(id)) answered(JSON.stringify({ Err: { id: "site-worker-failed" } }));
  };
  busy.set(id, { worker, pauses });
  giveTables(worker);
  worker.postMessage({ id, job });
  return id;
}

export function stopThinking(id) {
  const { worker, pauses } = busy.get(id) ?? {};
  if (pauses) {
    worker.postMessage({ stop: true });
    release(id);
  } else {
    worker?.terminate();
    busy.delete(id);
  }
}

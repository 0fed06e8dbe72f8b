// The endgame tables. A worker of their own builds them, so that no search waits. The page keeps
// them, since a search's worker may be ended at any time.

/** The tables are kept in the order in which they were built, which is the order in which a worker needs them. */
const tables = [];
/** This counts the tables that each searching worker has been given. */
const given = new WeakMap();
const awaited = new Set();
let builder;

export const newWorker = (name) => new Worker(new URL("worker.js", import.meta.url), { type: "module", name });

/** What is still awaited is asked for again after the next search. */
function endBuilder() {
  builder.terminate();
  builder = undefined;
  awaited.clear();
}

function keep({ data: table }) {
  tables.push(table);
  awaited.delete(table.id);
  if (!awaited.size) endBuilder();
}

export function buildTables(ids) {
  for (const id of ids) {
    if (awaited.has(id) || tables.some((table) => table.id === id)) continue;
    builder ??= Object.assign(newWorker("builder"), { onmessage: keep, onerror: endBuilder });
    awaited.add(id);
    builder.postMessage({ build: id });
  }
}

export function giveTables(worker) {
  for (const install of tables.slice(given.get(worker))) worker.postMessage({ install });
  given.set(worker, tables.length);
}

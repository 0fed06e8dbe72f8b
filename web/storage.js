// Files in IndexedDB, by name. Times have a store of their own, so that a listing reads no file.

import { tr } from "./words.js";

let opening;

function database() {
  opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open("quadrille", 1);
    request.onupgradeneeded = () => ["files", "times"].forEach((name) => request.result.createObjectStore(name));
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  return opening;
}

async function attempt(mode, work) {
  const transaction = (await database()).transaction(["files", "times"], mode, { durability: "strict" });
  const result = work(transaction.objectStore("files"), transaction.objectStore("times"));
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  return result();
}

/** Runs `work` in one transaction. It returns a function that gives the result once that is done. */
async function transact(mode, work) {
  try {
    return await attempt(mode, work).catch(() => {
      // A browser may close the connection of a page that sleeps. A failed transaction has changed nothing.
      opening = undefined;
      return attempt(mode, work);
    });
  } catch (error) {
    throw tr(error?.name === "QuotaExceededError" ? "site-storage-full" : "site-storage-blocked");
  }
}

/** Each file's name, with the time that it was written. */
export const list = () =>
  transact("readonly", (_, times) => {
    const [names, written] = [times.getAllKeys(), times.getAll()];
    return () => names.result.map((name, index) => [name, written.result[index]]);
  });

export const read = (name) =>
  transact("readonly", (files) => {
    const request = files.get(name);
    return () => request.result;
  });

export const readAll = (names) =>
  transact("readonly", (files) => {
    const requests = names.map((name) => files.get(name));
    return () => requests.map((request) => request.result);
  });

/** Compares two files, either of which may be missing. */
const areSame = (stored, expected) => (stored && expected ? indexedDB.cmp(stored, expected) === 0 : !stored && !expected);

/** Writes a file if it holds `expected`. Returns a function that says whether it did. */
function replace(files, times, name, bytes, expected) {
  let isUnchanged;
  files.get(name).onsuccess = ({ target: { result: stored } }) => {
    isUnchanged = areSame(stored, expected);
    if (isUnchanged) {
      files.put(bytes, name);
      times.put(Date.now(), name);
    }
  };
  return () => isUnchanged;
}

export const write = (name, bytes, expected) =>
  transact("readwrite", (files, times) => replace(files, times, name, bytes, expected));

/** Takes pairs of a name and its bytes, and says of each whether the name was free. */
export const writeNew = (pairs) =>
  transact("readwrite", (files, times) => {
    const results = pairs.map(([name, bytes]) => replace(files, times, name, bytes));
    return () => results.map((result) => result());
  });

/** Takes one or more pairs of a name and its bytes. Removes all the files if each holds its bytes, and says whether it did. */
export const remove = (pairs) =>
  transact("readwrite", (files, times) => {
    let areUnchanged;
    const requests = pairs.map(([name]) => files.get(name));
    // A transaction's requests are answered in order.
    requests[requests.length - 1].onsuccess = () => {
      areUnchanged = pairs.every(([, expected], index) => areSame(requests[index].result, expected));
      if (!areUnchanged) return;
      for (const [name] of pairs) {
        files.delete(name);
        times.delete(name);
      }
    };
    return () => areUnchanged;
  });

// Files in IndexedDB, by name. Times have a store of their own, so that a listing reads no file.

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

/** Runs `work` in one transaction. It returns a function that gives the result once that is done. */
async function transact(mode, work) {
  try {
    const transaction = (await database()).transaction(["files", "times"], mode, { durability: "strict" });
    const result = work(transaction.objectStore("files"), transaction.objectStore("times"));
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return result();
  } catch (error) {
    // A browser may close the database of a page that sleeps.
    opening = undefined;
    throw error?.name === "QuotaExceededError" ? "The browser's storage is full" : "The browser blocks this site's storage";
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

/** Calls `change` if the file holds `expected`, which may be nothing. Returns a function that says whether it did. */
function ifUnchanged(files, name, expected, change) {
  let isUnchanged;
  files.get(name).onsuccess = ({ target: { result: stored } }) => {
    isUnchanged = stored && expected ? indexedDB.cmp(stored, expected) === 0 : !stored && !expected;
    if (isUnchanged) change();
  };
  return () => isUnchanged;
}

const replace = (files, times, name, bytes, expected) =>
  ifUnchanged(files, name, expected, () => {
    files.put(bytes, name);
    times.put(Date.now(), name);
  });

export const write = (name, bytes, expected) =>
  transact("readwrite", (files, times) => replace(files, times, name, bytes, expected));

/** Takes pairs of a name and its bytes, and says of each whether the name was free. */
export const writeNew = (pairs) =>
  transact("readwrite", (files, times) => {
    const results = pairs.map(([name, bytes]) => replace(files, times, name, bytes));
    return () => results.map((result) => result());
  });

export const remove = (name, expected) =>
  transact("readwrite", (files, times) =>
    ifUnchanged(files, name, expected, () => {
      files.delete(name);
      times.delete(name);
    }),
  );

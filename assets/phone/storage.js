// What a page remembers. Where storage is blocked, the tab's history keeps it through a reload.

const unstored = history.state ?? {};

export const isStorageBlocked = () => Object.keys(unstored).length > 0;
export const setAddress = (address) => history.replaceState(unstored, "", address);

export function recall(key) {
  try {
    return unstored[key] ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(key, value);
    delete unstored[key];
  } catch {
    unstored[key] = value;
    setAddress(location.href);
  }
}

export const lastName = () => recall("quadrille:name") ?? "";
export const rememberName = (name) => remember("quadrille:name", name);

/** Gives the secret under a key, and makes one if there is none. This works on plain http too. */
export function secret(key) {
  if (!recall(key)) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    remember(key, Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return recall(key);
}

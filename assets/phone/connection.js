// The connection to a room. It reconnects by itself, as the same voter, until the server refuses.

const SILENCE_MS = 25_000;
const SLOWEST_RETRY_MS = 5_000;
/** How long to wait for the host to reopen a room that the server has lost. */
const REOPENING_MS = 10 * 60_000;
const LAST_NAME = "quadrille:name";

/** Storage can be turned off, and then an identity lasts as long as the page. */
const unstored = new Map();

function recall(key) {
  try {
    return localStorage.getItem(key) ?? unstored.get(key);
  } catch {
    return unstored.get(key);
  }
}

function remember(key, value) {
  try {
    localStorage.setItem(key, value);
  } catch {
    unstored.set(key, value);
  }
}

const tokenKey = (code) => `quadrille:room:${code}`;
export const lastName = () => recall(LAST_NAME) ?? "";
export const hasJoined = (code) => Boolean(recall(tokenKey(code)));

function tokenFor(code) {
  if (!hasJoined(code)) {
    // Unlike crypto.randomUUID, this works on plain http.
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    remember(
      tokenKey(code),
      Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""),
    );
  }
  return recall(tokenKey(code));
}

/** Calls `receive` with each message, and `goOffline` when the connection drops. */
export function connect(code, name, isReturning, { receive, goOffline }) {
  remember(LAST_NAME, name);
  const roomKey = `quadrille:fingerprint:${code}`;
  let room = isReturning ? recall(roomKey) : undefined;
  let insideAt = -Infinity;
  const token = tokenFor(code);
  const url = new URL(`ws/join/${code}`, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  let socket = null;
  let timer;
  let failures = 0;
  let heardAt = 0;

  function drop() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
  }

  function retry() {
    drop();
    // The delay is partly random, so that a whole hall does not come back in one instant.
    const delay = Math.min(SLOWEST_RETRY_MS, 400 * 2 ** failures++) * (0.5 + Math.random() / 2);
    timer = setTimeout(open, delay);
    goOffline();
  }

  function expectLife() {
    heardAt = Date.now();
    clearTimeout(timer);
    timer = setTimeout(retry, SILENCE_MS);
  }

  function open() {
    drop();
    expectLife();
    let pieces = "";
    socket = new WebSocket(url);
    socket.onopen = () => send({ type: "join", name, token, room });
    socket.onclose = retry;
    socket.onmessage = ({ data }) => {
      expectLife();
      pieces += data;
      if (!data.endsWith("\n")) return;
      const message = JSON.parse(pieces);
      pieces = "";
      const isRefusal = message.type === "refused";
      const mayReopen = Date.now() - insideAt < REOPENING_MS;
      if (isRefusal && message.reason === "no-room" && mayReopen) return retry();
      if (isRefusal && message.fatal) {
        close();
      } else {
        failures = 0;
        insideAt = Date.now();
      }
      if (message.type === "you") {
        name = message.name;
        remember(LAST_NAME, name);
      }
      if (message.type === "tally" && message.room && message.room !== room) {
        room = message.room;
        remember(roomKey, room);
      }
      receive(message);
    };
  }

  // Timers stand still under a locked screen, and its socket may have died unnoticed.
  function wake() {
    if (!document.hidden && (!socket || Date.now() - heardAt > SILENCE_MS / 2)) open();
  }

  function send(message) {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  function close() {
    drop();
    document.removeEventListener("visibilitychange", wake);
    removeEventListener("online", wake);
  }

  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  open();
  return { send, close };
}

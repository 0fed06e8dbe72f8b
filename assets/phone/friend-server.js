// The connections to the server, one for each key, and the games in which those keys have a part.

import { noteTime } from "./friend-clock.js";
import { keepConnected } from "./socket.js";

const LISTED_GAMES = 8;

/** Opens the game `id`, if there is one. `receive` gets what is said of it, and `changed` follows all news. */
export function connect(id, keys, { opening, receive, changed }) {
  /** This connection has the game open. */
  let active = null;
  const connections = keys.map((key) => {
    const connection = { games: null, isOnline: false };
    connection.socket = keepConnected(id ? `ws/games/${id[0]}` : "ws/games", {
      greeting: () => ({ type: "hello", version: 1, key, pictures: true }),
      // A state brings the server's time, which this device may have lost track of in its sleep.
      probe: () => (connection === active ? { type: "fetch", game: id } : { type: "ping" }),
      receive: (message) => hear(connection, message),
      goOffline() {
        connection.isOnline = false;
        changed();
      },
    });
    return connection;
  });

  function hear(connection, message) {
    const { type, game } = message;
    const note = (news) => connection.games.set(game, { ...connection.games.get(game), ...news });
    if (type === "clock" || type === "state") noteTime(message);
    if (type === "welcome") {
      connection.games = new Map(message.games.map((entry) => [entry.game, entry]));
      connection.isOnline = true;
      if (connection === active) open();
    } else if (type === "listed") {
      note({ ...message, isFetched: false });
    } else if (type === "state" && message.picture && connection.games.has(game)) {
      const { picture, turn } = message;
      note({ picture, over: turn === null, your_turn: picture.choices.length > 0 });
    } else if (type === "rejected" && message.reason === "no-game") {
      connection.games.delete(game);
    }
    if (type === "refused" || (connection === active && game === id)) receive(message);
    if (id) chooseConnection();
    fetchListed();
    changed();
  }

  const open = () => active.socket.send({ type: "open", game: id, ...opening() });

  /** The game is played with a key that has a seat in it. If several have, the one to move plays. */
  function chooseConnection() {
    if (connections.some(({ games }) => !games)) return;
    const known = connections.filter(({ games }) => games.has(id));
    const toMove = known.filter(({ games }) => games.get(id).your_turn);
    const best = [toMove, known, connections].find((some) => some.length);
    if (best.includes(active)) return;
    active?.socket.send({ type: "close" });
    active = best[0];
    open();
  }

  /** Lists the unfinished games but the open one, with those that wait for this device first. */
  function otherGames() {
    const all = connections.flatMap(({ games }) => [...(games?.values() ?? [])]);
    const others = all.filter(({ game, over }) => game !== id && !over).sort((a, b) => b.your_turn - a.your_turn);
    return others.filter((entry) => others.find(({ game }) => game === entry.game) === entry);
  }

  const listed = () => otherGames().slice(0, LISTED_GAMES);

  function fetchListed() {
    for (const entry of listed().filter(({ isFetched }) => !isFetched)) {
      entry.isFetched = true;
      connections.find(({ games }) => games?.get(entry.game) === entry).socket.send({ type: "fetch", game: entry.game });
    }
  }

  return {
    open,
    listed,
    turnsElsewhere: () => otherGames().filter((entry) => entry.your_turn).length,
    isOnline: () => (active ?? connections[0]).isOnline,
    send: (message, isUnanswered) => active.socket.send(message, isUnanswered),
    close: () => connections.forEach(({ socket }) => socket.close()),
  };
}

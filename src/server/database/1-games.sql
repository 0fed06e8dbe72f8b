-- The time for which servers have run on this database. Every other time here is a moment of it.
-- After a failed write, `probe` is filled to find out whether the disk has room again.
CREATE TABLE clock (running_ms INTEGER NOT NULL, probe BLOB) STRICT;
INSERT INTO clock (running_ms) VALUES (0);

-- `state` is JSON. The server looks at a game again at `look_at_ms`, which is no later than the
-- fall of its flag or its deletion.
CREATE TABLE games (
    id TEXT PRIMARY KEY NOT NULL,
    look_at_ms INTEGER NOT NULL,
    state TEXT NOT NULL
) STRICT;
CREATE INDEX games_by_look_at ON games (look_at_ms);

-- This finds the games in which a device has a part, by the hash of its key.
CREATE TABLE players (
    key_hash BLOB NOT NULL,
    game TEXT NOT NULL,
    ended_ms INTEGER,
    PRIMARY KEY (key_hash, game)
) STRICT, WITHOUT ROWID;

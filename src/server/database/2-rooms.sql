-- The server deletes a room at `expires_ms`. Each `state` is JSON. It has the hash of the host's
-- secret or of the phone's token, and never the secret or the token itself.
CREATE TABLE rooms (
    code TEXT PRIMARY KEY NOT NULL,
    expires_ms INTEGER NOT NULL,
    state TEXT NOT NULL
) STRICT;

CREATE TABLE voters (
    room TEXT NOT NULL,
    id INTEGER NOT NULL,
    state TEXT NOT NULL,
    PRIMARY KEY (room, id)
) STRICT, WITHOUT ROWID;

-- The question of a room's open ballot is long, so it is kept apart from what changes often.
CREATE TABLE questions (
    room TEXT PRIMARY KEY NOT NULL,
    question TEXT NOT NULL
) STRICT;

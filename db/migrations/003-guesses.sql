CREATE TABLE guess_run (
    id INTEGER PRIMARY KEY,
    token BLOB NOT NULL UNIQUE DEFAULT (randomblob(16)), -- so that a merge adds it only once
    strategy TEXT NOT NULL,
    n INTEGER NOT NULL,
    runs INTEGER NOT NULL,
    seed INTEGER NOT NULL,
    beta REAL NOT NULL,
    sigma REAL NOT NULL,
    iterations INTEGER NOT NULL,
    is_exact INTEGER NOT NULL,
    games BLOB NOT NULL                                  -- see evaluation_pack
) STRICT;

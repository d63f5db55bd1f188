CREATE TABLE round (
    id INTEGER PRIMARY KEY,
    token BLOB NOT NULL UNIQUE, -- random, so that merging a catalog twice adds nothing
    table_name TEXT NOT NULL,
    number INTEGER NOT NULL,    -- from 1, at that table
    rating INTEGER,
    UNIQUE (table_name, number)
) STRICT;

-- A round outlives its cards, so the value is kept here and the number is no reference.
CREATE TABLE played (
    id INTEGER PRIMARY KEY,
    round INTEGER NOT NULL REFERENCES round,
    card INTEGER,
    grundy INTEGER NOT NULL
) STRICT;

CREATE INDEX played_round ON played (round);

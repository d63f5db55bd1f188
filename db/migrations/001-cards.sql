CREATE TABLE workshop (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    path TEXT -- of its first operand, to tell two folders of one name apart
) STRICT;

-- The submitted bytes, once however many graphs they hold.
CREATE TABLE original (
    id INTEGER PRIMARY KEY,
    digest BLOB NOT NULL UNIQUE,
    bytes BLOB NOT NULL
) STRICT;

CREATE TABLE card (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- so that a number is never given twice
    retired INTEGER NOT NULL DEFAULT 0,   -- replaced, or no longer handed in
    workshop INTEGER REFERENCES workshop,
    identity BLOB NOT NULL,               -- a digest by which the same entry is known again
    original INTEGER REFERENCES original,
    file TEXT,
    file_index INTEGER NOT NULL,
    format TEXT,
    title TEXT,
    author TEXT,
    place INTEGER,
    score INTEGER,
    status TEXT NOT NULL,
    vertices INTEGER,
    arcs INTEGER,
    grundy INTEGER,
    misere_outcome TEXT,
    shortest INTEGER,
    longest INTEGER,
    findings BLOB NOT NULL,               -- see findings_pack
    graph BLOB                            -- see graph_pack
) STRICT;

CREATE INDEX card_identity ON card (identity);
CREATE INDEX card_workshop ON card (workshop) WHERE workshop IS NOT NULL;
CREATE INDEX card_original ON card (original) WHERE original IS NOT NULL;

CREATE VIEW cards AS
SELECT card.id AS card, NULL AS shape, title, author, workshop.name AS workshop, file, place, score,
       '[]' AS tags, status, vertices, arcs, grundy, misere_outcome, shortest, longest
FROM card LEFT JOIN workshop ON workshop.id = card.workshop
WHERE NOT retired;

CREATE TABLE setting (name TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;

CREATE TABLE workshop (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    path TEXT NOT NULL -- of its first operand, to tell two folders of one name apart
) STRICT;

-- The submitted bytes, once however many graphs they hold.
CREATE TABLE original (
    id INTEGER PRIMARY KEY,
    digest BLOB NOT NULL UNIQUE,
    bytes BLOB NOT NULL
) STRICT;

-- The id is public. The key is nauty's, under the setting 'shape scheme', and may be remade.
CREATE TABLE shape (id INTEGER PRIMARY KEY AUTOINCREMENT, key BLOB UNIQUE) STRICT;

CREATE TABLE card (
    id INTEGER PRIMARY KEY AUTOINCREMENT, -- so that a number is never given twice
    retired INTEGER NOT NULL DEFAULT 0,   -- replaced, or no longer handed in
    workshop INTEGER REFERENCES workshop,
    original INTEGER REFERENCES original,
    shape INTEGER REFERENCES shape,
    source BLOB NOT NULL,                 -- a digest of its absolute path, index and bytes
    identity BLOB,                        -- a digest by which its workshop knows it again
    file TEXT,
    file_index INTEGER NOT NULL,
    format TEXT,
    reduced_from TEXT,
    title TEXT,
    author TEXT,
    author_key TEXT,                      -- without case or accents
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

CREATE INDEX card_source ON card (source);
CREATE INDEX card_identity ON card (identity) WHERE identity IS NOT NULL;
CREATE INDEX card_workshop ON card (workshop) WHERE workshop IS NOT NULL;
CREATE INDEX card_original ON card (original) WHERE original IS NOT NULL;
CREATE INDEX card_author ON card (author_key) WHERE author_key IS NOT NULL;
CREATE INDEX card_shape ON card (shape);
CREATE INDEX card_status ON card (status);
CREATE INDEX card_vertices ON card (vertices);
CREATE INDEX card_arcs ON card (arcs);
CREATE INDEX card_grundy ON card (grundy);
CREATE INDEX card_misere_outcome ON card (misere_outcome);
CREATE INDEX card_longest ON card (longest);

CREATE TABLE tag (
    card INTEGER NOT NULL REFERENCES card,
    name TEXT NOT NULL,
    PRIMARY KEY (card, name)
) STRICT, WITHOUT ROWID;

CREATE INDEX tag_name ON tag (name);

-- A row for each card, under its number: its title, author, workshop and tags.
CREATE VIRTUAL TABLE words USING fts5(text, tokenize = 'unicode61 remove_diacritics 2', columnsize = 0);

CREATE VIEW cards AS
SELECT card.id AS card, shape, title, author,
       (SELECT name FROM workshop WHERE id = card.workshop) AS workshop, file, place, score,
       (SELECT json_group_array(name) FROM tag WHERE tag.card = card.id) AS tags,
       status, vertices, arcs, grundy, misere_outcome, shortest, longest
FROM card
WHERE NOT retired;
